import { describe, expect, test } from "vitest";
import { d100, sayOffline, tableWith } from "./tables.ts";

const CARD = "侦查70 心理学60 手枪50 敏捷64 hp12 拉丁语41";

describe("targets", () => {
  test.each([
    [".ra", "ann 的检定\nD100=90/50 失败"],
    [".ra70", "ann 的检定\nD100=90/70 失败"],
    ["。ＲＣ　７０", "ann 的检定\nD100=90/70 失败"],
    [".ra 0", "ann 的检定\nD100=90/0 失败"],
    [".ra 70 撬门", "ann 的检定：撬门\nD100=90/70 失败"],
    [".ra 侦查", "ann 的侦查检定\nD100=90/70 失败"],
    [".ra偵察检定", "ann 的侦查检定\nD100=90/70 失败"],
    [".ra spot hidden 3号门", "ann 的侦查检定：3号门\nD100=90/70 失败"],
    [".ra侦查60", "ann 的侦查检定（卡上为 70）\nD100=90/60 失败"],
    [".ra 开门 35", "ann 的开门检定\nD100=90/35 失败"],
    [".ra 拉丁语", "ann 的拉丁语检定\nD100=90/41 失败"],
    [".ra 射击（手枪）", "ann 的手枪检定\nD100=90/50 失败"],
    [".ra 闪避", "ann 的闪避检定\nD100=90/32 失败"],
    [".ra 聆听", "ann 的聆听检定（基础值 20）\nD100=90/20 失败"],
    [".ra 侦查-100", "ann 的侦查检定（原值 70-100）\nD100=90/0 失败"],
  ])("%s", async (text, reply) => {
    expect(await (await tableWith(CARD)).say(text, d100(90))).toBe(reply);
  });

  test.each([
    [".ra history", "历史"],
    [".rahistory", "历史"],
    [".ra brawl", "斗殴"],
    [".rabrawl", "斗殴"],
    [".rapersuade", "说服"],
    [".ra disguise", "乔装"],
    [".rahp", "生命值"],
  ])("a whole name beats a flag: %s", async (text, skill) => {
    expect(await (await tableWith(CARD)).say(text, d100(90))).toContain(`ann 的${skill}检定`);
  });

  test.each([
    [3, "大成功（房规 C2）"],
    [14, "极难成功"],
    [35, "困难成功"],
    [70, "成功"],
    [71, "失败"],
    [96, "大失败（房规 C2）"],
  ])("%i against 70 reads %s", async (roll, level) => {
    expect(await (await tableWith()).say(".ra70", d100(roll))).toBe(`ann 的检定\nD100=${roll}/70 ${level}`);
  });

  test.each([
    [".ra 侦茶", "你是想说 侦查"],
    [".ra spot hiden", "Spot Hidden"],
    [".ra 开所", "锁匠"],
    [".ra 近战", "你是想说 斗殴"],
    [".ra 力量", "还没有力量"],
    [".ra db", "不能检定"],
    [".ra -5", "看不懂"],
    [".ra 70.5", "看不懂"],
    [".ra 侦查^2", "看不懂"],
    [".ra 侦查*1d6", "看不懂"],
    [".ra 侦查/0", "除以 0"],
    [".ra 99999999999999999999", "太大"],
    [".ra 101#侦查", "1 到 100"],
    [".rb101", "0 到 100"],
    [".ra 侦查,没这项", "没这项"],
  ])("%s rolls nothing", async (text, cause) => {
    expect(await (await tableWith(CARD)).say(text)).toContain(cause);
  });

  test.each([".rules", ".random", ".rank", ".rpg", ".raid @bob", ".rcon", ".raven"])("%s is not ours", async (text) => {
    expect(await (await tableWith(CARD)).say(text)).toBe("");
  });
});

describe("bonus and penalty dice", () => {
  test.each([
    [".rb", [9, 8, 5], "D100=85/50 失败（1 个奖励骰：95、85）"],
    [".rb2", [9, 8, 7, 5], "D100=75/50"],
    [".rb2 70", [8, 10, 1, 10], "D100=10/70 极难成功（2 个奖励骰：80、100、10）"],
    [".rp2 70", [8, 10, 1, 10], "D100=100/70 大失败"],
    [".rp1 70", [10, 4, 5], "D100=45/70 成功（1 个惩罚骰：5、45）"],
    [".rab 侦查", [9, 6, 5], "D100=65/70"],
    [".rcp2 侦查", [1, 9, 6, 1], "D100=91/70"],
    [".ra b2 侦查", [9, 6, 7, 5], "D100=65/70"],
    [".rb2 侦查", [9, 6, 7, 5], "D100=65/70"],
    [".ra 侦查 p", [9, 6, 1], "D100=91/70"],
    [".ra b2p1 侦查", [9, 6, 5], "1 个奖励骰"],
  ])("%s", async (text, d10, shown) => {
    expect(await (await tableWith(CARD)).say(text, { dice: { d10 } })).toContain(shown);
  });

  test("none is a plain d100", async () => {
    expect(await (await tableWith()).say(".rb0 70", d100(80))).toContain("D100=80/70");
  });

  test("a lone number above 10 is still the count, with a hint", async () => {
    const table = await tableWith();
    expect(await table.say(".rb11", { dice: { d10: Array(13).fill(6) } })).toMatch(/66\/50.*\.rb1 11/s);
    expect(await table.say(".rb10", { dice: { d10: Array(12).fill(6) } })).not.toContain(".rb1");
  });
});

