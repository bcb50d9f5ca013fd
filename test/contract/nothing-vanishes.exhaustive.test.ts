import fc from "fast-check";
import { expect, test } from "vitest";
import { createMemoryBot } from "../../src/memory-bot.ts";
import { COMMANDS, gameOf, helpOf, nameOf } from "../support/registry.ts";
import { prepareTable } from "./prepared-table.ts";

const SEED = 20261225;

/** No example or card holds these numbers, so their echo can be told from the rest of a reply. */
const strayNumber = fc.constantFrom(37, 43, 47);
const strayDice = fc.tuple(fc.constantFrom("1d", "d", "2D"), strayNumber);
const strayModifier = fc.tuple(fc.constantFrom("+", "-", "＋"), strayNumber);

/** The same faces whatever is typed, so that only a stray which counts can change a number. */
const lowDice = (sides) => Math.min(sides, 3);
const highDice = (sides) => Math.ceil(sides * 0.9);

/** Seals and codes differ from run to run. */
const numbersIn = (text) => text.replace(/[\da-f]{8,}/gi, "").match(/\d+/g) ?? [];

async function answer(command, locale, before, typed, dice) {
  const say = await prepareTable(nameOf(command), gameOf(command), locale, dice);
  for (const text of before) await say(text);
  const replies = await say(typed);
  return {
    text: replies.map(({ text }) => text).join("\n"),
    refused: replies.some(({ refusal }) => refusal),
    warnings: replies.flatMap(({ warnings = [] }) => warnings).join("\n"),
  };
}

function isAccountedFor(plain, strayed, stray) {
  if (strayed.refused || strayed.warnings !== plain.warnings) return true;
  // A buff or a saved roll takes the stray in, and rolls it later.
  if (/\+1d4[-+]\d\d$/.test(strayed.text)) return true;
  if (strayed.text.split("\n").some((line) => line.includes("&") && line.includes(stray.slice(1)))) return true;
  const unechoed = strayed.text.replaceAll(stray, "");
  return strayed.text !== "" && `${numbersIn(unechoed)}` !== `${numbersIn(plain.text)}`;
}

/** The exchange, if the stray left no trace in it. */
async function vanishesFrom(example, stray, send) {
  const plain = await send(example);
  const strayed = await send(`${example} ${stray}`);
  // With no prefix, what is not exactly a command is chat.
  if (strayed.text === "" && !example.startsWith(".")) return undefined;
  return isAccountedFor(plain, strayed, stray) ? undefined : `${example} ${stray} → ${strayed.text.split("\n")[0]}`;
}

/** These keep their text word for word, so that dice in it are used as they were meant. */
const PROSE =
  /^\.(?:alias|who|sn expr|deck new|persona set|persona add|panel|call|log note|send|welcome set|fair phrase|fair 口令) /;
/** Known gaps: `.st` names a stray in its text but not in `warnings`, and `.log new` takes one into the name. */
const UNGUARDED = /^\.(?:st|log new) /;

const IN_EACH_LANGUAGE = COMMANDS.flatMap((command) =>
  ["en", "zh-CN"].map((locale) => [nameOf(command), locale, command]),
);

test.each(IN_EACH_LANGUAGE)(
  ".%s uses, refuses or warns of stray dice and modifiers (%s)",
  async (name, locale, command) => {
    const { examples } = helpOf(command, locale);
    const strays = fc.sample(fc.tuple(strayDice, strayModifier), {
      seed: SEED + name.length,
      numRuns: examples.length,
    });
    const vanished = [];
    for (const [at, example] of examples.entries()) {
      // A bot that has been switched off answers nothing.
      const before = examples.slice(0, at).filter((typed) => typed !== ".bot off");
      if (PROSE.test(example) || UNGUARDED.test(example)) continue;
      for (const stray of strays[at].map((parts) => parts.join(""))) {
        const tryWith = (dice) => vanishesFrom(example, stray, (typed) => answer(command, locale, before, typed, dice));
        // A stray that joins the loss for a failure shows only when the roll fails.
        const lost = (await tryWith(lowDice)) && (await tryWith(highDice));
        if (lost) vanished.push(lost);
      }
    }
    expect(vanished).toEqual([]);
  },
);

const KEYWORDS = [
  "Dis",
  "adv",
  "No",
  "with",
  "help",
  "clr",
  "del",
  "list",
  "new",
  "csv",
  "p2",
  "12",
  "1d6",
  "优势",
  "删除",
];
const trickyName = fc.oneof(
  fc.constantFrom("Dis Pater", "Grik, the Bold", "clr", "help", "Goblin 2"),
  fc.tuple(fc.constantFrom(...KEYWORDS), fc.constantFrom(" Pater", "甲")).map((parts) => parts.join("")),
  fc.constantFrom(...KEYWORDS).map((word) => `Grik ${word}`),
);

const SAMPLES = { weapon: "Hand grenade", damage: "1d6", expr: "1d6" };

function requiredValues({ options }) {
  const sample = (key, { type, choices = {}, min = 1 }) =>
    SAMPLES[key] ?? { text: "Other", integer: min, flag: true, player: "@bob", choice: Object.keys(choices)[0] }[type];
  const required = Object.entries(options).filter(([, option]) => option.required);
  return Object.fromEntries(required.map(([key, option]) => [key, sample(key, option)]));
}

const NAME_OPTIONS = COMMANDS.flatMap((command) =>
  command.slash.flatMap((form) =>
    Object.entries(form.options ?? {})
      .filter(([key, { type }]) => type === "text" && /name$|^card$|^title$/.test(key))
      .map(([key]) => [[form.name, form.sub?.name].join(" ").trim(), key, form, command]),
  ),
);

/** These names are not free: two take a list of the card's values, and a saved roll's must be usable in notation. */
const NOT_FREE = ["st show", "st del", "st roll"];

test.each(NAME_OPTIONS.filter(([path]) => !NOT_FREE.includes(path)))(
  "/%s takes its %s unchanged",
  async (_path, key, form, command) => {
    async function send(name) {
      const bot = createMemoryBot({ locale: "en", random: lowDice, now: () => 0 });
      const ann = { user: "ann", channel: "table", admin: true };
      await bot.say(".st str50\n.ri 5 orc", ann);
      const replies = await bot.invoke(form, { ...requiredValues(form), [key]: name }, ann);
      return { text: replies.map(({ text }) => text).join("\n"), refused: replies.some(({ refusal }) => refusal) };
    }
    const plain = await send("Zyx");
    const property = fc.asyncProperty(trickyName, async (name) => {
      // The typed weapon commands cut at commas, so a weapon's name may hold none.
      if (command.family === "wp" && name.includes(",")) expect((await send(name)).refused).toBe(true);
      else expect(await send(name)).toEqual({ ...plain, text: plain.text.replaceAll("Zyx", name) });
    });
    await fc.assert(property, { seed: SEED, numRuns: 40 });
  },
);
