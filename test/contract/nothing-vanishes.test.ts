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

/** Seals and codes differ from run to run. */
const numbersIn = (text) => text.replace(/[\da-f]{8,}/gi, "").match(/\d+/g) ?? [];

async function answer(command, locale, before, typed) {
  const say = await prepareTable(nameOf(command), gameOf(command), locale, lowDice);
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
  // An expression that took the stray in shows it joined on, as a saved roll does.
  if (new RegExp(`\\w[-+]${stray.slice(1)}`).test(strayed.text)) return true;
  const unechoed = strayed.text.replaceAll(stray, "");
  return strayed.text !== "" && `${numbersIn(unechoed)}` !== `${numbersIn(plain.text)}`;
}

const IN_EACH_LANGUAGE = COMMANDS.flatMap((command) => ["en", "zh-CN"].map((locale) => [nameOf(command), locale, command]));

test.each(IN_EACH_LANGUAGE)(".%s uses, refuses or warns of stray dice and modifiers (%s)", async (name, locale, command) => {
  const { examples } = helpOf(command, locale);
  const strays = fc.sample(fc.tuple(strayDice, strayModifier), { seed: SEED + name.length, numRuns: examples.length });
  const vanished = [];
  for (const [at, example] of examples.entries()) {
    const before = examples.slice(0, at);
    const plain = await answer(command, locale, before, example);
    for (const stray of plain.refused ? [] : strays[at].map((parts) => parts.join(""))) {
      const typed = `${example} ${stray}`;
      const strayed = await answer(command, locale, before, typed);
      // With no prefix, what is not exactly a command is chat.
      const isChat = strayed.text === "" && !example.startsWith(".");
      if (!isChat && !isAccountedFor(plain, strayed, stray)) vanished.push(`${typed} → ${strayed.text}`);
    }
  }
  expect(vanished).toEqual([]);
});

const KEYWORDS = ["Dis", "adv", "No", "with", "help", "clr", "del", "list", "new", "csv", "p2", "12", "1d6", "优势", "删除"];
const trickyName = fc.oneof(
  fc.constantFrom("Dis Pater", "Grik, the Bold", "clr", "help", "Goblin 2"),
  fc.tuple(fc.constantFrom(...KEYWORDS), fc.constantFrom(" Pater", "甲")).map((parts) => parts.join("")),
  fc.constantFrom(...KEYWORDS).map((word) => `Grik ${word}`),
);

const SAMPLES = { weapon: "Hand grenade", damage: "1d6" };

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

test.each(NAME_OPTIONS)("/%s takes its %s unchanged", async (_path, key, form, command) => {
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
});
