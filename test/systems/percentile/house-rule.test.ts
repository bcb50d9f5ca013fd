import { expect, test } from "vitest";
import { d100, tableWith } from "./tables.ts";

const admin = { admin: true };

test.each(["骰子房规", "骰子房規", ".骰子房规", ".dice房规", "/dice房规", "。DICE房规", ".setcoc"])(
  "%s shows the rule",
  async (text) => {
    expect(await (await tableWith()).say(text)).toContain("当前房规：C2（默认）");
  },
);

test.each(["列表", "list", "帮助", "HELP"])("%s lists all eight", async (word) => {
  const reply = await (await tableWith()).say(`骰子房规 ${word}`);
  expect(reply.match(/^(C\d|DG|BRP)/gm)).toEqual(["C0", "C1", "C2", "C3", "C4", "C5", "DG", "BRP"]);
});

test.each([
  ...[0, 1, 2, 3, 4, 5].map((number) => [`C${number}`, [`c${number}`, `COC${number}`, `${number}`]]),
  ["C0", ["COC7", "coc7e", "标准", "標準"]],
  ["C2", ["默认"]],
  ["DG", ["dg", "Delta Green", "delta_green", "绿色三角洲", "6"]],
  ["BRP", ["ＢＲＰ", "7"]],
])("%s is also %j", async (rule, names) => {
  for (const name of names) {
    expect(await (await tableWith()).say(`骰子房规 ${name}`, admin)).toContain(`房规已设为 ${rule}`);
  }
});

test("only an admin sets or clears it, and only for that group", async () => {
  const table = await tableWith();
  expect(await table.say("骰子房规 C0")).toContain("管理员");
  expect(await table.say(".ra70", d100(3))).toContain("大成功");
  await table.say("骰子房规C0", admin);
  expect(await table.say("骰子房规 重置")).toContain("管理员");
  expect(await table.say("骰子房规 C9", admin)).toContain("没有“C9”");
  expect(await table.say(".ra70", d100(3))).toContain("极难成功");
  expect(await table.say(".ra70", { channel: "other", ...d100(3) })).toContain("大成功");
  await table.say(".setcoc reset", admin);
  expect(await table.say(".ra70", d100(3))).toContain("大成功");
});

test("the group's rule beats the card's, which beats the default", async () => {
  const table = await tableWith("侦查70");
  await table.say(".pc rule DG");
  expect(await table.say("骰子房规")).toContain("来自你的角色卡");
  expect(await table.say(".ra70", d100(33))).toContain("大成功（房规 DG");
  expect(await table.say(".ra70", { user: "bob", ...d100(33) })).toContain("困难成功");
  expect(await table.say(".ra70 @ann", { user: "bob", ...d100(33) })).toContain("大成功（房规 DG");
  await table.say("骰子房规 C0", admin);
  expect(await table.say(".ra70", d100(33))).toContain("困难成功");
});

test("a private chat cannot set one, but follows the card's", async () => {
  const table = await tableWith();
  const alone = { channel: null };
  expect(await table.say("骰子房规 C0", alone)).toContain("私聊不能");
  expect(await table.say(".ra70", { ...alone, ...d100(3) })).toContain("大成功");
  await table.say(".st 侦查70", alone);
  await table.say(".pc rule C0", alone);
  expect(await table.say(".ra70", { ...alone, ...d100(3) })).toContain("极难成功");
});

test("a rule never judges a plain roll, and talk about rules is chat", async () => {
  const table = await tableWith("", { rule: "C3" });
  expect(await table.say(".r", d100(1))).not.toContain("成功");
  expect(await table.say("骰子房规是什么")).toBe("");
});
