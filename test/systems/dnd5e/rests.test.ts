import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { clericAfter } from "./cleric.ts";

test.each([".hd 5d8", ".hd d8", "。HD　５Ｄ８", ".st hit dice:5d8", ".st 生命骰5d8"])(
  "after %s, each die heals its face and CON",
  async (typed) => {
    const { say } = await clericAfter(typed);
    const reply = await say(".shortrest 2", { dice: { d8: [3, 8] } });
    expect(reply).toContain("HP 10 → 25/38");
    expect(reply).toContain("d8 3/5");
  },
);

test("the dice of two classes are spent largest first, or as named", async () => {
  const { say } = await clericAfter(".hd 3d6+2d10");
  expect(await say(".shortrest 1d6", { dice: { d6: [1] } })).toContain("d10 2/2, d6 2/3");
  const reply = await say(".shortrest 3", { dice: { d10: [10, 10], d6: [6] } });
  expect(reply).toContain("HP 13 → 38/38");
  expect(reply).toContain("d10 0/2, d6 1/3");
});

test.each([
  ["2024", "HP 10 → 11/38", "d8 5/5"],
  ["2014", "HP 10 → 10/38", "d8 2/5"],
])("under the rules of %s", async (edition, healed, regained) => {
  const { say } = await clericAfter(`.config rests ${edition}`, ".st con4", ".hd d8", ".hd -4");
  expect(await say(".shortrest 1", { dice: { d8: [1] } })).toContain(healed);
  expect(await say(".longrest")).toContain(regained);
});

test("hit dice of one size rise with the level, and gaining a level is no rest", async () => {
  const { say } = await clericAfter(".hd 5d8", ".hd -2", ".st level6");
  expect(await say(".hd")).toContain("d8 3/6");
  expect(await say(".hd 6d8 1d6")).toContain("d8 3/6, d6 1/1\nThat is 7 in all, at level 6");
});

test.each([
  [[], ".shortrest 2", "no hit dice"],
  [[".hd 5d8"], ".shortrest 6", "left: 5"],
  [[".hd 5d8"], ".shortrest 1d10", "0 of 0 d10"],
  [[".hd 5d8"], ".shortrest two", "how many"],
  [[".hd 5d8", ".st hp38"], ".shortrest 1", "full HP"],
  [[".hd 5d8", ".st hp-10"], ".shortrest 1", "dying"],
  [[".hd 5d8"], ".hd +1", "5 of 5"],
  [[], ".hd 5d20", "d6, d8, d10 or d12"],
  [[".ss init 2"], ".cast 2", "0 of 0"],
  [[".ss init 2"], ".cast 1 3", "2 of 2"],
  [[".ss init 2"], ".cast 1d6", "level"],
  [[".ss init 2"], ".cast 11", "level"],
])("after %j, %s is refused and changes nothing", async (lines, typed, cause) => {
  const { say, replies } = await clericAfter(...lines);
  const before = await say(".st export");
  expect(await replies(typed)).toMatchObject([{ refusal: true, text: expect.stringContaining(cause) }]);
  expect(await say(".st export")).toBe(before);
});

test("a party's rest applies to all or to none", async () => {
  const { say } = await clericAfter(".hd 5d8");
  await say(".st con10 hp1 hpmax20 hd:1d10", { user: "bob" });
  expect(await say(".shortrest 2 @ann @bob", { user: "kim", admin: true })).toContain("left: 1");
  const reply = await say(".shortrest 1 @ann @bob", { user: "kim", admin: true, dice: { d8: [4], d10: [7] } });
  expect(reply).toMatch(/10 → 16\/38.*1 → 8\/20/s);
});

test.each([
  [".ss set 2环 4", "4/4 4/4 2/2"],
  [".ss set 一环 1，三环 5", "1/1 3/3 5/5"],
  [".ss 3环 -1", "4/4 3/3 1/2"],
  [".ss1环-2 2环-1", "2/4 2/3 2/2"],
  [".cast 2", "4/4 2/3 2/2"],
  [".cast 二環治療傷口", "4/4 2/3 2/2"],
  [".cast 1 2", "2/4 3/3 2/2"],
  [".cast 3rd Fireball", "4/4 3/3 1/2"],
])("%s leaves %s", async (typed, left) => {
  const { say } = await clericAfter(".ss init 4 3 2", typed);
  expect((await say(".ss")).match(/\d+\/\d+/g).join(" ")).toBe(left);
});

test("a long rest restores slots on a card that has no hit points", async () => {
  const { say } = await clericAfter(".ss init 1", ".cast 1", ".st del hp hpmax", ".longrest");
  expect(await say(".ss")).toContain("1/1");
});

test(".dst keeps a D&D card beside the channel's own", async () => {
  const { say } = openTable({ locale: "en" });
  await say(".st str70 hp12");
  await say(".dst Mira-str16 dex14 con12 hp30 hpmax38");
  expect(await say(".dst hp-4")).toContain("30 → 26");
  expect(await say(".save str", { dice: { d20: [10] } })).toContain("= 13");
  expect(await say(".st show str hp")).toMatch(/STR 70, HP 12/);
  expect(await say(".dst #game=coc str50")).toContain("cannot use");
});
