import fc from "fast-check";
import { expect, test } from "vitest";
import { CATALOGUE } from "../../src/catalogue.ts";
import { createBot } from "../../src/library.ts";
import { seededDice } from "../support/dice.ts";
import { belongsToGame, COMMANDS, GAMES, gameOf, LOCALES } from "../support/registry.ts";
import { examplesIn, typedText } from "../support/typing.ts";

test.each(LOCALES)("whatever is typed, the bot answers in plain words or stays silent (%s)", async (locale) => {
  const senders = fc.record({
    user: fc.constantFrom("ann", "bob", "__proto__"),
    channel: fc.constantFrom("table", "table", undefined),
    admin: fc.boolean(),
  });
  const evenings = fc.array(fc.tuple(typedText, senders), { minLength: 40, maxLength: 40 });
  const property = fc.asyncProperty(evenings, fc.constantFrom(...GAMES), async (evening, game) => {
    const bot = createBot({ locale, random: seededDice(7) });
    const opening = [
      `.set ${game}`,
      ".log new",
      ...examplesIn(locale)
        .filter((typed) => typed.startsWith(".st "))
        .slice(0, 1),
    ];
    for (const text of opening) await bot.say(text, { user: "ann", channel: "table", admin: true });
    for (const [text, sender] of evening) {
      for (const reply of await bot.say(text, sender)) {
        expect(reply.text.trim()).not.toBe("");
        expect(reply.text).not.toMatch(/undefined|NaN|\[object|Infinity|[\ufdd0-\ufdef]/);
      }
    }
  });
  await fc.assert(property, { seed: 20261225, numRuns: 60 });
});

const GAME_COMMANDS = COMMANDS.filter(belongsToGame);

test.each([...new Set(GAME_COMMANDS.map(gameOf))])(
  "any text after the word of a %s command gets an answer or silence, with no broken number",
  async (game) => {
    const pieces = [..."0127 ，/#+-*()bpad;:", "60", "1d6", "侦查", "困难", "san", "@bob", "__proto__", "9".repeat(20)];
    const words = GAME_COMMANDS.filter((command) => gameOf(command) === game).flatMap((command) => command.words);
    const texts = fc.tuple(fc.constantFrom(...words), fc.array(fc.constantFrom(...pieces), { maxLength: 6 }));
    const ann = { user: "ann", channel: "table", admin: true };
    const bot = createBot({ random: seededDice(2) });
    await bot.say(`.set ${game}`, ann);
    await bot.say(".st 侦查30 san50", { ...ann, user: "bob" });
    await bot.say(".st 侦查70 san60", ann);
    const property = fc.asyncProperty(texts, async ([word, rest]) => {
      for (const { text } of await bot.say(`.${word}${rest.join("")}`, ann)) {
        expect(text).not.toMatch(/NaN|undefined|Infinity|\de\+\d/);
        // No value on a card falls below zero, though a total in one of the further games may.
        if (CATALOGUE.system(game).claimsCheckWords) expect(text).not.toContain("→ -");
      }
    });
    await fc.assert(property, { seed: 3, numRuns: 500 });
  },
);
