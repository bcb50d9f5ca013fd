import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

const say = (typed, d20) => openTable({ locale: "en" }).say(typed, { dice: { d20 } });

test.each([
  [".r d20+5 sneak attack (adv)", "adv"],
  [".r d20+5 偷袭 優勢", "優勢"],
])("%s rolls one die, and says that the word changed nothing", async (typed, word) => {
  expect((await say(typed, [7])).split("\n")[1]).toMatch(`“${word}” was read as part of the reason`);
});

test.each([
  [".r 2d20kh1+5 advantage", [7, 9]],
  [".r adv+5 with advantage", [7, 9]],
  [".r d20 take advantage of the dark", [7]],
  [".r d20 without advantage", [7]],
  [".r d20 disguise", [7]],
  [".r d20 抢占优势地形", [7]],
])("%s needs no warning", async (typed, d20) => {
  expect(await say(typed, d20)).toMatch(/^[^\n]* = \d+$/);
});
