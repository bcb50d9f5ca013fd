import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { applyEdits } from "../../../src/api/desk/cards/edit.ts";
import { blankCard } from "../../../src/cards/card.ts";
import { layOut } from "../../../src/cards/layout/layout.ts";
import { CELL_KINDS, cellsOf } from "../../../src/cards/layout/shapes.ts";
import { termsOf } from "../../../src/cards/vocabulary.ts";
import { CATALOGUE } from "../../../src/catalogue.ts";
import { voiceOf } from "../../../src/core/messages/voice.ts";
import { CardSchema } from "../../../src/core/records/card.ts";
import { toStoredJson } from "../../../src/core/records/record.ts";
import { Dice } from "../../../src/dice/dice.ts";

const voice = voiceOf("en");
const context = { voice, dice: new Dice(() => 0), records: { list: () => [] } };
const cardOf = (game, values = {}, more = {}) => ({
  ...blankCard("Ada", CATALOGUE.system(game).card),
  values: new Map(Object.entries(values)),
  ...more,
});
const apply = (card, ...edits) => applyEdits(context, "id", card, edits);
const set = (name, to, kind = "value", was = "") => ({ kind, name, was, to });
const by = (name, amount) => ({ kind: "value", name, by: amount });
const itemsOf = (card) => layOut(card, voice).flatMap(({ items }) => items);
const item = (card, label) => itemsOf(card).find((each) => each.label === label);

describe("a sheet", () => {
  test.each(CATALOGUE.systems.map(({ id }) => id))("of %s has one cell for all that a card holds", (game) => {
    const names = termsOf(CATALOGUE.system(game).card).flatMap(({ name }) => (/DB|施法属性/.test(name) ? [] : name));
    const values = Object.fromEntries(
      [...names, "弹药", "弹药上限", "孤单上限", "弹药上限上限"].map((name) => [name, 3]),
    );
    const rolls = new Map(Object.entries({ DB: "1d4", 刀: "1d6" }));
    const card = cardOf(game, values, { rolls, notes: new Map([["信条", "x"]]) });
    const held = itemsOf(card)
      .flatMap(cellsOf)
      .flatMap(({ stored, kind, name }) => (stored ? `${kind} ${name}` : []));
    const wanted = [...Object.keys(values).map((name) => `value ${name}`), "roll DB", "roll 刀", "note 信条"];
    expect(held.sort()).toEqual(wanted.sort());
  });

  test("works out an investigator's and an agent's figures", () => {
    const card = cardOf("coc", { 力量: 70, 体质: 55, 体型: 65, 敏捷: 47, 侦查: 63 });
    expect(item(card, "HP")).toMatchObject({ cell: { stored: "", fallback: "12" }, maximum: { fallback: "12" } });
    expect(item(card, "DB").cell.fallback).toMatch(/1d4/i);
    expect(item(card, "Spot Hidden")).toMatchObject({ aside: "31 / 12", untrained: false });
    expect(item(card, "Dodge")).toMatchObject({ cell: { fallback: "23" }, aside: "11 / 4" });
    expect(item(card, "Listen").untrained).toBe(true);
    expect(item(card, "Cthulhu Mythos").tick).toBeUndefined();
    expect(item(cardOf("dg", { 力量: 13 }), "STR").aside).toBe("65%");
  });

  test("works out a D&D character's totals, and marks those that rest on nothing", () => {
    const proficiencies = new Map(Object.entries({ 隐匿: 2, 敏捷: 1, 察觉: 0.5 }));
    const card = cardOf("dnd", { 敏捷: 16, 感知: 14, 等级: 5, 隐匿: 1 }, { proficiencies, casting: "感知" });
    const labels = ["DEX", "DEX save", "Stealth", "Passive Perception", "Spell DC", "Spell attack", "Athletics"];
    expect(labels.map((label) => item(card, label).figure)).toEqual(["+3", "+6", "+10", "13", "13", "+5", "+0?"]);
  });
});

