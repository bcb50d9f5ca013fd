import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../src/core/refusal.ts";
import { languageOf } from "../../src/core/spelling.ts";
import { cardFromText } from "../../src/features/sheet/card-from-text.ts";
import { RULES } from "../features/sheet/strings.ts";
import { openTable } from "../support/table.ts";
import { BLOCKS } from "./blocks.ts";

const NO_DICE = { dice: { roll: () => expect.unreachable("a block rolls nothing") }, defaultSides: 100 };
const plain = (map) => Object.fromEntries(map ?? []);
const cardOf = (text, game) => cardFromText(text, RULES[game], NO_DICE, languageOf("en")).card;

function valuesOf({ values, own }) {
  const pairs = values.split(" ").map((pair) => /^([^-\d]+)(-?\d+)$/.exec(pair));
  return { ...Object.fromEntries(pairs.map(([, name, value]) => [name, Number(value)])), ...own };
}

describe.each(BLOCKS)("$layout", (block) => {
  const { text, game, name, rolls, attacks = {}, notes = {}, proficiencies = {} } = block;

  test.each([
    ["as printed", text],
    [
      "with Windows line ends and empty lines",
      text.replaceAll("\n", " \r\n\r\n").replace(/- \r\n\r\n(?=[a-z])/g, "-\r\n"),
    ],
  ])("is stored whole, %s", (_how, pasted) => {
    const card = cardOf(pasted, game);
    expect(card.name).toBe(name);
    expect(plain(card.values)).toEqual(valuesOf(block));
    expect([card.rolls, card.attacks, card.notes, card.proficiencies].map(plain)).toEqual([
      rolls,
      attacks,
      notes,
      proficiencies,
    ]);
  });

  test("stores the same characteristics and no other number when a slash command puts it on one line", () => {
    const { values } = cardOf(text.replace(/-\n(?=[a-z])/g, "").replaceAll("\n", " "), game);
    const wanted = valuesOf(block);
    for (const name of ["力量", "敏捷", "生命值"]) expect(values.get(name), name).toBe(wanted[name]);
    for (const [name, value] of values) if (name in wanted) expect(value, name).toBe(wanted[name]);
  });

  test("goes through .st, and survives an export", async () => {
    const table = openTable({ locale: "en" });
    const bob = { user: "bob" };
    await table.say(`.set ${game}`, { admin: true });
    expect(await table.say(`.st ${text}`)).toMatch(new RegExp(`^${name}: stored \\d+ values`));
    await table.say(await table.say(".st export"), bob);
    expect(await table.say(".st show", bob)).toBe(await table.say(".st show"));
  });
});

test("the totals that a block prints are what the checks add", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".set dnd", { admin: true });
  await table.say(`.st ${BLOCKS.find(({ name }) => name === "Lantern Scribe").text}`);
  expect(await table.say(".st show")).toMatch(/INT save \+5, WIS save \+3\n.*Hand \+4.*Stealth \+10.*Arcana \+7/);
  expect(await table.say(".save wis", { dice: { d20: [10] } })).toContain("= 13");
  expect(await table.say(".r Hot_Quill", { dice: { d4: [1], d6: [2, 3] } })).toMatch(/\b8\b/);
});

test("an attack's chance and its damage share a name", async () => {
  const table = openTable({ locale: "en" });
  const reply = await table.say(`.st ${BLOCKS[0].text}`);
  expect(reply).toContain("Driving → Drive Auto");
  expect(reply).toMatch(/Passed over: harbour pilot \| She keeps a log/);
  expect(await table.say(".st show brawl")).toBe("Odile Marsh: Brawl 45, &Brawl=1d3");
  expect(await table.say(".ra brawl", { dice: { d100: [30] } })).toContain("30/45");
});

test("a second creature lends the first nothing", async () => {
  const card = cardOf(`${BLOCKS[3].text}\n${BLOCKS[0].text}`, "coc");
  expect(plain(card.values)).toEqual(valuesOf(BLOCKS[3]));
  expect(await openTable({ locale: "en" }).say(`.st ${BLOCKS[3].text}\n${BLOCKS[0].text}`)).toContain("Only the first");
});

