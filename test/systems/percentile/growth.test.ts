import { describe, expect, test } from "vitest";
import { d100, tableWith } from "./tables.ts";

const CARD = "侦查70 心理学60 力量60 敏捷60 教育95 幸运50 信用评级40 克苏鲁神话30 拉丁语41";

describe("marks", () => {
  test.each([
    [".ra 侦查", { d100: [70] }, "侦查 70"],
    [".ra 聆听", { d100: [20] }, "聆听 20"],
    [".ra 拉丁语", { d100: [20] }, "拉丁语 41"],
    [".rap 侦查", { d10: [1, 2, 3] }, "侦查 70"],
    [".ra 困难侦查", { d100: [35] }, "侦查 70"],
    [".ra 侦查,心理学", { d100: [65] }, "侦查 70"],
    [".ra 2#侦查", { d100: [10, 20] }, "侦查 70"],
  ])("%s with %j marks %s", async (text, dice, marks) => {
    const table = await tableWith(CARD);
    await table.say(text, { dice });
    expect(await table.say(".enshow")).toBe(`ann 的成长标记：${marks}`);
  });

  test.each([
    [".ra 侦查", { d100: [71] }],
    [".rab 侦查", { d10: [1, 2, 3] }],
    [".ra 困难侦查", { d100: [36] }],
    [".ra 自动成功侦查", { d100: [10] }],
    [".ra 力量,幸运,信用,cm", { d100: [10] }],
    [".ra 70", { d100: [10] }],
  ])("%s with %j marks nothing", async (text, dice) => {
    const table = await tableWith(CARD);
    await table.say(text, { dice });
    expect(await table.say(".enshow")).toContain("没有成长标记");
  });

  test("are added, removed and cleared by any spelling", async () => {
    const table = await tableWith(CARD);
    expect(await table.say(".enadd 偵察，心理学")).toBe("ann：已添加 2 个标记。\nann 的成长标记：侦查 70、心理学 60");
    expect(await table.say(".en add spot hidden library use")).toContain("已添加 1 个");
    expect(await table.say(".endel侦查")).toContain("成长标记：心理学 60、图书馆使用 20");
    expect(await table.say(".enclr")).toContain("已清除 2 个");
    await table.say(".undo");
    expect(await table.say(".en show")).toContain("心理学 60、图书馆使用 20");
  });

  test.each([
    [".enadd 心理学，侦茶", "你是想说 侦查"],
    [".enadd 心理学，力量", "不能获得成长标记"],
    [".enadd 心理学60", "只需写技能名"],
    [".enadd", "请写上技能名"],
    [".endel 侦查，聆听", "聆听没有成长标记"],
    [".enclr 侦查", ".endel"],
    [".en 侦查，克苏鲁神话", "不能用 .en"],
    [".en 侦查 -1d6", "看不懂"],
  ])("%s changes nothing", async (text, cause) => {
    const table = await tableWith(CARD);
    await table.say(".enadd 侦查");
    expect(await table.say(text)).toContain(cause);
    expect(await table.say(".enshow")).toBe("ann 的成长标记：侦查 70");
  });
});

