import { expect, test } from "vitest";
import { CATALOGUE } from "../../src/catalogue.ts";
import { botText } from "../../src/core/messages/bot.ts";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { assembleBot } from "../../src/core/request/bot.ts";
import { createBot } from "../../src/memory-bot.ts";
import { scriptedDice } from "../support/dice.ts";

const AT_TABLE = { user: "ann", channel: "table" };
const openBot = (random = () => 3) => createBot({ locale: "en", random });

test.each([
  [".r 2d6+3", { d6: [2, 6] }, [11]],
  [".r 3#d6-2", { d6: [1, 2, 6] }, [-1, 0, 4]],
  [".r pick the lock", { d100: [42] }, [42]],
])("%s gives a total for each round, and no warning", async (typed, script, totals) => {
  const [reply] = await openBot(scriptedDice(script).random).say(typed, AT_TABLE);
  expect(reply.result).toEqual({ totals });
  expect(reply.warnings).toBeUndefined();
});

test.each([
  [".r d20+5 for advantage", ["was read as part of the reason"], false],
  [".r 2d6>=7", ["counted the dice"], false],
  [".r 60#2d6>=7 for advantage", ["counted the dice", "was read as part of the reason"], true],
  [".rb70", ["number of dice"], false],
  [".sc 60", ["was read as the loss"], false],
])("%s warns, in a line of its own at every level of detail", async (typed, parts, isLong) => {
  const bot = openBot();
  await bot.say(".st san70", AT_TABLE);
  const [{ text, briefer = [], warnings }] = await bot.say(typed, AT_TABLE);
  expect(warnings).toEqual(parts.map((part) => expect.stringContaining(part)));
  if (isLong) expect(briefer).toHaveLength(2);
  for (const form of [text, ...briefer]) {
    expect(form.split("\n").filter((line) => warnings.includes(line))).toEqual(warnings);
  }
});

test("a hidden roll's result and warnings go to the roller alone", async () => {
  const [whisper, sealed] = await openBot().say(".rh d20+5 for advantage", AT_TABLE);
  expect(whisper).toMatchObject({ to: "ann", result: { totals: [8] }, warnings: [expect.any(String)] });
  expect(Object.keys(sealed)).toEqual(["text"]);
});

test("with storage down, only a reply that does not say so gets the note about defaults", async () => {
  const bot = assembleBot({
    store: { load: () => Promise.reject(new Error("down")) },
    defaults: new Map(),
    superusers: new Set(),
    catalogue: CATALOGUE,
    random: () => 3,
    now: () => 0,
    report: () => "",
  });
  const sender = { mentions: [], from: { id: "ann", name: "ann" }, channel: "table", locale: "en", can: {} };
  const say = async (text) => (await bot.handle({ ...sender, text }))[0].text;
  for (const text of [".st hp9", ".ra listen", ".check stealth"])
    expect(await say(text)).toBe(voiceOf("en").say(botText.storageDown));
  for (const text of [".r d6", ".r d0"]) expect(await say(text)).toContain(voiceOf("en").say(botText.usedDefaults));
});
