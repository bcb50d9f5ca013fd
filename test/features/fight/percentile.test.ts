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

describe("naming someone in the order", () => {
  const dice = { d100: [30, 20] };

  test.each(["。rav斗殴闪避-t邪教徒1", ".rav 斗殴 闪避 邪教徒1", ".rav 斗殴 邪教徒1 闪避"])(
    "%s reads its card",
    async (typed) => {
      const text = await (await cultists()).say(typed, { ...BOB, dice });
      expect(text).toMatch(
        /bob 斗殴：D100=30\/50 成功\n邪教徒1 闪避.*：D100=20\/27 成功\n近战：邪教徒1 胜出，闪开了攻击/,
      );
    },
  );

  test("its number is not taken for a value", async () => {
    const table = await cultists();
    expect(await table.say(".rav 斗殴 邪教徒1", { ...BOB, dice })).toContain("邪教徒1 斗殴：D100=20/45");
    expect(await table.say(".rav 斗殴 @bob 邪教徒2", { dice })).toMatch(/bob 斗殴.*\n邪教徒2 斗殴：D100=20\/45/);
  });

  test("a numbered name that is not in the order is warned of", async () => {
    const table = await cultists();
    expect(await table.say(".rav 斗殴 食尸鬼1", { ...BOB, dice })).toContain("读成了技能“食尸鬼”，数值 1");
    expect(await table.say(".odds rav 斗殴 食尸鬼1", BOB)).toContain("读成了技能“食尸鬼”");
    expect(await table.say(".ra 炮术1", { ...BOB, dice: { d100: [9] } })).not.toContain("读成了");
  });

  test.each(["生命值", "护甲", "生命值60", "(力量+体型)"])(
    "a player cannot learn its %s by opposing it",
    async (value) => {
      expect(await (await cultists()).refused(`.rav 50 vs ${value} -t 邪教徒1`, BOB)).toContain("只能对抗");
    },
  );

  test("two opponents are refused", async () => {
    expect(await (await cultists()).refused(".rav 斗殴 -t 邪教徒1 邪教徒2", BOB)).toContain("一个对手");
  });

  test("damage needs no -t before a whole name or a mention", async () => {
    const table = await cultists(SHOWN);
    expect(await table.say(".dmg 手枪 邪教徒1", { ...BOB, dice: { d10: [7] } })).toContain("生命值 12 → 7/12");
    expect(await table.say(".as 邪教徒2 dmg小刀@bob", { dice: { d4: [2] } })).toContain("生命值 11 → 8/11");
  });

  test("a plain check says which commands take a target", async () => {
    expect(await (await cultists()).refused("。ra斗殴 -t 邪教徒1", BOB)).toContain(".rav 斗殴 闪避 -t");
  });
});

test("the keeper develops the whole table at once, and is told how to start its day", async () => {
  const table = await cultists([".enadd 斗殴", BOB], [".st 理智50", { user: "cat" }]);
  expect(await table.say(".en @bob @cat", { dice: { d100: [90], d10: [4] } })).toMatch(/50 → 54\ncat 目前没有成长标记/);
  expect(await table.refused(".sc newday")).toContain(".team sc newday");
});

test("a value that a non-player lacks is not sent to the caller's own card", async () => {
  const table = await cultists(".fi npc:食尸鬼:65");
  expect(await table.refused(".rav 斗殴 闪避 食尸鬼", BOB)).toContain("这个 NPC 没有闪避");
  expect(await table.refused(".as 邪教徒1 ra 意志")).toContain("这个 NPC 没有意志");
  expect(await table.refused(".as 邪教徒1 rav 斗殴 意志 @bob")).toContain(".st 意志");
});
