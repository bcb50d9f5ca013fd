import { expect, test } from "vitest";
import { CATALOGUE } from "../../src/catalogue.ts";
import { assembleBot } from "../../src/core/request/bot.ts";
import { diceTape } from "../../src/core/request/dice-tape.ts";
import { MemoryStore } from "../../src/core/store/memory-store.ts";
import { scriptedDice } from "../support/dice.ts";

/** A bot whose next commits go through `mishaps`, each given the real commit to call or not. */
function openBot(script) {
  const memory = new MemoryStore();
  const dice = scriptedDice(script);
  const mishaps = [];
  let events = 0;
  const bot = assembleBot({
    store: {
      load: (query) => memory.load(query),
      commit: (writes) => (mishaps.shift() ?? ((commit) => commit()))(() => memory.commit(writes)),
    },
    defaults: new Map(),
    superusers: new Set(),
    catalogue: CATALOGUE,
    random: dice.random,
    now: () => events,
    report: () => "",
  });
  const sender = { mentions: [], from: { id: "ann", name: "ann" }, channel: "table", locale: "en", can: {} };
  const say = async (text) => (await bot.handle({ ...sender, text, eventId: String(++events) }))[0].text;
  return { say, dice, mishaps };
}

test("a command that is run again after a conflict keeps its dice", async () => {
  const { say, dice, mishaps } = openBot({ d100: [80], d6: [4] });
  await say(".st san60");
  mishaps.push(
    async () => "conflict",
    async () => "conflict",
  );
  expect(await say(".sc 0/1d6")).toMatch(/80\/60.*60 → 56/s);
  expect(dice.unused()).toEqual([]);
});

test("a retry that needs other dice takes the old faces by size, and rolls the rest", () => {
  const dice = scriptedDice({ d6: [1], d8: [7] });
  const { random } = diceTape(dice.random, [
    [100, 80],
    [6, 4],
    [6, 5],
  ]);
  expect([6, 8, 100, 6, 6].map(random)).toEqual([4, 7, 80, 5, 1]);
  expect(dice.unused()).toEqual([]);
});

test("a change that was applied, though its answer was lost, is reported as made", async () => {
  const { say, mishaps } = openBot();
  await say(".st hp12");
  mishaps.push((commit) => commit().then(() => Promise.reject(new Error("connection lost"))));
  expect(await say(".st hp-1")).toContain("12 → 11");
  mishaps.push(() => Promise.reject(new Error("connection lost")));
  expect(await say(".st hp-1")).toContain("nothing was saved");
  expect(await say(".r hp+0")).toMatch(/11$/);
});
