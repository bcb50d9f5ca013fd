import { describe, expect, test } from "vitest";
import { d100, tableWith } from "./tables.ts";

const CARD = "侦查60 斗殴60 力量50 敏捷70 san60";

async function first(text, dice, options) {
  const table = await tableWith(options?.card ?? CARD, options);
  await table.say(".st 侦查80 斗殴40 闪避50", { user: "bob" });
  return (await table.replies(text, dice))[0];
}

describe("a number after a skill", () => {
  test.each(["302室", "101房间", "10分钟", "3小时", "10 minutes"])("%s begins the reason", async (reason) => {
    const reply = await first(`.ra 侦查 ${reason}`, d100(90));
    expect(reply.text).toBe(`ann 的侦查检定：${reason}\nD100=90/60 失败`);
  });

  test.each([
    [".ra 侦查302室", "90/60", false],
    [".ra 侦查 45 门后", "（卡上为 60）：门后\nD100=90/45", false],
    [".ra 侦查45困难", "90/22", false],
    [".ra70撬门", "90/70", false],
    [".ra 侦查 45门后", "90/45", true],
    [".ra 侦查 302", "90/302", true],
    [".ra 聆听 302病区", "90/302", true],
    [".ra 侦查 门后 1d6", "90/60", true],
  ])("%s", async (text, shown, warns) => {
    const reply = await first(text, d100(90));
    expect(reply.text).toContain(shown);
    expect(reply.warnings !== undefined).toBe(warns);
  });
});

test.each([
  ["邪教徒1 斗殴45", "邪教徒1", "斗殴"],
  ["邪教徒1斗殴45", "邪教徒1", "斗殴"],
  ["邪教徒12的斗殴 45", "邪教徒12", "斗殴"],
  ["2号邪教徒 斗殴45", "2号邪教徒", "斗殴"],
  ["食尸鬼2 撕咬45", "食尸鬼2", "撕咬"],
  ["Cultist 2 brawl 45", "Cultist 2", "斗殴"],
])(".ra %s is a non-player's check, and marks nothing", async (text, actor, skill) => {
  expect((await first(`.ra ${text}`, d100(30))).text).toBe(`${actor}（ann 代） 的${skill}检定\nD100=30/45 成功`);
});

test.each([
  [".ra 侦查+1d10", { d10: [7] }, "60+1D10[7]）\nD100=90/67"],
  [".ra 侦查-2d6+5", { d6: [1, 4] }, "90/60"],
  [".ra (力量+敏捷)/2", {}, "(力量+敏捷)÷2检定（原值 (50+70)÷2）\nD100=90/60"],
  [".ra 困难（str + dex*2）/2", {}, "90/47"],
  [".ra 侦查+20%", {}, "90/80"],
  [".ra 开门35 房间302", {}, "90/35"],
  [".rav 侦查+10 @bob", { d100: [90, 91] }, "91/90"],
  [".rav 撕咬40 闪避30", { d100: [90, 91] }, "90/40"],
  [".rav 邪教徒1 斗殴45 闪避 @bob", { d100: [90, 91] }, "邪教徒1 斗殴：D100=90/45"],
  [".sc 1/1d6 --half", { d6: [5] }, "60 → 58"],
  [".sc --cap=3 1/1d10 —half 尸体", { d10: [9] }, "60 → 57"],
  [".sc 1/ceil(1d6/2)", { d6: [5] }, "60 → 57"],
  [".sc 1/(1d2)d4", { d2: [2], d4: [1, 3] }, "60 → 56"],
  [".sc 1/{d4,d6}kh1", { d4: [2], d6: [5] }, "60 → 55"],
  [".sc 1d6-1", { d6: [5] }, "60 → 56"],
  [".en 侦查 +1/1d4", { d4: [3] }, "+1D4=3，60 → 63"],
  [".en 侦查 +1/1d4", { d100: [10] }, "+1，60 → 61"],
  [".en 侦查70 +2", {}, "70 → 72"],
])("%s", async (text, dice, shown) => {
  expect((await first(text, d100(90, dice))).text).toContain(shown);
});

test.each([
  [".ra 邪教徒1 斗殴", "请写上数值"],
  [".ra 侦查*50%", "看不懂"],
  [".ra 侦查+1d0", "一组骰子"],
  [".ra 侦查+1d6+1d4", "一组骰子"],
  [".ra 侦查+2d6kh1", "看不懂"],
  [".ra (力量+没有)/2", "看不懂"],
  [".sc 1-1d6", "斜杠"],
  [".sc 0-1", "斜杠"],
  [".sc 1d3-1d10", "斜杠"],
  [".sc 1/1d6 --cap=1d4", "看不懂"],
  [".enadd 侦查 +1", "只需写技能名"],
  [".coc6 3", "第六版"],
])("%s rolls nothing", async (text, cause) => {
  expect(await first(text)).toMatchObject({ refusal: true, text: expect.stringContaining(cause) });
});

