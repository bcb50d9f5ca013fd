import { expect, test } from "vitest";
import { clericAfter } from "./cleric.ts";

const D20 = { d20: [10] };

test.each([
  [".buff 力量+2", ".check athletics", D20, "= 14\nTemporary: STR +2"],
  [".buff str+1", ".save str", D20, "= 13\nTemporary: STR +1"],
  [".buff str:2", ".atk str 1d8", { ...D20, d8: [5] }, "+ 4 STR = 9\nTemporary: STR +2"],
  [".buff str+2", ".atk +5 1d8+str", { ...D20, d8: [5] }, "= 9\nTemporary: STR +2"],
  [".buff str+2", ".r d20+str", D20, "= 14\nTemporary: STR +2"],
  [".buff wis+2", ".spelldc", {}, "= 16"],
  [".buff 隱匿＋10", ".check stealth", D20, "= 25\nTemporary: Stealth +10"],
  [".buff stealth+1d4 check-1", ".check stealth", { ...D20, d4: [3] }, "= 17\nTemporary: Stealth +1d4, checks -1"],
  [".buff save+1d4", ".save conc 22", { ...D20, d4: [3] }, "= 15"],
  [".buff attack-1d4", ".atk +5", { ...D20, d4: [3] }, "= 12\nTemporary: attacks -1d4"],
  [".buff damage+1d6", ".atk +5 1d8", { d20: [20], d8: [1, 1], d6: [2, 3] }, "= 7\nTemporary: damage +1d6"],
  [".buff dex+2 init+1", ".ri", D20, "= 14\nTemporary: DEX +2, Initiative +1"],
  [".buff attack+1d4", ".odds atk +5 ac15", {}, "Plain: 67.5%"],
  [".buff ac+2", ".st show ac", {}, "AC 15+2"],
  [".buff hp:7", ".st hp-9", {}, "10 → 8"],
])("after %s, %s counts it", async (buff, typed, dice, shown) => {
  const { say } = await clericAfter(buff);
  expect(await say(typed, { dice })).toContain(shown);
});

test("a roll that no buff touches says nothing of them", async () => {
  const { say } = await clericAfter(".buff str+2 attack+1d4 damage+2");
  expect(await say(".check stealth", { dice: D20 })).toMatch(/= 15$/);
});

test("a sign adds to a buff, a colon replaces it, and ending it leaves the card as it was", async () => {
  const { say } = await clericAfter();
  const before = await say(".st export");
  await say(".buff str+2");
  expect(await say(".buff str+2")).toContain("STR 18 → 20");
  expect(await say(".buff str:1 hp:1d4+4", { dice: { d4: [2] } })).toMatch(/STR 20 → 17, Temp HP 0 → 6/);
  await say(".buff sleight of hand+2");
  expect(await say(".buff del Sleight of Hand, hp")).toMatch(/\nTemporary: STR \+1$/);
  await say(".buff clr");
  expect(await say(".st export")).toBe(before);
  await say(".undo");
  expect(await say(".buff")).toContain("STR +1");
});

test.each([
  [".buff str:19", "new value"],
  [".buff ac+2 str+15", "out of range"],
  [".buff cha+2", "no CHA"],
  [".buff hpmax+5", "with .st"],
  [".buff luck+1", "takes no buff"],
  [".buff str", "Write .buff"],
  [".buff str+1.5", "Write .buff"],
  [".buff attack+99d6", "out of range"],
  [".buff del str", "no buff on STR"],
])("%s is refused", async (typed, cause) => {
  const { say } = await clericAfter();
  expect(await say(typed)).toContain(cause);
  expect(await say(".buff")).toContain("No temporary values");
});

test("only the keeper or an admin buffs someone else", async () => {
  const { replies } = await clericAfter();
  expect(await replies(".buff str+2 @ann", { user: "bob" })).toMatchObject([{ refusal: true }]);
});

test("an export brings back buffs, slots, hit dice and attacks", async () => {
  const saved = ".st &axe=str+1 1d12 &bolt=spell 2d10 &bite=+4 1d6";
  const { say } = await clericAfter(".buff str+2 save+1d4-1", ".ss init 2", ".cast 1", ".hd d8", saved);
  await say(await say(".st export"), { user: "bob" });
  expect(await say(".st show", { user: "bob" })).toBe(await say(".st show"));
});
