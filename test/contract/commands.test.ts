import { describe, expect, test } from "vitest";
import { CATALOGUE } from "../../src/catalogue.ts";
import { markMention } from "../../src/core/mention.ts";
import { isExplained, match } from "../../src/core/request/match.ts";
import { createBot } from "../../src/library.ts";
import { fold } from "../../src/text/fold.ts";
import { seededDice } from "../support/dice.ts";
import { belongsToGame, COMMANDS, gameOf, helpOf, LOCALES, nameOf } from "../support/registry.ts";
import { ADVENTURER, FAILED_CHECK, prepareTable } from "./prepared-table.ts";

const ANN = { user: "ann", channel: "table", admin: true };

/** The examples of `.link` take a second identity and a fresh code, which its own tests supply. */
const NEEDS_TWO_IDENTITIES = "link";
/** What some commands need beyond their game's opening. */
const LEAD_UPS = { push: FAILED_CHECK, luck: FAILED_CHECK, shortrest: [".st hp+1 hd:5d8"] };
const ONLY_IN_PRIVATE = "peek";

/**
 * The least that a player must have typed for a game's examples to work. A game that is not listed needs nothing.
 * With `eachAlone`, no example may lean on the one before it.
 */
const OPENINGS = {
  coc: { lines: [".st san60"], dice: () => seededDice(1) },
  dnd: {
    lines: [`.st ${ADVENTURER}`, ".ss init 4 3 2", ".st hp-38", ".check dc15"],
    dice: () => () => 2,
    eachAlone: true,
  },
};

const HAN = /\p{Script=Han}/u;

function candidatesFor(typed) {
  const mentions = [];
  const text = typed.replace(/@(\p{L}+)/gu, (_, name) => markMention(mentions, { id: name, name }));
  return match({ text, mentions }, CATALOGUE);
}

function expectAnswer(typed, [reply]) {
  expect(reply, `${typed} got silence`).toBeDefined();
  expect(reply.refusal, `${typed}: ${reply.text}`).toBeUndefined();
}

describe.each(COMMANDS.map((command) => [nameOf(command), command]))(".%s", (name, command) => {
  const game = gameOf(command);

  test("its words are folded, and its help exists in both languages", () => {
    expect(command.words.map(fold)).toEqual(command.words);
    expect(helpOf(command, "zh-CN").summary).toMatch(HAN);
    expect(helpOf(command, "en").summary).not.toMatch(HAN);
  });

  describe.each(LOCALES)("in %s", (locale) => {
    const { examples } = helpOf(command, locale);

    test("its help is short enough for a phone", async () => {
      const [{ text, refusal }] = await createBot({ locale }).say(`.help ${command.words[0]}`, { user: "ann" });
      expect(refusal).toBeUndefined();
      expect(text.length).toBeLessThan(1100);
    });

    test("each example is understood", () => {
      expect(examples).not.toEqual([]);
      for (const typed of examples) {
        expect(
          candidatesFor(typed).some(({ call }) => !isExplained(call)),
          typed,
        ).toBe(true);
      }
    });

    if (name !== NEEDS_TWO_IDENTITIES) {
      test("its examples work, in their order, at a prepared table", async () => {
        const say = await prepareTable(name, game, locale);
        for (const typed of examples) expectAnswer(typed, await say(typed, { inPrivate: name === ONLY_IN_PRIVATE }));
      });
    }

    if (belongsToGame(command)) {
      test("its examples work for a player who has barely begun", async () => {
        const { lines = [], dice = () => seededDice(1), eachAlone = false } = OPENINGS[game] ?? {};
        for (const sitting of eachAlone ? examples.map((typed) => [typed]) : [examples]) {
          const bot = createBot({ locale, random: dice() });
          for (const text of [`.set ${game}`, ...lines, ...(LEAD_UPS[name] ?? [])]) await bot.say(text, ANN);
          for (const typed of sitting) expectAnswer(typed, await bot.say(typed, ANN));
        }
      });
    }
  });
});
