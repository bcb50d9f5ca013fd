import { expect, test } from "vitest";
import { openD20Table } from "./table.ts";

const SET = [6, 6, 6, 6, 1, 1, 1, 1, 2, 6, 1, 5, 3, 3, 3, 2, 4, 5, 4, 6, 1, 2, 3, 4];

test("a set is six of 4d6 without the lowest, ready to go on a card", async () => {
  const table = await openD20Table();
  const lines = (await table.say(".dnd", { dice: { d6: SET } })).split("\n");
  expect(lines.slice(1, 4)).toEqual([
    "力量 [(6), 6, 6, 6] = 18 (+4)",
    "敏捷 [(1), 1, 1, 1] = 3 (-4)",
    "体质 [2, 6, (1), 5] = 13 (+1)",
  ]);
  expect(lines.slice(-2)).toEqual(["总计 67", ".st 力量:18 敏捷:3 体质:13 智力:9 感知:15 魅力:9"]);
  await table.say(lines.at(-1));
  expect(await table.roll(".check 敏捷", 10)).toContain("10 - 4 敏捷 = 6");
});

test("ten sets take a line each", async () => {
  const reply = await (await openD20Table()).say("。dnd１０", { dice: { d6: new Array(10).fill(SET).flat() } });
  expect(reply.split("\n").at(-1)).toBe("#10 力量:18 敏捷:3 体质:13 智力:9 感知:15 魅力:9 总计 67");
});

test.each([".dnd 0", ".dnd 11", ".dnd 1.5", ".dnd on"])("%s is refused", async (text) => {
  expect(await (await openD20Table()).say(text)).toContain("1 到 10 组");
});