test.each([
  ["columns for several people", "STR 60 55 70\nCON 50 65 45\nSIZ 70 60 65"],
  ["a row that lacks a cell", "STR CON SIZ DEX\n60 50 70"],
  ["averages given as ranges", "STR 3D6 x5 50-55\nCON 3D6 x5 50-55\nSIZ 4D6 x5 65-70"],
])("%s give no characteristic", (_what, rows) => {
  expect(plain(cardOf(`Dockers\n${rows}\nSkills\nListen 40%, Swim 50%`, "coc").values)).toEqual({ 聆听: 40, 游泳: 50 });
});

test("a D&D block is not read as another game's", async () => {
  const table = openTable({ locale: "en" });
  for (const { text } of BLOCKS.filter(({ game }) => game === "dnd"))
    expect(await table.say(`.st ${text}`)).toMatch(/^Nothing changed.*\.set dnd/s);
});

test("a card string gives a card too", () => {
  const card = cardOf("hp7 ac15 dex14 &scimitar=1d6+2", "dnd");
  expect([card.named, plain(card.values), plain(card.rolls)]).toEqual([
    false,
    { 生命值: 7, 护甲等级: 15, 敏捷: 14 },
    { scimitar: "1d6+2" },
  ]);
  expect(cardOf("Night porter\nSTR 50 CON 60", "coc").name).toBe("Night porter");
});

test("a block with some of its lines missing never gives a characteristic another number", () => {
  const damaged = fc
    .constantFrom(...BLOCKS)
    .chain((block) => fc.tuple(fc.constant(block), fc.subarray([...block.text.split("\n").keys()], { maxLength: 2 })));
  fc.assert(
    fc.property(damaged, ([block, lost]) => {
      const text = block.text
        .split("\n")
        .filter((_line, index) => !lost.includes(index))
        .join("\n");
      const wanted = valuesOf(block);
      try {
        const { values } = cardOf(text, block.game);
        for (const name of ["力量", "体质", "敏捷", "智力"])
          expect([undefined, wanted[name]], text).toContain(values.get(name));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { seed: 3, numRuns: 200 },
  );
});

test.each([
  ["dnd", "STR DEX CON\n8 (-1) 15 (+2) 13 (+1)", { 力量: 8, 敏捷: 15, 体质: 13 }],
  ["dnd", "STR\tDEX\tCON\n8 (-1)\t15 (+2)\t13 (+1)", { 力量: 8, 敏捷: 15, 体质: 13 }],
  ["coc", "STR DEX CON\n50 (25/10) 60 (30/12) 45 (22/9)", { 力量: 50, 敏捷: 60, 体质: 45 }],
])("in %s, the table %j is read by itself", (game, text, values) => {
  expect(plain(cardOf(text, game).values)).toEqual(values);
});

const SURGEON =
  "Ines Vale\nSTR 55 CON 60 SIZ 65 DEX 70 INT 75\nAPP 45 POW 50 EDU 88\nSkills\nFirst Aid 70%, Listen 40%";

test.each([
  ["a code fence", `\`\`\`\n${SURGEON}\n\`\`\``],
  ["a coloured code block", `\`\`\`ansi\n${SURGEON.replace(/^(?:STR|First).*/gm, "\u001b[1;32m$&\u001b[0m")}\n\`\`\``],
  ["a remark after a row", SURGEON.replace("INT 75", "INT 75 when sober")],
  ["a Chinese remark after a row", SURGEON.replace("INT 75", "INT 75 清醒时")],
  ["a full stop after its name", SURGEON.replace("Vale", "Vale。")],
])("a block with %s is read whole", (_form, text) => {
  const { name, values } = cardOf(text, "coc");
  expect(name).toBe("Ines Vale");
  expect(plain(values)).toEqual({
    力量: 55,
    体质: 60,
    体型: 65,
    敏捷: 70,
    智力: 75,
    外貌: 45,
    意志: 50,
    教育: 88,
    急救: 70,
    聆听: 40,
  });
});

test.each(["INT 75 or more", "INT 75 以上", "INT 75 80"])("%s at the end of a row is no value", (ending) => {
  expect(cardOf(SURGEON.replace("INT 75", ending), "coc").values.has("智力")).toBe(false);
});
