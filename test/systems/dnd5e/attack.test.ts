import { describe, expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { openD20Table } from "./table.ts";

const CLERIC = "力量:16 敏捷:12 感知:18 智力:8 魅力:14 等级:5";

describe("attacks", () => {
  test.each([
    [".atk +7 ac15 1d8+4", 8, { d8: [5] }, "攻击：8 + 7 = 15\nAC 15：命中（命中率 65%）\n伤害：1d8[5] + 4 = 9"],
    [".atk +7 ac15 1d8+4", 7, {}, "攻击：7 + 7 = 14\nAC 15：未命中（命中率 65%）"],
    [".atk +7 ac15 1d8+4", 20, { d8: [5, 2] }, "重击命中（命中率 65%）\n伤害（骰数翻倍）：2d8[5, 2] + 4 = 11"],
    [
      ".atk 力量 ac15 1d8",
      9,
      { d8: [5] },
      "+ 3 力量 + 3 熟练 = 15\nAC 15：命中（命中率 60%）\n伤害：1d8[5] + 3 力量 = 8",
    ],
    [".atk 力量 ac15 1d8", 20, { d8: [5, 1] }, "2d8[5, 1] + 3 力量 = 9"],
    [
      ".atk 力量 非熟练 ac15 1d8",
      12,
      { d8: [5] },
      "12 + 3 力量 = 15\nAC 15：命中（命中率 45%）\n伤害：1d8[5] + 3 力量 = 8",
    ],
    [".atk str ac15 1d8 unproficient", 11, {}, "11 + 3 力量 = 14\nAC 15：未命中（命中率 45%）"],
    [
      ".atk 法术 ac15 2d10",
      8,
      { d10: [7, 2] },
      "+ 4 感知 + 3 熟练 = 15\nAC 15：命中（命中率 65%）\n伤害：2d10[7, 2] = 9",
    ],
    [".atk spell attack cha 1d10", 8, { d10: [7] }, "+ 2 魅力 + 3 熟练 = 13\n若命中，伤害：1d10[7] = 7"],
    [".atk finesse 1d4", 8, { d4: [2] }, "1d4[2] + 3 力量 = 5"],
    [".atk +7 1d8", 1, {}, "1 + 7 = 8\n大失败，未命中"],
    [".atk 1d20+7 ac15 1d20", [8, 13], {}, "伤害：1d20[13] = 13"],
    [".atk str ac10 1", 8, {}, "伤害：1 + 3 力量 = 4"],
    [".atk int ac10 1d4-2", 12, { d4: [1] }, "1d4[1] - 2 - 1 智力 = -2，按 0 计"],
    [".atk +7 ac15 1d8 crit", 8, { d8: [5, 2] }, "重击命中（命中率 65%）\n伤害（骰数翻倍）：2d8[5, 2] = 7"],
    [".atk +7 ac15 1d8 crit", 7, {}, "未命中（命中率 65%）"],
    [".atk +7 1d8 adv", [3, 9], { d8: [5] }, "优势[(3), 9] + 7 = 16\n若命中，伤害：1d8[5] = 5"],
    [".atk力量+1ac15 1d8+1优势", [3, 9], { d8: [5] }, "1d8[5] + 1 + 3 力量 = 9"],
    [".atk +7 1d8 + 4 slashing + 1d6 fire", 9, { d8: [5], d6: [2] }, "= 16\n若命中，伤害：1d8[5] + 4 + 1d6[2] = 11"],
    [".atk str 1d8 -b 1d4 -d 1d6 -ac 15", 7, { d4: [2], d8: [5], d6: [1] }, "1d8[5] + 1d6[1] + 3 力量 = 9"],
    [".atk 2#+7 ac15 1d8", [9, 2], { d8: [5] }, "AC 15：2 次中命中 1 次（单次命中率 65%）\n总伤害：5"],
  ])("%s on %s", async (text, d20, dice, ending) => {
    const reply = await (await openD20Table(`${CLERIC} 施法属性:感知`)).roll(text, d20, dice);
    expect(reply.slice(-ending.length)).toBe(ending);
  });

  test.each([
    ["1d8+2d6+1", { d8: [1, 2], d6: [1, 2, 3, 4] }, "2d8[1, 2] + 4d6[1, 2, 3, 4] + 1 = 14"],
    ["d8-1d4", { d8: [8, 7], d4: [1, 2] }, "2d8[8, 7] - 2d4[1, 2] = 12"],
    ["2d6kh1", { d6: [6, 5, 1, 2] }, "2d6kh1[6, (5)] + 2d6kh1[(1), 2] = 8"],
    ["1d6ro<=2", { d6: [3, 1, 5] }, "= 8"],
    ["(1d8+2)*2", { d8: [3, 4] }, "18 ((1d8+2)*2: 3, 4) = 18"],
    ["max(1d8,1d4+9)", { d8: [3, 4], d4: [1, 2] }, "= 12"],
  ])("a critical hit doubles the dice of %s, and nothing else", async (damage, dice, ending) => {
    const reply = await (await openD20Table()).roll(`.atk +0 -d ${damage}`, 20, dice);
    expect(reply.slice(-ending.length)).toBe(ending);
  });

  test.each(["1d8", "1d8+力量", "(1d8+str)"])("a saved %s gets the modifier once", async (saved) => {
    const table = await openD20Table(CLERIC);
    await table.say(`.st &长剑=${saved}`);
    expect(await table.roll(".atk 力量 长剑 ac15", 20, { d8: [5, 2] })).toMatch(/：2d8\[5, 2\] \+ 3 力量 = 10$/);
  });

  test("a saved weapon that names its ability needs nothing else", async () => {
    const table = await openD20Table(CLERIC);
    await table.say(".st &短弓=1d6+敏捷");
    expect(await table.roll(".atk 短弓 地精 -b 1d4", 10, { d4: [2], d6: [3] })).toBe(
      "ann 的敏捷攻击（地精）：10 + 1 敏捷 + 3 熟练 + 1d4[2] = 16\n若命中，伤害：1d6[3] + 1 敏捷 = 4",
    );
    expect(await table.roll(".atk +9 短弓", 10, { d6: [3] })).toContain("：10 + 9 = 19");
  });

  test.each([
    [".atk", "Attack with what?"],
    [".atk ac15 1d8", "Attack with what?"],
    [".atk +1d4 sword", "Attack with what?"],
    [".atk glaive", ".st &glaive=1d8"],
    [".atk +5 15 1d8", "ac15"],
    [".atk str 1d8 ac15 +1d4", "for the attack or the damage?"],
    [".atk str bless sword", "for the attack or the damage?"],
    [".atk str ac15 100d6", "at most 200 dice"],
    [".atk str ac15 1d8+", "missing"],
    [".atk spell ac15 2d10", ".st casting:wis"],
    [".spelldc", ".st casting:wis"],
  ])("%s is refused, and rolls nothing", async (text, cause) => {
    const table = await openD20Table(CLERIC, { locale: "en" });
    for (const saved of ["&bless=1d4", "&sword=1d8"]) await table.say(`.st ${saved}`);
    expect(await table.say(text)).toContain(cause);
  });
});

describe("spells", () => {
  test.each([
    ["感知 wis 德鲁伊 游侠 牧师 cleric", "8 + 4 感知 + 3 熟练 = 15\n法术攻击加值：+7"],
    ["法师 wizard", "8 - 1 智力 + 3 熟练 = 10\n法术攻击加值：+2"],
    ["吟游诗人 圣武士 术士 邪术士", "8 + 2 魅力 + 3 熟练 = 13\n法术攻击加值：+5"],
  ])("casting as %s", async (names, figures) => {
    for (const name of names.split(" ")) {
      const table = await openD20Table(`${CLERIC} 施法属性:${name}`);
      expect(await table.say(".spelldc")).toBe(`ann 的法术豁免 DC：${figures}`);
    }
  });

  test("unproficient armour stops spell attacks until it is off", async () => {
    const table = await openD20Table(`${CLERIC} 施法属性:感知 非熟练护甲:1`);
    expect(await table.say(".atk 法术 ac15 2d10")).toContain(".st 非熟练护甲:0");
    expect(await table.say(".spelldc")).toContain("无法施法");
    expect(await table.roll(".atk 力量 ac15", 2)).toContain("应有劣势");
    expect(await table.roll(".save 感知", 2)).not.toContain("应有劣势");
    await table.say(".st 非熟练护甲:0");
    expect(await table.roll(".atk 法术 ac15 2d10", 2)).toContain("未命中");
  });

  test("outside a D&D channel, the advice is to switch first", async () => {
    expect(await openTable().say(".spelldc")).toContain(".set dnd");
  });
});
