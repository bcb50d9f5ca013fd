import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

test.each([
  ["拳", "徒手格斗", "徒手"],
  ["匕首", "中型刀具", "战斗匕首"],
  ["小刀", "小型刀具", "小刀"],
  ["棒球棍", "大型棍棒", "棒球棍"],
  ["消防斧", "伐木斧", "伐木斧"],
  ["湯姆遜", "汤普森冲锋枪", "冲锋枪"],
  ["卡宾枪", ".30杠杆步枪", "轻型步枪"],
  ["手雷", "手榴弹", "手榴弹"],
])("%s is %s, and %s in Delta Green", async (typed, cthulhu, deltaGreen) => {
  const table = openTable();
  expect(await table.say(`.wp ${typed}`)).toBe(await table.say(`.wp ${cthulhu}`));
  expect(await table.say(`.wpdg ${typed}`)).toBe(await table.say(`.wpdg ${deltaGreen}`));
});