describe("an edit", () => {
  test.each([
    [set("侦查", "6O"), /whole number/],
    [set("侦查", "12.5"), /whole number/],
    [set("侦查", "+5"), /new number itself/],
    [set("侦查", "1000"), /0 to 999/],
    [set("123", "5"), /needs a letter/],
    [set("刀", "1d", "toHit"), /no longer has/],
    [set("刀", "1d6+", "roll"), /./],
    [set("刀", "1d6 火焰", "roll"), /“火焰” is not dice notation/],
    [set("d20", "1d6", "roll"), /one word/],
    [set("刀", "刀+1", "roll"), /cycle/],
    [set("备注", "长".repeat(201), "note"), /200 characters, and has 201/],
    [set("侦查", "1", "training"), /no longer has/],
    [set("侦查", "7", "mark"), /no longer has/],
    [set("", " ", "name", "Ada"), /name/i],
    [by("生命值", -1), /no number/],
  ])("%j is refused by its cause", (edit, why) => {
    expect(apply(cardOf("coc"), edit).hitches).toEqual([{ index: 0, why: expect.stringMatching(why) }]);
  });

  test("finds a value by any of its names, and never writes over one that it did not show", () => {
    const card = cardOf("coc", { 侦查: 40 });
    expect([...apply(card, set(" listen ", "５５％"), set("圖書館", "30")).card.values]).toEqual([
      ["侦查", 40],
      ["聆听", 55],
      ["图书馆使用", 30],
    ]);
    expect(apply(card, set("Spot Hidden", "60")).hitches).toEqual([{ index: 0, found: "40" }]);
    expect(apply(card, set("聆听", "30"), set("listen", "60")).hitches).toEqual([{ index: 1, found: "30" }]);
    expect(apply(card, set("侦查", "41", "value", "４０")).hitches).toEqual([]);
    expect(apply(card, set("db", "+1d4")).card.rolls.get("DB")).toBe("1d4");
  });

  test("that empties a cell brings the derived value back", () => {
    const { card } = apply(cardOf("coc", { 敏捷: 60, 闪避: 50 }), set("闪避", "", "value", "50"));
    expect(item(card, "Dodge").cell).toMatchObject({ stored: "", fallback: "30" });
  });

  test("that is a loss follows the game's rules, and one that sets a value wounds nobody", () => {
    const investigator = cardOf("coc", { 体质: 60, 体型: 60 });
    expect(apply(investigator, by("生命值", -6))).toMatchObject({
      card: { majorWound: true },
      warnings: [expect.stringMatching(/Major wound/)],
    });
    expect(apply(investigator, set("生命值", "6")).card.majorWound).toBeFalsy();
    expect(apply(investigator, set("生命值", "13")).warnings).toEqual(["HP 13 is above its maximum of 12."]);
    const fighter = cardOf("dnd", { 生命值上限: 20, 临时生命: 3, 一环法术位上限: 2 });
    expect(apply(fighter, by("生命值", -5)).card.values.get("生命值")).toBe(18);
    expect(apply(fighter, set("隐匿", "+2")).card.values.get("隐匿")).toBe(2);
    expect([-1, -5, 3].map((amount) => apply(fighter, by("一环法术位", amount)).card.values.get("一环法术位"))).toEqual(
      [1, 0, 2],
    );
  });

  test("that removes a roll removes its attack", () => {
    const card = cardOf("dnd", {}, { rolls: new Map([["axe", "1d8"]]), attacks: new Map([["axe", { bonus: 4 }]]) });
    const after = apply(card, set("axe", "", "roll", "1d8"), set("axe", "5", "toHit", "4")).card;
    expect([after.rolls.size, after.attacks.size]).toEqual([0, 0]);
  });

  test("of any kind leaves a card that can be stored, read and laid out", () => {
    const name = fc.constantFrom(
      "",
      "生命值",
      "侦查",
      "隐匿",
      "db",
      "Casting",
      "failures",
      "__proto__",
      "刀",
      "刀上限",
    );
    const to = fc.oneof(fc.constantFrom("", "1", "0.5", "-3", "1d6", "力量", "1e3", "9".repeat(30)), fc.string());
    const edit = fc.oneof(
      fc.record({ kind: fc.constantFrom(...CELL_KINDS), name, was: fc.constantFrom("", "Ada"), to }),
      fc.record({ kind: fc.constant("value"), name, by: fc.integer({ min: -40, max: 40 }) }),
    );
    fc.assert(
      fc.property(fc.constantFrom("coc", "dg", "dnd", "fate"), fc.array(edit), (game, edits) => {
        const { card } = apply(cardOf(game, { 生命值上限: 9, 生命值: 0 }), ...edits);
        const read = v.parse(CardSchema, JSON.parse(toStoredJson({ ...card, rules: undefined })));
        expect([...read.values.values()].every(Number.isInteger)).toBe(true);
        expect(itemsOf(CATALOGUE.open(read)).length).toBeGreaterThan(0);
      }),
      { seed: 7, numRuns: 150 },
    );
  });
});
