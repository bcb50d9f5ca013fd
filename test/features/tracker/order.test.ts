import { describe, expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

async function party() {
  const table = openTable();
  await table.say(".st 力量50 体质60 体型60 敏捷70", { user: "小明" });
  await table.say(".st 力量70 体质40 体型50 敏捷60 汽车驾驶55 手枪65", { user: "小刚" });
  return table;
}

const ranking = (reply) => [...reply.matchAll(/^\d+\. (.*?)：/gm)].map(([, name]) => name).join(" ");

describe(".fi", () => {
  test("orders by DEX, an adjustment, a skill or a number, and fills the tracker", async () => {
    const table = await party();
    expect(await table.say(".fi @小明:+50 @小刚：汽车驾驶 npc：邪教徒:80")).toBe(
      "战斗顺序\n1. 小明：120（70+50）\n2. 邪教徒：80\n3. 小刚：汽车驾驶 55\n发送 .init next 轮到下一位。",
    );
    expect(await table.replies(".init next")).toMatchObject([{ text: "第 1 轮，轮到 邪教徒", ping: undefined }]);
    expect(await table.replies(".init next")).toMatchObject([{ text: "第 1 轮，轮到 @小刚", ping: { id: "小刚" } }]);
  });

  test.each([
    ["@小明", "小明：70"],
    ["@小明:45", "小明：45"],
    ["@小明 ：＋１０／３＊２", "小明：52"],
    ["@小明 -20，", "小明：50"],
    ["@小明:-100", "小明：0"],
    ["@小明:40+50", "小明：90"],
    ["@小明:闪避", "小明：闪避 35"],
    ["@小明:汽车驾驶", "小明：汽车驾驶 20（基础值 20）"],
    ["@小刚:Drive Auto+10", "小刚：汽车驾驶 65"],
    ["@小刚:射击:手枪", "小刚：手枪 65"],
    ["@小刚:汽车驾驶30", "小刚：汽车驾驶 30"],
    ["@bob:30", "bob：30"],
    ["NPC:Deep One:50+50", "Deep One：100"],
    ["npc:邪教徒2 60", "邪教徒2：60"],
  ])("%s", async (typed, line) => {
    expect(await (await party()).say(`.fi ${typed}`)).toContain(`1. ${line}`);
  });

  test.each([".fi", ".fi 我", ".fi me:+0", ".fi 70"])("%s is the caller", async (text) => {
    expect(await (await party()).say(text, { user: "小明" })).toContain("1. 小明：70");
  });

  test("non-players of one name are numbered", async () => {
    expect(ranking(await openTable().say(".fi npc:狗:50 npc:狗:70，npc:2#鼠:60"))).toBe("狗2 鼠1 鼠2 狗");
  });

  test("a tie goes to the higher combat skill, or else stays as written", async () => {
    const table = await party();
    expect(ranking(await table.say(".fi @小明:60 @小刚"))).toBe("小刚 小明");
    expect(ranking(await table.say(".fi @小明:60 npc:狗:60 @小刚"))).toBe("小明 狗 小刚");
    expect(ranking(await table.say(".init"))).toBe("小明 狗 小刚");
  });

  test("a second list joins the first, and moves those already in it", async () => {
    const table = await party();
    await table.say(".fi @小明 @小刚");
    expect(await table.say(".fi @小刚:+50 npc:狗:65")).toMatch(/60 → 110.*另有 1 位/s);
    expect(await table.say(".fi @小刚:+50")).not.toContain("→");
    expect(ranking(await table.say(".init"))).toBe("小刚 小明 狗");
  });
});

describe(".fic", () => {
  test("rolls as written, and orders by level and then value", async () => {
    const table = await party();
    const reply = await table.say(".fic npc:甲:90 @小刚 @小明 npc:乙:20 npc:丙:95", {
      dice: { d100: [91, 50, 60, 4, 100] },
    });
    expect(ranking(reply)).toBe("乙 小明 小刚 甲 丙");
    expect(reply).toContain("2. 小明：敏捷 D100=60/70 成功");
    await table.say(".fi npc:丁:65");
    expect(ranking(await table.say(".init"))).toBe("乙 小明 丁 小刚 甲 丙");
  });

  test("for those already in the order, notes only a value that has changed", async () => {
    const table = await party();
    await table.say(".fi @小明:+50 npc:狗:65");
    const [, first, second] = (await table.say(".fic @小明 npc:狗:65", { dice: { d100: [60, 90] } })).split("\n");
    expect([first, second]).toEqual(["1. 小明：敏捷 D100=60/70 成功（120 → 70）", "2. 狗：敏捷 D100=90/65 失败"]);
  });

  test("checks the adjusted value, under the group's rule", async () => {
    const table = await party();
    await table.say(".setcoc 3", { admin: true });
    expect(await table.say(".fic @小明:+50", { dice: { d100: [96] } })).toContain("D100=96/120 大失败");
  });

  test("a readied firearm's bonus die", async () => {
    expect(await (await party()).say(".fic @小明:b", { dice: { d10: [9, 1, 2] } })).toContain("D100=12/70 极难成功");
  });

  test("under Delta Green, DEX orders as it is and is checked at five times", async () => {
    const table = openTable();
    await table.say(".set dg", { admin: true });
    await table.say(".st 敏捷14");
    expect(await table.say(".fi me npc:甲:15")).toContain("1. 甲：15\n2. ann：14");
    const reply = await table.say(".fic me npc:甲:15", { dice: { d100: [22, 2] } });
    expect(reply).toMatch(/1\. ann：敏捷 D100=22\/70 大成功.*\n2\. 甲：敏捷 D100=2\/75 成功/);
  });
});

describe(".mov", () => {
  test("checks CON or a skill, and counts actions from the slowest", async () => {
    const table = await party();
    const reply = await table.say(".mov @小明，@小刚：汽车驾驶 npc:邪教徒：7", { dice: { d100: [61, 11] } });
    expect(reply.split("\n")).toEqual([
      "追逐速度检定",
      "1. 小刚：MOV 9 → 10，行动点 4",
      "· 汽车驾驶 D100=11/55 极难成功",
      "2. 小明：MOV 8 → 7，行动点 1",
      "· 体质 D100=61/60 失败",
      "3. 邪教徒：MOV 7，行动点 1",
      expect.stringContaining("小刚 汽车驾驶"),
    ]);
    expect(await table.say(".init")).toContain("是空的");
  });

  test.each([
    [1, "8 → 9"],
    [12, "8 → 9"],
    [13, "8"],
    [60, "8"],
    [61, "8 → 7"],
    [100, "8 → 7"],
  ])("a roll of %i against CON 60 makes MOV %s", async (roll, mov) => {
    expect(await (await party()).say(".mov @小明", { dice: { d100: [roll] } })).toContain(`MOV ${mov}，`);
  });

  test("a MOV on the card comes first, and the chase leaves it alone", async () => {
    const table = await party();
    await table.say(".st MOV 12", { user: "小明" });
    for (const typed of ["-20", "40"]) {
      expect(await table.say(`.mov @小明:${typed}`, { dice: { d100: [41] } })).toMatch(/MOV 12 → 11.*41\/40/s);
    }
  });

  test("an agent's MOV is whatever they set", async () => {
    const table = openTable();
    await table.say(".set dg", { admin: true });
    await table.say(".st 体质10");
    expect(await table.say(".mov")).toContain(".st MOV 8");
    await table.say(".st MOV 8");
    expect(await table.say(".mov", { dice: { d100: [51] } })).toMatch(/MOV 8 → 7.*51\/50/s);
  });
});

describe.each(["fi", "fic", "mov"])(".%s refuses, rolling nothing", (word) => {
  test.each([
    ["@小明 @bob", "bob 还没在这里用过角色卡"],
    ["@小明 @小刚:汽车驾使", "小刚：没有“汽车驾使”这项技能。你是想说 汽车驾驶"],
    ["@小明 @小明", "两次"],
    ["@小明 邪教徒:80", "npc:邪教徒:80"],
    ["@小明 npc:甲", "看不懂“npc:甲”"],
    ["@小明 npc:甲80", "看不懂"],
    ["@小明 npc:甲:80 乙:70", "看不懂"],
    ["@小明 npc:甲 80 乙 70", "看不懂"],
    ["@小明:60 70", "看不懂"],
    ["@小明:+", "看不懂"],
    ["@小明:1d6", "看不懂"],
    ["@小明:/0", "除以 0"],
    ["@小明 npc:甲:1000000", "最大为"],
    ["@小明 npc:50#甲:5", "最多容纳"],
    ["汽车驾驶 @小刚", "看不懂"],
  ])("%s", async (typed, cause) => {
    const table = await party();
    expect(await table.replies(`.${word} ${typed}`)).toEqual([{ text: expect.stringContaining(cause), refusal: true }]);
    expect(await table.say(".init")).toContain("是空的");
  });
});
