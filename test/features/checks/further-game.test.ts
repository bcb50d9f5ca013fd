import * as v from "valibot";
import { expect, test } from "vitest";
import { FEATURES } from "../../../src/catalogue.ts";
import { assembleCatalogue } from "../../../src/core/catalogue.ts";
import { help } from "../../../src/core/messages/label.ts";
import { message } from "../../../src/core/messages/message.ts";
import { subjectOf } from "../../../src/core/player.ts";
import { defineRecord } from "../../../src/core/records/record.ts";
import { DICE } from "../../../src/core/section.ts";
import { openCheck } from "../../../src/features/checks/index.ts";
import { createMemoryBot } from "../../../src/memory-bot.ts";

const page = { summary: "Roll a d6", examples: [[".six grit", "with the card's value"]] };
const tries = defineRecord({ kind: "tries", format: 1, schema: v.number(), place: ([channel]) => ({ channel }) });

/** A d6 at or under a number, or under a value on the card. It counts the channel's open rolls. */
const underD6 = {
  reads: (_input, { channel }) => ({ slots: [tries.at(channel)] }),
  plan({ text, tentative, person }, context) {
    const target = Number(text) || subjectOf(context, person).card?.values.get(text);
    return target === undefined && tentative ? undefined : (target ?? 0);
  },
  roll(target, { random, records, channel }, how) {
    const face = random(6);
    const levels = [face <= target ? "success" : "failure"];
    if (how === "hidden") return { reply: { text: `${face} under ${target}` }, levels };
    const count = (records.get(tries.at(channel)) ?? 0) + 1;
    return {
      reply: { text: `try ${count}: ${face} under ${target}` },
      levels,
      changes: [tries.at(channel).put(count)],
    };
  },
  odds: (target) => [`${target} in 6`],
};

function game(id, rest = {}) {
  const title = message({ en: id.toUpperCase(), "zh-CN": id.toUpperCase() });
  const card = { game: id, glossary: { terms: [], groups: [] } };
  return { id, title, names: [], defaultDie: 6, seat: id, card, commands: [], messages: [], ...rest };
}

const six = game("six", {
  check: underD6,
  commands: [
    openCheck(underD6, {
      words: ["six"],
      family: "six",
      section: DICE,
      slash: [],
      help: help({ en: page, "zh-CN": page }),
    }),
  ],
});
const catalogue = assembleCatalogue([...FEATURES, six, game("story")]);

async function playing(id) {
  const bot = createMemoryBot({ catalogue, locale: "en", random: () => 2 });
  const replies = (text) => bot.say(text, { user: "ann", channel: "table", admin: true });
  await replies(`.set ${id}`);
  return { replies, say: async (text) => (await replies(text)).map((reply) => reply.text).join("\n") };
}

test.each([".check", ".检定", ".ra", ".rc"])(
  "%s is the check of the channel's game, with what that reads",
  async (word) => {
    const { say } = await playing("six");
    expect(await say(`${word} 4`)).toBe("try 1: 2 under 4");
    expect(await say(`${word} 5`)).toBe("try 2: 2 under 5");
    expect(await say(`.odds ${word} 4`)).toBe("4 in 6");
  },
);

test.each([".hcheck", ".rah", ".rch"])("%s is that check, sealed", async (word) => {
  const { replies, say } = await playing("six");
  const [whisper, sealed] = await replies(`${word} 4`);
  expect(whisper).toMatchObject({ to: "ann", text: "Hidden roll #1\n2 under 4" });
  expect(sealed.text).not.toContain("under");
  expect(await say(".reveal")).toContain("2 under 4");
});

test("a value on the card is checked, and has odds, by its name", async () => {
  const { say } = await playing("six");
  await say(".st grit:3");
  expect(await say(".ragrit")).toBe("try 1: 2 under 3");
  expect(await say(".odds ra grit")).toBe("3 in 6");
  expect(await say(".rain")).toBe("");
});

test.each(["coc", "dg", "dnd", "story"])("a game's own word rolls, and has odds, where %s is played", async (id) => {
  const { say } = await playing(id);
  expect(await say(".six 4")).toBe("try 1: 2 under 4");
  expect(await say(".odds six 4")).toBe("4 in 6");
  expect(await say(".oddssix4")).toBe("4 in 6");
  expect(await say(".oddsandends")).toBe("");
  expect(await say(".sim 10 six 4")).toContain("For a check");
});

test("a game with no check says so, and leaves other bots' commands alone", async () => {
  const { say } = await playing("story");
  for (const typed of [".ra 50", ".check", ".hcheck", ".odds ra 50"]) {
    expect(await say(typed)).toContain("plays STORY, which has no check");
  }
  expect(await say(".random")).toBe("");
});

test.each(["coc", "dg", "dnd"])("where %s is played, .check is D&D's, and so is its help", async (id) => {
  const { say } = await playing(id);
  expect(await say(".check +5")).toBe("ann · Check: 2 + 5 = 7");
  expect(await say(".help check")).toContain("D&D ability or skill check");
});

test("help and the switches follow the command that answers", async () => {
  const { say } = await playing("six");
  expect(await say(".help ra")).toContain("A check under this channel's game");
  await say(".config check off");
  expect(await say(".ra 4")).toContain("check");
  expect(await say(".ra 4")).not.toContain("under 4");
});
