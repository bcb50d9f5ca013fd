import { expect, test } from "vitest";
import { d100, tableWith } from "./tables.ts";

const INVESTIGATOR = [
  [4, 4, 5],
  [3, 3, 4],
  [3, 3],
  [6, 6, 6],
  [1, 1, 1],
  [6, 6],
  [2, 4, 6],
  [1, 1],
  [1, 2, 3],
].flat();
const AGENT = [
  [1, 4, 4, 5],
  [3, 3, 4, 3],
  [6, 6, 6, 6],
  [1, 1, 1, 1],
  [2, 4, 6, 1],
  [5, 2, 2, 2],
].flat();

test(".coc rolls a set with its totals and derived values", async () => {
  expect((await (await tableWith()).say(".coc", { dice: { d6: INVESTIGATOR } })).split("\n")).toEqual([
    "ann 的调查员属性",
    "总计 470，含幸运 500",
    "力量:65 体质:50 体型:60 敏捷:90 外貌:15 智力:90 意志:60 教育:40 幸运:30",
    "生命值:11 魔法值:12 理智:60 DB:+1D4 体格:1 移动力:9",
  ]);
});

test(".dg drops the lowest of four dice", async () => {
  expect((await (await tableWith("", { locale: "en" })).say(".dg", { dice: { d6: AGENT } })).split("\n")).toEqual([
    "ann rolls up an agent",
    "Total 65",
    "STR:13 CON:10 DEX:18 INT:3 POW:12 CHA:9",
    "HP:12 WP:12 SAN:60 Breaking Point:48 DB:+1",
  ]);
});

test.each([
  [".coc 10", INVESTIGATOR, 10],
  [".coc3", INVESTIGATOR, 3],
  [".coc7 2", INVESTIGATOR, 2],
  [".dg１０", AGENT, 10],
])("%s rolls that many sets", async (text, faces, count) => {
  const reply = await (await tableWith()).say(text, { dice: { d6: Array(count).fill(faces).flat() } });
  expect(reply.match(/^#\d+/gm)).toHaveLength(count);
});

test.each([".coc 0", ".coc 11", ".dg 1.5", ".dg 很多"])("%s rolls nothing", async (text) => {
  expect(await (await tableWith()).say(text)).toContain("1 到 10");
});

test.each(["zh-CN", "en"])("a set pasted after .st makes a card in %s", async (locale) => {
  const table = await tableWith("", { locale });
  const [, , values, derived] = (await table.say(".coc", { dice: { d6: INVESTIGATOR } })).split("\n");
  await table.say(`.st ${values}\n${derived}`);
  expect(await table.say(".ra 敏捷,幸运,闪避,san", d100(95))).toMatch(/95\/90.*95\/30.*95\/45.*95\/60/s);
});
