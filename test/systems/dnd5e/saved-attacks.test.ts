import { expect, test } from "vitest";
import { clericAfter } from "./cleric.ts";

test.each([
  ["&x=+4 1d8+2", ".atk x", 14, 7],
  ["&x=str 1d8", ".atk x", 16, 8],
  ["&x=力量＋1 1d8+1", ".atk x", 17, 9],
  ["&x=finesse 1d8", ".atk x", 16, 8],
  ["&x=spell 1d8", ".atk x", 17, 5],
  ["&x=法术1d8", ".atk x", 17, 5],
  ["&x=spell +9 1d8", ".atk x", 19, 5],
  ["&x=spell int+1 1d8", ".atk x", 14, 5],
  ["&x=spell 1d8", ".atk str x", 16, 5],
  ["&x=str+1 1d8", ".atk dex x", 16, 7],
  ["&x=+4 1d8", ".atk x -b 2", 16, 5],
  ["&x=+4 1d8", ".atk +7 x", 17, 5],
  ["&x=1d8+dex", ".atk x -b 2", 17, 7],
  ["&x=1d8+dex", ".atk +7 x", 17, 7],
])("after %s, %s totals %i for %i damage", async (saved, typed, total, damage) => {
  const { say } = await clericAfter(`.st ${saved}`);
  const reply = await say(`${typed} ac10`, { dice: { d20: [10], d8: [5] } });
  expect(reply).toMatch(new RegExp(`= ${total}\\n.*Hit.*\\nDamage: .* = ${damage}(?:\\n|$)`));
});

test("new damage keeps the bonus, and a new way of attacking replaces the old", async () => {
  const { say } = await clericAfter(".st &x=spell +9 1d8", ".st &x=2d8");
  expect(await say(".st show x")).toContain("&x=2d8 (spell, +9 to hit)");
  expect(await say(".st &x=str 1d8")).toContain("&x=1d8 (STR to hit)");
});

test("a saved spell cannot be cast in unproficient armor", async () => {
  const { say } = await clericAfter(".st &x=spell +9 1d8 unproficient armor:1");
  expect(await say(".atk x")).toContain("No spell can be cast");
});

test.each([
  [".save dex dc15 damage 29", 13, "Damage to take: 14 (half of 29)"],
  [".save dex dc15 29点伤害", 12, "Damage to take: 29"],
  [".save concentration damage 30", 12, "DC 15: Failure"],
])("%s on a %i gives %s", async (typed, face, shown) => {
  const { say } = await clericAfter();
  expect(await say(typed, { dice: { d20: [face] } })).toContain(shown);
});

test.each([".save dex damage 28", ".save death damage 5"])("%s says what the damage is for", async (typed) => {
  const { say } = await clericAfter(".st hp-10");
  expect(await say(typed)).toContain("halved by a save against a DC");
});
