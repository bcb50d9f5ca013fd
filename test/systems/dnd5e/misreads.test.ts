import { expect, test } from "vitest";
import { checkForm, saveForm } from "../../../src/systems/dnd5e/check/slash.ts";
import { openTable } from "../../support/table.ts";
import { openD20Table, ROGUE } from "./table.ts";

const rogue = () => openD20Table(ROGUE, { locale: "en" });

test.each([
  [".check 2d20kh1+5", [4, 17], {}, /advantage \[\(4\), 17\] \+ 5 = 22$/],
  [".check insight 2d20kl", [4, 17], {}, /disadvantage .* = 5$/],
  [".atk 2d20kh1+7 ac15 1d8", [4, 8], { d8: [5] }, /= 15\nAC 15: Hit .*= 5$/s],
  [".check insight without advantage", 10, {}, /\(without advantage\): 10 \+ 1 WIS = 11$/],
  [".check insight no dis", 10, {}, /\(no dis\): 10 \+ 1 WIS = 11$/],
  [".check insight piano adv", [10, 3], {}, /\(piano\): advantage/],
  [".check insight vs 15", 13, {}, /= 14\nDC 15: Failure/],
  [".rc 洞悉 对抗15", 14, {}, /= 15\nDC 15: Success/],
  [".atk +7 vs 15 1d8", 7, {}, /= 14\nAC 15: Miss/],
  [".check insight vs 3 goblins", 10, {}, /\(vs 3 goblins\): 10 \+ 1 WIS = 11$/],
  [".check insight guidance", 10, {}, /= 11\n"guidance" was not counted/],
  [".rc 求生 熟练", 10, {}, /= 11\n"熟练" was not counted/],
  [".rc 求生 加2", 10, {}, /= 11\n"加2" was not counted/],
  [".check stealth mc 10", 2, {}, /= 11\n"mc 10" was not counted/],
  [".check insight+1d4 guidance", 10, { d4: [2] }, /= 13$/],
  [".check stealth expertise", 10, {}, /= 19$/],
  [".save concentration 22+1d4", 10, { d4: [2] }, /= 14\nDC 11/],
])("%s", async (typed, d20, dice, pattern) => {
  expect(await (await rogue()).roll(typed, d20, dice)).toMatch(pattern);
});

test("a sum after concentration could be damage or a bonus, so it is refused", async () => {
  expect(await (await rogue()).replies(".save concentration 22+5")).toMatchObject([{ refusal: true }]);
});

test.each([
  [checkForm, { skill: "Insight", bonus: "3", dc: 15 }, /Insight check: 10 .*= 13\nDC 15: Failure/],
  [saveForm, { ability: "3", dc: 13 }, /10 \+ 3 = 13\nDC 13: Success/],
  [saveForm, { ability: "Concentration", damage: 22 }, /= 10\nDC 11: Failure/],
])("the hidden option works in a channel of any game (%#)", async (form, values, pattern) => {
  const typed = form.toText({ ...values, hidden: true });
  expect(await openTable({ locale: "en" }).replies(typed, { dice: { d20: [10] } })).toMatchObject([
    { to: "ann", text: expect.stringMatching(pattern) },
    { text: expect.stringMatching(/^ann made hidden roll #1\.\nSeal: \w+$/) },
  ]);
});
