import { describe, expect, test } from "vitest";
import { blankCard } from "../../../src/cards/card.ts";
import { lookUp, withValue } from "../../../src/cards/values.ts";
import { findTerm } from "../../../src/cards/vocabulary.ts";
import { investigatorCard } from "../../../src/systems/percentile/index.ts";
import { openTable } from "../../support/table.ts";

describe("synonyms", () => {
  test("each names a term, and is no alias itself", () => {
    for (const [synonym, name] of investigatorCard.glossary.synonyms) {
      expect(findTerm(investigatorCard, name)?.name).toBe(name);
      expect(findTerm(investigatorCard, synonym)).toBeUndefined();
    }
  });

  test("they store, change and check the term", async () => {
    const table = openTable();
    expect(await table.say(".st 唇語40 心智55 装甲2 移速9")).toContain("读唇 40，理智 55，护甲 2，移动力 9");
    expect(await table.say(".st 心智-2")).toContain("理智 55 → 53");
    expect(await table.say(".ra 唇语", { dice: { d100: [41] } })).toContain("D100=41/40");
    expect(await table.say(".ra 绞具", { dice: { d100: [41] } })).toContain("D100=41/15");
  });

  test("a value that a card keeps under one stays its own", () => {
    const card = {
      ...blankCard("", investigatorCard),
      values: new Map(Object.entries({ 枪械: 60, 手枪: 40, 藏匿: 50 })),
    };
    expect(["枪械", "手枪", "藏匿", "妙手"].map((name) => lookUp(card, name).value)).toEqual([60, 40, 50, 10]);
    expect(Object.fromEntries(withValue(card, "枪械", 65).values)).toEqual({ 枪械: 65, 手枪: 40, 藏匿: 50 });
  });
});

test(".cst and .drc reach their own game's card in another game's channel", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".dst dex16");
  await table.say(".set vtm", { admin: true });
  await table.say(".cst DEX 70");
  expect(await table.say(".drc stealth", { dice: { d20: [10] } })).toContain("= 13");
  expect(await table.say(".cra 60", { dice: { d100: [30] } })).toContain("30/60");
  expect(await table.say(".cra DEX")).toContain(".set coc");
  await table.say(".set coc", { admin: true });
  expect(await table.say(".cra DEX", { dice: { d100: [30] } })).toContain("30/70");
  expect(await table.say(".ch list")).toBe(await table.say(".pc list"));
});

test.each([".crah 侦查", ".drch 隐匿", ".craft", ".chat"])("%s is another bot's, and rolls nothing", async (typed) => {
  expect(await openTable().say(typed)).toBe("");
});

test(".st history shows the skill, and points to the card's history", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".st History 45");
  expect(await table.say(".st History")).toMatch(/History 45\n.*\.pc history$/);
  expect(await table.say(".st Listen")).not.toContain(".pc history");
});
