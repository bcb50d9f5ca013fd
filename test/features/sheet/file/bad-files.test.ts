import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { dataOf } from "../../../../src/cards/card.ts";
import { exportLines, readExport } from "../../../../src/features/sheet/index.ts";
import {
  beyondHero,
  beyondItem,
  beyondModifier,
  dholesInvestigator,
  foundryArmour,
  foundryHero,
  foundryInvestigator,
  foundryWeapon,
  monster,
  workbookOf,
} from "../../../support/character-files.ts";
import { reader, readFile, voice } from "./reading.ts";

const WORKBOOK = workbookOf([["STR", 50, "DEX", 60]]);

test.each([
  ["big.json", new Uint8Array(10 * 1024 * 1024 + 1), "It is over 10 MB"],
  ["cut.json", JSON.stringify(foundryHero()).slice(0, -20), "cut short"],
  ["cut.xlsx", WORKBOOK.slice(0, -40), "cut short"],
  [
    "wide.xlsx",
    zipSync({ "xl/worksheets/sheet1.xml": new Uint8Array(25 * 1024 * 1024) }, { level: 1 }),
    "too many cells",
  ],
  ["letter.docx", zipSync({ "word/document.xml": strToU8("<p/>") }), "no .xlsx workbook"],
  ["sheet.pdf", "%PDF-1.7", "It is a PDF"],
  ["gbk.csv", Uint8Array.of(0xc1, 0xa6, 0xc1, 0xbf, 0x2c, 0x35), "CSV UTF-8"],
  ["deck.json", { omens: ["a crow"] }, "no character or monster from"],
  ["prices.csv", "item,price\nrope,5\nlamp,7\n", "No character was found"],
  ["long.csv", "STR,DEX\n50,60\n".repeat(1100), "too many cells"],
  ["longer.csv", ",".repeat(1_000_001), "may have 1000000 characters"],
  ["empty.txt", " \n", "It is empty"],
])("%s is refused by name, with the cause", async (name, content, cause) => {
  const { refused } = await readFile(name, content);
  expect(refused).toContain(`${name} was not imported`);
  expect(refused).toContain(cause);
});

const effects = [{ name: "Ring", changes: [{ key: "system.attributes.ac.bonus", mode: 2, value: "1" }] }];
const axe = { name: "Axe", filterType: "Weapon", damage: { diceCount: 1, diceValue: 6 }, damageType: "Slashing" };
const SEEDS = [
  foundryHero({ items: [foundryWeapon("Sword", "martialM", 8), foundryArmour("medium", 14, 2)], effects }),
  beyondHero({ modifiers: [beyondModifier("bonus", "stealth", 1)], inventory: [beyondItem(axe)] }),
  foundryInvestigator({
    items: [{ name: "Knitting", type: "skill", system: { base: 5, flags: { developement: true } } }],
  }),
  dholesInvestigator([{ name: "Science", subskill: "Optics", value: "30" }], { name: "Knife", damage: "1D4+DB" }),
  [monster("Wasp", { proficiencies: [{ value: 4, proficiency: { index: "skill-stealth" } }] })],
];

function leavesOf(value, path = []) {
  const inner = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [...(path.length > 0 ? [path] : []), ...inner.flatMap(([key, each]) => leavesOf(each, [...path, key]))];
}

const WORDS = [
  "",
  "-3",
  "1e9",
  "0.5",
  "@prof",
  "1d6",
  "1/0",
  "__proto__",
  "d20",
  "A&B=1",
  '"',
  "hp",
  "#game=dnd",
  "@all",
  "力量",
  "((",
  "12",
];
const oddValue = fc.oneof(
  fc.constantFrom(...WORDS),
  fc.jsonValue({ maxDepth: 1 }),
  fc.integer({ min: -40, max: 400 }),
  fc.string({ unit: "grapheme" }),
);

/** Whatever is read holds whole numbers, and is the same once the page has sent it to the server. */
function expectSound({ all = [], refused }) {
  expect(all.length > 0 || refused.includes("was not imported")).toBe(true);
  for (const { card } of all) {
    expect([...card.values.values()].every(Number.isSafeInteger)).toBe(true);
    const [again] = readExport(reader(), exportLines(card, [], voice).join("\n"), []);
    expect(dataOf(again)).toEqual(dataOf(card));
  }
}

const RUNS = Number(process.env.PROPERTY_RUNS ?? 60);

test.each(SEEDS.map((seed, index) => [index, seed]))(
  "damaged JSON of format %i is read or refused",
  async (seed, original) => {
    const edits = fc.array(fc.tuple(fc.constantFrom(...leavesOf(original)), oddValue), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(edits, async (changes) => {
      const copy = structuredClone(original);
      for (const [path, value] of changes) {
        const parent = path.slice(0, -1).reduce((inner, key) => inner?.[key], copy);
        if (typeof parent === "object" && parent !== null) parent[path.at(-1)] = structuredClone(value);
      }
      expectSound(await readFile("a.json", copy));
    });
    await fc.assert(property, { seed, numRuns: RUNS });
  },
);

test("any cells, and any damaged workbook, are read or refused", async () => {
  const cell = fc.oneof(
    fc.constantFrom(...WORDS, "Name", "STR", "DEX", "WIS", "Stealth", "Total", "格斗", "职业", "&axe", "DB"),
    fc.integer({ min: -2, max: 99 }),
  );
  const grid = fc.array(fc.array(cell, { maxLength: 6 }), { maxLength: 6 });
  const property = fc.asyncProperty(grid, fc.nat(), async (rows, place) => {
    expectSound(await readFile("a.csv", rows.map((row) => row.join(",")).join("\n")));
    const workbook = workbookOf(rows);
    expectSound(await readFile("a.xlsx", workbook));
    workbook[place % workbook.length] ^= 0x55;
    expectSound(await readFile("a.xlsx", workbook));
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS });
});
