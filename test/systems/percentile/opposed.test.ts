import { expect, test } from "vitest";
import { d100, tableWith } from "./tables.ts";

async function duel(options) {
  const table = await tableWith("斗殴60 闪避30", options);
  await table.say(".st 斗殴40 闪避50", { user: "bob" });
  return table;
}

test("each side reads its own card, and only the winner is marked", async () => {
  const table = await duel();
  expect(await table.say(".rav 斗殴 闪避 @bob", d100([55, 20]))).toBe(
    "ann 发起对抗检定\nann 斗殴：D100=55/60 成功\nbob 闪避：D100=20/50 困难成功\n近战：bob 胜出，闪开了攻击。\n成长标记：bob 闪避",
  );
  expect(await table.say(".enshow")).toContain("没有成长标记");
  expect(await table.say(".enshow @bob")).toContain("闪避 50");
});

test.each([
  [".rav 斗殴 @bob", [35, 35], /35\/60.*35\/40.*ann 胜出，命中 bob/s],
  [".rav 60 闪避 @bob", [40, 40], /ann 凭更高的技能值胜出.*等级相同即算闪开/s],
  [".rav 50 50 @bob", [30, 45], /平局/],
  [".rav 斗殴 70", [50, 71], /50\/60.*对手：D100=71\/70.*ann 胜出/s],
  [".rav 斗殴70 闪避+10 @bob", [50, 10], /50\/70.*10\/60.*bob 胜出/s],
  [".rav 斗殴 闪避 @bob @ann", [10, 90], /bob 斗殴：D100=10\/40.*ann 闪避：D100=90\/30/s],
  [".rav 60 50", [100, 90], /双方都未通过，对手 胜出/],
])("%s rolling %j", async (text, faces, pattern) => {
  expect(await (await duel()).say(text, d100(faces))).toMatch(pattern);
});

test("each side has its own bonus dice", async () => {
  const reply = await (await duel()).say(".rav b 斗殴 p 闪避 @bob", { dice: { d10: [9, 4, 1, 2, 7, 1] } });
  expect(reply).toMatch(/41\/60.*71\/50.*ann 胜出，命中 bob。$/s);
});

test.each([
  [".rav 斗殴b 闪避 @bob", /41\/60.*33\/50/s],
  [".rav 斗殴 b @bob", /41\/60.*33\/40/s],
  [".rav 斗殴 b 闪避 @bob", /33\/60.*41\/50/s],
  [".rav 斗殴 闪避 b @bob", /33\/60.*41\/50/s],
  [".rav 斗殴 闪避 p 巷战 @bob", /：巷战.*33\/60.*91\/50/s],
  [".rav 斗殴, b @bob", /41\/60.*33\/40/s],
  [".rav 斗殴 70 p", /33\/60.*91\/70/s],
])("%s gives the die to the side it is written with", async (text, pattern) => {
  expect(await (await duel()).say(text, d100(33, { d10: [9, 4, 1] }))).toMatch(pattern);
});

test.each([
  [[30, 40], "对手 凭更高的点数胜出"],
  [[22, 40], "ann 胜出"],
  [[70, 80], "不分高下"],
])("under Delta Green, 60 against 50 rolling %j", async (faces, verdict) => {
  expect(await (await tableWith("", { rule: "DG" })).say(".rav 60 50", d100(faces))).toContain(verdict);
});

test.each([
  [".rav", "需要双方"],
  [".rav 斗殴", "需要双方"],
  [".rav 斗殴 @ann", "另一位玩家"],
  [".rav 斗殴 @cat", "还没在这里用过角色卡"],
  [".rav 斗殴 @ann @bob @cat", "最多"],
  [".rav 困难斗殴 50", "不设难度"],
  [".rav 斗殴 力量 @bob", "bob：角色卡上还没有力量"],
])("%s rolls nothing", async (text, cause) => {
  expect(await (await duel()).say(text)).toContain(cause);
});
