import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CATALOGUE } from "../../../src/catalogue.ts";
import { voiceOf } from "../../../src/core/messages/voice.ts";
import { assembleBot } from "../../../src/core/request/bot.ts";
import { MemoryStore } from "../../../src/core/store/memory-store.ts";
import { deleteDeck, drawForTexts, storeDeck } from "../../../src/features/decks/index.ts";
import { scriptedDice } from "../../support/dice.ts";

const BIG = JSON.stringify({ word: Array.from({ length: 5000 }, (_, at) => `word ${at} ${"-".repeat(90)}`) });

function open({ dice = {}, catalogue = CATALOGUE } = {}) {
  const store = new MemoryStore();
  let clock = 0;
  const bot = assembleBot({
    catalogue,
    store,
    random: scriptedDice(dice).random,
    now: () => ++clock,
    defaults: new Map(),
    superusers: new Set(["t:root"]),
    report(_event, error) {
      throw error;
    },
  });
  const say = async (text, user = "ann", channel = "t:1") => {
    const from = { id: `t:${user}`, name: user };
    return (await bot.handle({ text, from, channel, mentions: [], admin: true, locale: "en", can: {} }))[0].text;
  };
  const keys = async () =>
    (await store.load({ keys: [], prefixes: ["deck/", "deck-page/", "deck-shelf/"] })).rows.map(({ key }) => key);
  return { store, say, keys, shelf: { store, id: "t:1", voice: voiceOf("en") } };
}

test("the operator's decks serve every group, behind the group's own", async () => {
  const { say } = open({ dice: { d1: [1, 1] } });
  expect(await say(".deck global new a=theirs", "root", "t:2")).toContain("for every group");
  expect(await say(".draw a")).toMatch(/theirs$/);
  expect(await say(".deck del a")).toContain("was added here");
  await say(".deck new a=ours");
  expect(await say(".draw a")).toMatch(/ours$/);
});

test("a draw reads one page of a large file", async () => {
  const { say, store, shelf } = open({ dice: { d5000: [4321] } });
  await storeDeck(shelf, "big.json", BIG);
  const load = store.load.bind(store);
  let read = 0;
  store.load = async (query) => {
    const loaded = await load(query);
    read += loaded.rows.reduce((sum, { body }) => sum + body.length, 0);
    return loaded;
  };
  expect(await say(".draw word")).toContain("\nword 4320 -");
  expect(read).toBeLessThan(BIG.length / 15);
});

test("replacing, deleting and a group's removal leave no page behind", async () => {
  const { store, keys, shelf } = open();
  await storeDeck(shelf, "big.json", BIG);
  expect((await keys()).length).toBeGreaterThan(20);
  await storeDeck(shelf, "big.yaml", "word: [x]");
  expect((await keys()).sort()).toEqual(["deck-shelf/t:1", "deck/t:1/big"]);
  await storeDeck(shelf, "big.json", BIG);
  await deleteDeck(shelf, "big");
  expect(await keys()).toEqual([]);
  await storeDeck(shelf, "big.json", BIG);
  await store.commit([{ type: "abandon", channel: "t:1", logs: "log/t:1/" }]);
  expect(await keys()).toEqual([]);
});

test("a sentence draws without the game's dice, and leaves out what it cannot draw", async () => {
  const [like] = CATALOGUE.commands;
  const run = (context) => ({ reply: JSON.stringify([...drawForTexts(context, ["word", "loop", "gone"])]) });
  const probe = { ...like, words: ["probe"], prepare: () => ({ reads: () => ({}), run }) };
  const { say, shelf } = open({ catalogue: { ...CATALOGUE, commands: [probe] } });
  await storeDeck(shelf, "big.json", BIG);
  await storeDeck(shelf, "loop.json", '{"loop":["{loop}"]}');
  const texts = new Set();
  for (let turn = 0; turn < 10; turn++) texts.add(await say(".probe"));
  for (const text of texts) expect(JSON.parse(text)).toEqual([["word", expect.stringMatching(/^word \d+ -+$/)]]);
  expect(texts.size).toBeGreaterThan(7);
});

test("the rows of format 1 open", async () => {
  const { say, store } = open({ dice: { d4: [2], d2: [2], d6: [5] } });
  const rows = JSON.parse(readFileSync(new URL("../../fixtures/decks-1.json", import.meta.url), "utf8"));
  const put = ({ key, body }) => ({
    type: "put",
    key,
    expected: 0,
    version: 1,
    record: { format: 1, body: JSON.stringify(body), links: [] },
  });
  await store.commit(rows.map(put));
  expect(await say(".draw loot")).toBe("ann draws from loot:\n5 tin keys for ann");
});
