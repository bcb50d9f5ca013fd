import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isExplained, match } from "../../src/bot/match.ts";
import { markMention } from "../../src/commands/mention.ts";
import { COMMANDS } from "../../src/commands/registry.ts";
import { spellWord } from "../../src/commands/spelling.ts";
import { LOCALES } from "../../src/i18n/locale.ts";
import { createBot } from "../../src/library.ts";
import { fold } from "../../src/text/fold.ts";
import { seededDice } from "../support/dice.ts";
import { examplesIn, typedText } from "../support/typing.ts";

const HAN = /\p{Script=Han}/u;

function candidatesFor(typed) {
  const mentions = [];
  const text = typed.replace(/@(\p{L}+)/gu, (_, name) => markMention(mentions, { id: name, name }));
  return match({ text, mentions });
}

describe.each(COMMANDS.map((command) => [spellWord(command.words[0]), command]))("%s", (_, command) => {
  test("its words are folded, and its help exists in both languages", () => {
    expect(command.words.map(fold)).toEqual(command.words);
    expect(command.help["zh-CN"].summary).toMatch(HAN);
    expect(command.help.en.summary).not.toMatch(HAN);
  });

  test.each(LOCALES)("each example of its help is understood (%s)", (locale) => {
    expect(command.help[locale].examples).not.toEqual([]);
    for (const [typed] of command.help[locale].examples) {
      expect(
        candidatesFor(typed).some(({ call }) => !isExplained(call)),
        typed,
      ).toBe(true);
    }
  });

  test.each(LOCALES)("its help is short enough for a phone (%s)", async (locale) => {
    const [{ text, refusal }] = await createBot({ locale }).say(`.help ${command.words[0]}`, { user: "ann" });
    expect(refusal).toBeUndefined();
    expect(text.length).toBeLessThan(1100);
  });
});

test.each(LOCALES)("whatever is typed, the bot answers in plain words or stays silent (%s)", async (locale) => {
  const senders = fc.record({
    user: fc.constantFrom("ann", "bob", "__proto__"),
    channel: fc.constantFrom("table", "table", undefined),
    admin: fc.boolean(),
  });
  const evenings = fc.array(fc.tuple(typedText, senders), { minLength: 40, maxLength: 40 });
  const property = fc.asyncProperty(evenings, fc.constantFrom("coc", "dg", "dnd"), async (evening, game) => {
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
