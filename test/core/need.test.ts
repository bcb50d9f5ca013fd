import { expect, test } from "vitest";
import { CATALOGUE } from "../../src/catalogue.ts";
import { cards } from "../../src/core/records/card.ts";
import { keepers } from "../../src/core/records/channel.ts";
import { rosters } from "../../src/core/records/roster.ts";
import { Attempts, MOST_NEEDS } from "../../src/core/request/attempts.ts";
import { assembleBot } from "../../src/core/request/bot.ts";
import { MOST_ATTEMPTS } from "../../src/core/request/retry.ts";
import { MemoryStore } from "../../src/core/store/memory-store.ts";
import { scriptedDice } from "../support/dice.ts";

const MESSAGE = { text: "", mentions: [], from: { id: "ann", name: "ann" }, channel: "table", locale: "en", can: {} };

function openBot(script) {
  const memory = new MemoryStore();
  const dice = scriptedDice(script);
  const state = { calls: 0, cardsRead: new Set(), down: false, faults: [] };
  let clock = 0;
  const services = {
    store: {
      async load(query) {
        state.calls++;
        if (state.down) throw new Error("down");
        const loaded = await memory.load(query);
        for (const { key } of loaded.rows) if (key.startsWith("card/")) state.cardsRead.add(key);
        return loaded;
      },
      async commit(writes) {
        state.calls++;
        return memory.commit(writes);
      },
    },
    defaults: new Map(),
    superusers: new Set(),
    catalogue: CATALOGUE,
    random: dice.random,
    now: () => ++clock,
    report: (_event, error) => state.faults.push(error.message),
  };
  const bot = assembleBot(services);
  async function say(text) {
    Object.assign(state, { calls: 0, cardsRead: new Set() });
    return (await bot.handle({ ...MESSAGE, text }))[0].text;
  }
  return { bot, say, state, dice, attempts: new Attempts(MESSAGE, [], services) };
}

test.each([
  { slots: [keepers.at("table")] },
  { ranges: [rosters.under()] },
  { owned: [{ range: cards.under(), limit: 3 }] },
  { leaders: [{ prefix: "standing/table/", order: [["wins", -1]], limit: 3 }] },
  { transcript: { log: "log/table/one" } },
])("a need for %j costs one more read, and the dice stay", async (reads) => {
  const { attempts, state, dice } = openBot({ d6: [4], d8: [7] });
  const { value } = await attempts.next(({ context: { random, records } }) => {
    const before = random(6);
    records.need(reads);
    records.need(reads);
    return [before, random(8)];
  });
  expect(value).toEqual([4, 7]);
  expect(state.calls).toBe(2);
  expect(dice.unused()).toEqual([]);
});

test("a retry that stops for records before it rolls still gets the first run's dice", async () => {
  const { attempts } = openBot({ d6: [4] });
  await attempts.next(({ context }) => context.random(6));
  const { value } = await attempts.next(({ context }) => {
    context.records.need({ slots: [keepers.at("table")] });
    return context.random(6);
  });
  expect(value).toBe(4);
});

test("a command that never has enough is stopped", async () => {
  const { attempts, state } = openBot();
  const greedy = ({ context }) => context.records.need({ slots: [cards.at(String(state.calls))] });
  await expect(attempts.next(greedy)).rejects.toThrow("asked for more records");
  expect(state.calls).toBe(MOST_NEEDS + 1);
});

test("needs and retries draw on one allowance of reads", async () => {
  const { attempts, state } = openBot();
  for (let attempt = 1; attempt < MOST_ATTEMPTS; attempt++) await attempts.next(() => undefined);
  const last = await attempts.next(({ context }) => context.records.need({ slots: [keepers.at("table")] }));
  expect(last.gaveUp).toBe(true);
  expect(state.calls).toBe(MOST_ATTEMPTS);
});

test("a need returns while storage is down", async () => {
  const { attempts, state } = openBot();
  state.down = true;
  const { value } = await attempts.next(({ context }) => {
    context.records.need({ slots: [keepers.at("table")] });
    return context.offline;
  });
  expect([value, state.calls]).toEqual([true, 1]);
});

test(".pc reads the card that it opens and the one in use, however many there are", async () => {
  const { say, state } = openBot();
  for (const name of ["Ada", "Bea", "Cy", "Di"]) await say(`.pc new ${name}`);
  expect(await say(".pc show Di")).toContain("Di");
  expect([state.calls, state.cardsRead.size]).toEqual([1, 1]);
  expect(await say(".pc tag Bea")).toContain("Bea");
  expect([state.calls, state.cardsRead.size]).toEqual([3, 2]);
});

test("a deletion removes the oldest card of a full bin, though nothing links to it", async () => {
  const { bot, say, state } = openBot();
  const names = Array.from({ length: 51 }, (_, index) => `c${index}`);
  for (const name of names) for (const text of [`.pc new ${name}`, `.pc del ${name}`]) await say(text);
  const stored = {
    list({ records }) {
      records.need({ ranges: [cards.under()] });
      return records.list(cards.under()).map(({ value }) => value.card.name);
    },
  };
  expect((await bot.suggest(stored, MESSAGE)).sort()).toEqual(names.slice(1).sort());
  expect(state.faults).toEqual([]);
});

test.each(["coc", "dg", "dnd"])("every autocomplete loads what it reads under %s", async (game) => {
  const { bot, state } = openBot();
  await bot.handle({ ...MESSAGE, admin: true, text: `.set ${game}` });
  await bot.handle({ ...MESSAGE, text: ".st hp9" });
  const options = CATALOGUE.commands.flatMap(({ slash }) => slash).flatMap((form) => Object.values(form.options ?? {}));
  const lists = await Promise.all(options.flatMap(({ suggest }) => (suggest ? bot.suggest(suggest, MESSAGE) : [])));
  expect(lists.flat()).toContain("ann");
  expect(state.faults.filter((message) => message !== "refused")).toEqual([]);
});