describe("rounds and combined checks", () => {
  test("each round rolls again", async () => {
    const table = await tableWith(CARD);
    expect(await table.say(".ra 3#手枪", d100([50, 51, 10]))).toBe(
      "ann 的手枪检定\n#1 D100=50/50 成功\n#2 D100=51/50 失败\n#3 D100=10/50 极难成功\n3 次中通过 2 次\n成长标记：手枪",
    );
    const reply = await table.say(".ra 3#p 手枪", { dice: { d10: [1, 2, 3, 4, 5, 6, 7, 8, 9] } });
    expect(reply.match(/D100=\d+/g)).toEqual(["D100=23", "D100=56", "D100=89"]);
  });

  test("one roll serves every skill", async () => {
    const table = await tableWith(CARD);
    expect(await table.say(".rcb 侦查,心理学", { dice: { d10: [9, 6, 5] } })).toBe(
      "ann 的联合检定\n1 个奖励骰：95、65\n侦查：D100=65/70 成功\n心理学：D100=65/60 失败",
    );
    expect(await table.say(".rc 侦查-10，心理学+20/4，聆听50", d100(55))).toContain(
      "侦查（原值 70-10）：D100=55/60 成功\n心理学（原值 (60+20)÷4）：D100=55/20 失败\n聆听：D100=55/50 失败",
    );
  });

  test("the briefest form of a long reply keeps every roll", async () => {
    const [reply] = await (await tableWith("", { locale: "en" })).replies(".ra 100#70", d100(Array(100).fill(12)));
    expect(reply.briefer.at(-1).match(/12\/70/g)).toHaveLength(100);
    expect(reply.briefer.at(-1).length).toBeLessThan(2000);
  });
});

test.each([
  [".rc 困难侦查", 36, "D100=36/35 失败"],
  [".rc 困难侦查", 14, "D100=14/35 极难成功"],
  [".rc 困难侦查", 96, "D100=96/35 大失败"],
  [".rc 侦查", 96, "D100=96/70 失败"],
  [".rc 侦查（困难）", 36, "D100=36/35 失败"],
  [".rc hard spot hidden", 35, "D100=35/35 困难成功"],
  [".rc 极难侦查", 15, "D100=15/14 失败"],
  [".rc 極限偵查", 14, "D100=14/14 极难成功"],
  [".rc extreme 70", 15, "D100=15/14 失败"],
  [".rc 大成功侦查", 2, "D100=2/1 失败"],
  [".rc 大成功侦查", 1, "D100=1/1 大成功"],
  [".rc 大失败侦查", 99, "D100=99/99 成功"],
  [".rc 大失败侦查", 100, "D100=100/99 大失败"],
  [".rc 自动成功侦查", 100, "D100=100/100 成功"],
  [".rc 自动失败侦查", 1, "D100=1/0 失败"],
])("under C0, %s rolling %i", async (text, roll, shown) => {
  expect(await (await tableWith(CARD, { rule: "C0" })).say(text, d100(roll))).toContain(shown);
});

test.each([
  [".ra str", "（原值 12×5）\nD100=30/60 成功"],
  [".ra 力量+10", "D100=30/70"],
  [".ra 力量60", "D100=30/60"],
  [".ra san", "D100=30/55"],
  [".ra 警觉", "D100=30/20 失败"],
  [".rab 射击", "D100=30/70 成功"],
  [".rcp2 射击", "D100=30/10 失败"],
  [".rb2 70", "修正以 1 和 99 为限）\nD100=30/99"],
  [".rp2 30", "D100=30/1 失败"],
  [".rp1 0", "D100=30/0 失败"],
])("under Delta Green, %s", async (text, shown) => {
  expect(await (await tableWith("str12 pow11 射击50", { rule: "DG" })).say(text, d100(30))).toContain(shown);
});

test("a card made before the rule became Delta Green keeps its scale", async () => {
  const table = await tableWith("str12 pow11");
  await table.say(".st str60 pow15 dex70", { user: "bob" });
  await table.say(".setcoc dg", { admin: true });
  expect(await table.say(".ra str, san", d100(90))).toMatch(/90\/60.*90\/55/s);
  expect(await table.say(".ra str, pow @bob", d100(90))).toMatch(/90\/60.*90\/15/s);
  expect(await table.say(".ra 警觉")).toContain(".pc new");
});

test("anyone rolls for a player who has used a card here", async () => {
  const table = await tableWith(CARD);
  expect(await table.say(".ra 侦查 @ann", { user: "bob", ...d100(90) })).toBe(
    "ann（bob 代） 的侦查检定\nD100=90/70 失败",
  );
  expect(await table.say(".ra 侦查 @ann", { user: "bob", channel: "other" })).toContain("还没在这里用过角色卡");
});

test.each([".rah 心理学", ".rch心理学"])("%s is hidden, and marks only once revealed", async (text) => {
  const table = await tableWith(CARD);
  const [secret, seal] = await table.replies(text, d100(42));
  expect(secret).toMatchObject({ to: "ann", text: expect.stringContaining("D100=42/60 成功") });
  expect(seal.text).not.toMatch(/心理学|D100/);
  expect(await table.say(".enshow")).toContain("没有成长标记");
  expect(await table.say(".reveal")).toContain("D100=42/60");
  expect(await table.say(".enshow")).toContain("心理学");
});

test("with storage down a number is checked, and a skill is not guessed", async () => {
  expect(await sayOffline(".ra70", { d100: [42] })).toMatchObject({
    text: expect.stringContaining("42/70"),
    unused: [],
  });
  expect(await sayOffline(".ra 侦查")).toMatchObject({ refusal: true, unused: [] });
});

test("in English", async () => {
  const table = await tableWith(CARD, { locale: "en" });
  expect(await table.say(".ra hard 侦查 under the bed", d100(30))).toBe(
    "ann checks Spot Hidden (hard; from 70): under the bed\nD100=30/35 Hard success\nMarked for growth: Spot Hidden",
  );
});