test.each([
  [".ra 力量*5", 65, "65/60 失败"],
  [".ra 力量x3", 65, "65/36 失败"],
  [".ra 警觉-40", 1, "1/1 大成功"],
  [".rab 警觉-40", 9, "9/10 成功"],
  [".ra 体质", 17, "17/125 大成功"],
  [".ra 体质", 26, "26/125 成功"],
  [".ra 力量", 12, "12/60 成功"],
  [".fic 体质", 17, "17/125 大成功"],
])("under Delta Green, %s rolling %i", async (text, roll, shown) => {
  expect((await first(text, d100(roll), { rule: "DG", card: "力量12 体质25 敏捷10 警觉30" })).text).toContain(shown);
});

test.each([
  [".rav 斗殴 闪避 @bob", [85, 75], "无人受伤"],
  [".rav 斗殴 @bob", [85, 100], "无人受伤"],
  [".rav 斗殴 闪避 @bob", [40, 40], "bob 胜出，闪开了攻击"],
  [".rav 斗殴 闪避 @bob", [30, 40], "ann 胜出，命中 bob"],
  [".rav 斗殴 @bob @ann", [35, 35], "bob 胜出，命中 ann"],
  [".rav 斗殴 @bob", [35, 20], "bob 胜出，反击命中 ann"],
  [".rav 闪避 斗殴 @bob", [35, 35], "ann 胜出，闪开了攻击"],
  [".rav 侦查 @bob", [50, 50], "bob 凭更高的技能值胜出"],
])("%s rolling %j has one verdict", async (text, faces, verdict) => {
  const reply = await first(text, d100(faces));
  expect(reply.text.split("\n").filter((line) => /胜出|受伤|闪开/.test(line))).toEqual([
    expect.stringContaining(verdict),
  ]);
});

// Under C2, 60 has 5, 7, 18 and 30 rolls at each level of success, and 50 has 5, 5, 15 and 25. The attacker beats a
// dodge with 5×95 + 7×90 + 18×75 + 30×50 of 10,000 pairs, and both fail with 40×50.
test.each([
  [".odds rav 斗殴 闪避 @bob", /ann.*39\.55%\nbob.*40\.45%\n.*20(\.0+)?%/],
  [".odds ra 侦查+1d10", /65\.50?%/],
])("%s", async (text, shown) => {
  expect((await first(text)).text).toMatch(shown);
});

test.each([
  [".rav 潜行,b 侦查 @bob", /41\/20.*33\/80/s],
  [".rav 侦查，b @bob", /41\/60.*33\/80/s],
  [".rav 侦查 45,b @bob", /41\/45.*33\/80/s],
  [".rav 潜行 侦查,p @bob", /33\/20.*91\/80/s],
])("in %s the die is of the side before the comma", async (text, shown) => {
  expect((await first(text, d100(33, { d10: [9, 4, 1] }))).text).toMatch(shown);
});

describe.each([
  [".ra", "侦查"],
  [".sc", "0/0"],
  [".fic", "侦查"],
])("%s takes every spelling of bonus dice", (word, what) => {
  const before = [
    "b2 _",
    "B2 _",
    "ｂ２ _",
    "2b _",
    "b 2 _",
    "奖励骰2 _",
    "奖励2 _",
    "2个奖励骰 _",
    "两个奖励骰_",
    "b3p1 _",
    "b b _",
  ];
  const after = ["_ b2", "_b2", "_ 2b", "_ 兩個獎勵骰", "_（b2）", "_ (2个奖励骰)", "_奖励骰2", "_ b3 p", "b _ b"];
  test.each([...before, ...after])("%s", async (spelling) => {
    const reply = await first(`${word} ${spelling.replace("_", what)}`, { dice: { d10: [9, 7, 8, 4] } });
    expect(reply.text).toContain("74/60");
  });
});

test(".rha is a hidden check", async () => {
  expect(await first(".rha 侦查", d100(90))).toMatchObject({ to: "ann", text: expect.stringContaining("90/60") });
});

test("only .coc6 warns of the sixth edition", async () => {
  const dice = { dice: { d6: Array(6 * 24).fill(3) } };
  expect((await first(".coc6", dice)).warnings).toEqual([expect.stringContaining("第六版")]);
  expect((await first(".coc 6", dice)).warnings).toBeUndefined();
});
