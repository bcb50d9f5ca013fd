import { describe, expect, test } from "vitest";
import { BOB, SHOWN, tableOf } from "./table.ts";

function cultists(...more) {
  const lines = [
    ".npc add 邪教徒 hp12 敏捷55 斗殴45 力量50 体型60 护甲2 &小刀=1d4+1+db",
    [".st 敏捷60 hp11 hpmax11 斗殴50 闪避40", BOB],
    ".fi @bob npc:2#邪教徒",
  ];
  return tableOf("coc", [...lines, ...more], "zh-CN");
}

describe("Call of Cthulhu", () => {
  test("saved non-players take their places by their own DEX", async () => {
    const table = await cultists(".fi npc:邪教徒:+50");
    expect(await table.say(".init")).toMatch(/邪教徒：105（无伤）.*bob：60.*邪教徒1：55.*邪教徒2：55/s);
    expect(await table.refused(".fi npc:深潜者")).toContain("npc:深潜者");
  });

  test.each([
    ["手枪", [7], "受到 5 点伤害（护甲挡下 2 点），生命值 12 → 7/12", undefined],
    ["手枪", [8], "生命值 12 → 6/12", "重伤："],
    ["2#手枪", [7, 7], "受到 10 点伤害（护甲挡下 4 点），生命值 12 → 2/12", undefined],
    ["#i手枪", [5], "生命值 12 → 0/12", "当场死亡"],
    ["#5a手枪", [7], "受到 2 点伤害，生命值 12 → 10/12", undefined],
    ["手枪", [1], "受到 0 点伤害", undefined],
  ])(".dmg %s with %j", async (weapon, d10, result, warning) => {
    const text = await (await cultists(SHOWN)).say(`.dmg ${weapon}-t邪教徒1`, { ...BOB, dice: { d10 } });
    expect(text).toContain(result);
    if (warning === undefined) expect(text).not.toContain("重伤");
    else expect(text).toContain(warning);
  });

  test("hidden armour is not given away by what came through", async () => {
    const text = await (await cultists()).say("#手枪 -t 邪教徒1", { ...BOB, dice: { d10: [7] } });
    expect(text.split("\n").at(-1)).toBe("邪教徒1：护甲挡下了一部分，受伤");
  });

  test("the keeper checks, fights and strikes as a non-player, and keeps their own failed check", async () => {
    const table = await cultists(".st 侦查20 幸运50");
    await table.say(".ra 侦查", { dice: { d100: [25] } });
    const [check] = await table.replies(".as邪教徒1ra斗殴", { dice: { d100: [46] } });
    expect(check.text).toBe("邪教徒1 的斗殴检定\nD100=46/45 失败");
    expect(check.controls.flat().map(({ command }) => command)).toEqual([".as 邪教徒1 ra 斗殴"]);
    expect(await table.say(".luck")).toContain("侦查");
    expect(await table.say(".as 邪教徒1 rav 斗殴 @bob", { dice: { d100: [20, 70] } })).toContain("邪教徒1 胜出");
    expect(await table.say(".as 邪教徒1 dmg 小刀 -t @bob", { dice: { d4: [3] } })).toContain("生命值 11 → 7/11");
  });

  test("a saved non-player can roll with no fight", async () => {
    const table = await tableOf("coc", [".npc add Night Watchman listen40"]);
    expect(await table.say(".as night watchman ra listen", { dice: { d100: [30] } })).toContain("30/40");
  });

  test("an explosion is dodged by each, less their armour", async () => {
    const table = await cultists(SHOWN);
    const text = await table.say(".aoe 2d6 闪避 半伤 -t 邪教徒1 @bob", { dice: { d6: [4, 3], d100: [28, 40] } });
    expect(text).toMatch(/28\/27 失败.*12 → 7\/12\n.*40\/40 成功.*11 → 8\/11/);
  });

  test("a dying investigator's turn asks for CON", async () => {
    const table = await cultists(".hp bob -11", ".init next", ".init next");
    expect(await table.say(".init next")).toContain(".ra 体质");
  });
});

describe("Delta Green", () => {
  const thugs = () =>
    tableOf("dg", [SHOWN, ".npc add thug hp14 dex10 armor5", ".fi npc:2#thug", ".wpdgnew Railgun, 1d12, true, 20, 3"]);

  test.each([
    ["#Railgun", { d12: [8] }, "6 damage (armour stopped 2), HP 14 → 8/14"],
    ["d#Railgun", { d100: [47] }, "9 damage (armour stopped 2), HP 14 → 5/14"],
    ["d#Railgun", { d100: [11] }, "killed outright, HP 14 → 0/14\n· 0 HP: dead."],
  ])("%s with %j", async (weapon, dice, result) => {
    expect(await (await thugs()).say(`.dmg ${weapon} -t thug2`, { dice })).toContain(`thug2: ${result}`);
  });
});