describe("development", () => {
  test("takes the marked skills in order, and clears them", async () => {
    const table = await tableWith(CARD);
    await table.say(".ra 侦查,心理学", d100(30));
    expect(await table.say(".en", d100([71, 60], { d10: [4] }))).toBe(
      "ann 的技能成长\n侦查：D100=71/70，+1D10=4，70 → 74\n心理学：D100=60/60，没有成长",
    );
    expect(await table.say(".en")).toContain("还没有带成长标记");
    expect(await table.say(".ra 侦查", d100(90))).toContain("90/74");
  });

  test("takes named skills once each, and leaves other marks", async () => {
    const table = await tableWith(CARD);
    await table.say(".enadd 侦查 拉丁语");
    expect(await table.say(".en 侦查,心理学 侦察", d100([1, 90], { d10: [2] }))).toContain("60 → 62");
    expect(await table.say(".enshow")).toBe("ann 的成长标记：拉丁语 41");
  });

  test.each([
    ["聆听98", ".en 聆听", { d100: [96], d10: [4] }, "98 → 102"],
    ["聆听98", ".en 聆听", { d100: [95] }, "没有成长"],
    ["敏捷60", ".enlisten", { d100: [21], d10: [1] }, "20 → 21"],
    ["敏捷60", ".en 闪避", { d100: [31], d10: [5] }, "30 → 35"],
    ["教育95", ".en edu", { d100: [96], d10: [9] }, "95 → 99（已达上限）"],
    ["教育97", ".en edu", { d100: [96] }, "没有成长"],
    ["聆听85 san50", ".en 聆听", { d100: [90], d10: [5], d6: [3, 4] }, "2D6=3+4，50 → 57"],
    ["聆听85 san75 cm20", ".en 聆听", { d100: [90], d10: [5], d6: [3, 4] }, "75 → 79（已达上限）"],
    ["聆听85", ".en 聆听", { d100: [90], d10: [5] }, "尚未加上"],
    ["聆听90 san50", ".en 聆听", { d100: [91], d10: [5] }, "90 → 95"],
    ["", ".en 聆听60", { d100: [61], d10: [5] }, "60 → 65（未写入角色卡）"],
  ])("with %s, %s and %j", async (card, text, dice, shown) => {
    expect(await (await tableWith(card)).say(text, { dice })).toContain(shown);
  });

  test("drops the mark of a skill that has left the card", async () => {
    const table = await tableWith(CARD);
    await table.say(".enadd 拉丁语 侦查");
    await table.say(".st del 拉丁语");
    expect(await table.say(".en", d100(10))).toContain("侦查：D100=10/70");
    expect(await table.say(".enshow")).toContain("没有成长标记");
  });

  test("takes fifty marks at a time", async () => {
    const names = Array.from({ length: 52 }, (_, index) => `技${String.fromCharCode(0x5140 + index * 16)}`);
    const table = await tableWith(names.map((name) => `${name}50`).join(" "));
    expect(await table.say(`.enadd ${names.join(",")}`)).toContain("最多写 50 项");
    await table.say(`.enadd ${names.slice(0, 50).join(",")}`);
    await table.say(`.enadd ${names.slice(50).join(" ")}`);
    expect(await table.say(".en", d100(Array(50).fill(1)))).toContain("还剩 2 个标记");
    expect(await table.say(".en", d100([1, 1]))).not.toContain("还剩");
  });

  test("under Delta Green a failure marks, and each mark gains 1d4 up to 99", async () => {
    const table = await tableWith("str10 射击50 搜寻97", { rule: "DG" });
    await table.say(".ra 射击", d100(10));
    await table.say(".ra 警觉,搜寻,力量,非自然知识", d100(98));
    expect(await table.say(".en", { dice: { d4: [3, 4] } })).toBe(
      "ann 的技能成长\n警觉：+1D4=3，20 → 23\n搜寻：+1D4=4，97 → 99（已达上限）",
    );
  });

  test.each([".en 侦查", ".enadd 侦查", ".enclr", ".cr 90"])("%s on another's card is for the keeper", async (text) => {
    expect(await (await tableWith(CARD)).say(`${text} @ann`, { user: "bob" })).toContain("守秘人");
  });

  test.each([".end", ".enable", ".english", ".crit", ".time", ".list"])("%s is not ours", async (text) => {
    expect(await (await tableWith(CARD)).say(text)).toBe("");
  });
});

describe("Credit Rating", () => {
  test.each([".cr 90", ".cr富裕", "。ＣＲ Rich"])("%s adds d10s until it is there", async (text) => {
    const table = await tableWith("信用72");
    expect(await table.say(text, { dice: { d10: [7, 9, 5] } })).toContain(
      "3D10 = 7 + 9 + 5\n信用评级：72 → 93（+21）\n生活水平：富裕。按 1920 年代计，现金 $1,860，资产 $186,000，消费水平 $250",
    );
    expect(await table.say(".ra 信用", d100(95))).toContain("95/93");
  });

  test.each([
    ["信用95", ".cr 豪富", [10], "95 → 99（+4；上限 99）"],
    ["信用45", ".cr 小康", [5], "45 → 50"],
    ["力量50", ".cr 普通", [9, 1], "0 → 10"],
    ["信用90", ".cr 90", [], "已经达到 90"],
    ["信用9", ".cr", [], "贫穷。按 1920 年代计，现金 $9，资产 $90"],
    ["信用9", ".cr 100", [], "0 到 99"],
    ["信用9", ".cr 5 0", [], "0 到 99"],
    ["", ".cr 50", [], "还没有角色卡"],
  ])("with %s, %s", async (card, text, d10, shown) => {
    expect(await (await tableWith(card)).say(text, { dice: { d10 } })).toContain(shown);
  });
});
