import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createBot } from "../../../src/memory-bot.ts";
import { seededDice } from "../../support/dice.ts";
import { openTable } from "../../support/table.ts";
import { openD20Table, ROGUE } from "./table.ts";

describe("bonuses", () => {
  test.each([
    ["敏捷:16 熟练:6 巧手*2:0", ".check 巧手", "ann 的巧手检定：11 + 3 敏捷 + 6 熟练 + 6 专精 = 26"],
    ["感知:17 熟练:6 洞悉*:0", ".check 洞悉", "ann 的洞悉检定：11 + 3 感知 + 6 熟练 = 20"],
    ["智力:10 熟练:6 历史*:0", ".check 历史", "ann 的历史检定：11 + 0 智力 + 6 熟练 = 17"],
    ["感知:16", ".rc 求生", "ann 的求生检定：11 + 3 感知 = 14"],
    ["力量:9", ".ra 力量", "ann 的力量检定：11 - 1 力量 = 10"],
    ["力量:20", ".check str", "ann 的力量检定：11 + 5 力量 = 16"],
    [ROGUE, ".check 运动", "ann 的运动检定：11 - 1 力量 = 10"],
    [ROGUE, ".check 体操", "ann 的体操检定：11 + 3 敏捷 + 3 熟练 = 17"],
    [ROGUE, ".check 隐匿", "ann 的隐匿检定：11 + 3 敏捷 + 3 熟练 + 3 专精 = 20"],
    [ROGUE, ".check 调查", "ann 的调查检定：11 + 1 智力 + 3 熟练 = 15"],
    [ROGUE, ".check 察觉", "ann 的察觉检定：11 + 1 感知 + 3 熟练 + 1 加值 = 16"],
    [ROGUE, ".check 历史", "ann 的历史检定：11 + 1 智力 + 1 半熟练 = 13"],
    [ROGUE, ".rc 敏捷豁免", "ann 的敏捷豁免：11 + 3 敏捷 + 3 熟练 = 17"],
    [ROGUE, ".check 敏捷", "ann 的敏捷检定：11 + 3 敏捷 = 14"],
    [ROGUE, ".save 感知", "ann 的感知豁免：11 + 1 感知 = 12"],
    [ROGUE, ".check 力量(体操)", "ann 的体操检定：11 - 1 力量 + 3 熟练 = 13"],
    [ROGUE, ".check acrobatics str", "ann 的体操检定：11 - 1 力量 + 3 熟练 = 13"],
    [ROGUE, ".check 隐匿 非熟练", "ann 的隐匿检定：11 + 3 敏捷 = 14"],
    ["盗贼工具:5", ".check 盗贼工具", "ann 的盗贼工具检定：11 + 5 加值 = 16"],
    ["敏捷:16 等级:1 盗贼工具*:0", ".check 盗贼工具 敏捷", "ann 的盗贼工具检定：11 + 3 敏捷 + 2 熟练 = 16"],
    [
      "敏捷:16 等级:1 盗贼工具*2:1",
      ".check 敏捷(盗贼工具)",
      "ann 的盗贼工具检定：11 + 3 敏捷 + 2 熟练 + 2 专精 + 1 加值 = 19",
    ],
    ["敏捷:16 金币:150", ".check 敏捷 金币", "ann 的敏捷检定（金币）：11 + 3 敏捷 = 14"],
    [ROGUE, ".check dex+prof 撬锁", "ann 的敏捷检定（撬锁）：11 + 3 敏捷 + 3 熟练 = 17"],
    [ROGUE, ".rc 敏捷攻击", "ann 的敏捷攻击：11 + 3 敏捷 + 3 熟练 = 17"],
    [ROGUE, ".rc 敏捷 攻击地精", "ann 的敏捷检定（攻击地精）：11 + 3 敏捷 = 14"],
    [`${ROGUE} 施法属性:法师`, ".rc 法术攻击", "ann 的法术攻击：11 + 1 智力 + 3 熟练 = 15"],
    ["敏捷:16 隐匿*:0 等级:17 熟练:2", ".check 隐匿", "ann 的隐匿检定：11 + 3 敏捷 + 2 熟练 = 16"],
  ])("$1 gives $2", async (card, text, reply) => {
    expect(await (await openD20Table(card)).roll(text, 11)).toBe(reply);
  });

  test("proficiency follows the level", async () => {
    const table = await openD20Table("感知*:10");
    for (const [index, bonus] of [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6].entries()) {
      await table.say(`.st 等级:${index + 1}`);
      expect(await table.roll(".save 感知", 10)).toContain(`+ ${bonus} 熟练 = ${10 + bonus}`);
    }
  });

  test.each([
    ["STR", "Athletics"],
    ["DEX", "Acrobatics,Sleight of Hand,Stealth"],
    ["INT", "Arcana,History,Investigation,Nature,Religion"],
    ["WIS", "Animal Handling,Insight,Medicine,Perception,Survival"],
    ["CHA", "Deception,Intimidation,Performance,Persuasion"],
  ])("%s is the ability of %s", async (ability, skills) => {
    const table = await openD20Table(`${ability}:18`, { locale: "en" });
    for (const skill of skills.split(",")) {
      expect(await table.roll(`.check ${skill}`, 10)).toBe(`ann · ${skill} check: 10 + 4 ${ability} = 14`);
    }
  });

  test("what the card lacks is assumed, and the reply says so", async () => {
    const table = await openD20Table("隐匿*:0");
    expect(await table.roll(".check 隐匿", 10)).toBe(
      "ann 的隐匿检定：10 + 0 敏捷 + 2 熟练 = 12\n卡上没有敏捷和等级，敏捷按默认的 10 计，熟练按 +2 计。",
    );
  });

  test("a percentile card is never read as a D&D one", async () => {
    const table = openTable();
    await table.say(".st 敏捷70");
    const reply = await table.say(".check 敏捷", { dice: { d20: [10] } });
    expect(reply).toContain("10 + 0 敏捷 = 10");
    expect(reply).toContain(".set dnd");
  });

  test(".check keeps to the D&D card when the channel changes game, and .rc does not", async () => {
    const table = await openD20Table(ROGUE);
    await table.say(".set coc", { admin: true });
    await table.say(".st 敏捷70");
    expect(await table.roll(".check 敏捷", 10)).toContain("10 + 3 敏捷 = 13");
    expect(await table.say(".rc 敏捷", { dice: { d100: [42] } })).toContain("42/70");
  });

  test("anyone may roll on a mentioned player's card", async () => {
    const table = await openD20Table(ROGUE);
    expect(await table.roll(".save 敏捷 @ann", 10, {}, { user: "bob" })).toMatch(/^ann（bob 代）.*= 16$/);
  });
});

describe("as people type it", () => {
  test.each([
    ".check stealth adv dc15 +1d4",
    ".check stealth+1d4 with advantage vs DC 15",
    '.check "stealth" adv -dc 15 -b 1d4',
    ".check ste -adv dc=15 + 1d4",
    ".check adv adv dc15 +1d4 stealth check",
    ".rcstealth+1d4adv>=15",
    ".check stealth (advantage, DC 15) (+1d4)",
    ".rc 隐匿（+1d4）（带优势）【DC15】",
    ".rc 优势 隐匿+1d4 难度15",
    ".rc优势潜行检定+1d4dc15",
    "。ＲＣ　隱匿＋１Ｄ４，優勢，ＤＣ：１５",
    ".ra 隐匿优势+1d4 对抗DC15",
  ])("%s", async (text) => {
    const reply = await (await openD20Table(ROGUE)).roll(text, [2, 4], { d4: [2] });
    expect(reply.toLowerCase().normalize("NFKC")).toBe(
      "ann 的隐匿检定:优势[(2), 4] + 3 敏捷 + 3 熟练 + 3 专精 + 1d4[2] = 15\ndc 15:成功(通过率 98.13%)",
    );
  });

  test.each([
    ".save dex",
    ".save dexterity saving throw",
    ".check dex save",
    ".rc 敏捷 豁免",
    ".rc 豁免敏捷",
    ".豁免 敏捷",
  ])("%s is a save", async (text) => {
    expect(await (await openD20Table(ROGUE)).roll(text, 10)).toBe("ann 的敏捷豁免：10 + 3 敏捷 + 3 熟练 = 16");
  });

  test.each([
    [".check 察觉门后有什么", "门后有什么"],
    [".check 察觉（听门）", "听门"],
    [".check 察觉 3号门", "3号门"],
    [".check 察觉 翻墙（下雨-10）", "翻墙（下雨-10）"],
    [".check perception not with advantage", "not with advantage"],
    [".check 察觉 寻找 优势地形", "寻找 优势地形"],
    [".check perception - room 2, quietly", "room 2, quietly"],
    [".check perception take advantage of the light", "take advantage of the light"],
    [".check perception disguised guard", "disguised guard"],
    [".check perception check the door", "check the door"],
    [".check 察觉 力量的来源", "力量的来源"],
  ])("%s has only a reason", async (text, reason) => {
    const reply = await (await openD20Table(ROGUE)).roll(text, 10);
    expect(reply).toBe(`ann 的察觉检定（${reason}）：10 + 1 感知 + 3 熟练 + 1 加值 = 15`);
  });

  test("what follows a semicolon does not count, and the reply says so", async () => {
    expect(await (await openD20Table(ROGUE)).roll(".check perception; adv +2 dc15 1d6", 10)).toBe(
      "ann 的察觉检定（adv +2 dc15 1d6）：10 + 1 感知 + 3 熟练 + 1 加值 = 15\n注意：“adv +2 dc15 1d6”被当作理由，没有计入。",
    );
  });

  test("flags and bonuses count after a reason too", async () => {
    const reply = await (await openD20Table(ROGUE)).roll(".rc 运动 翻墙+2 劣势 dc10", [15, 9]);
    expect(reply).toContain("（翻墙）：劣势[(15), 9] - 1 力量 + 2 = 10\nDC 10：成功");
  });

  test("a written d20 is the check's own die", async () => {
    expect(await (await openD20Table()).roll(".rc 1d20+5", 10)).toBe("ann 的检定：10 + 5 = 15");
  });

  test.each([".check 洞悉+神导", ".check 洞悉 神导"])("%s adds a saved roll", async (text) => {
    const table = await openD20Table("感知:10");
    await table.say(".st &神导=1d4");
    expect(await table.roll(text, 10, { d4: [3] })).toContain("+ 1d4[3] = 13");
  });

  test.each([".checkin", ".saved", ".race", ".rain", ".attacker", ".rchive"])("%s is another bot's", async (text) => {
    expect(await (await openD20Table()).say(text)).toBe("");
  });

  test("no text makes it throw, or print a number that is not one", async () => {
    const bot = createBot({ random: seededDice(1) });
    const from = { user: "ann", channel: "table", admin: true };
    for (const text of [".set dnd", `.st ${ROGUE}`, ".st &剑=1d8+力量"]) await bot.say(text, from);
    const pieces =
      '隐匿 str 法术 专注 豁免 剑 adv 劣势 dc ac 15 0 3# + - * / ( ) 1d4 d20 d ! kh1 >= ; " , -b -d crit 😀 __proto__'.split(
        " ",
      );
    const texts = fc.array(fc.constantFrom(...pieces, " ", " ", " ", "\n"), { maxLength: 9 });
    const property = fc.asyncProperty(fc.constantFrom(".check", ".save", ".atk"), texts, async (word, parts) => {
      const [reply] = await bot.say(`${word} ${parts.join("")}`, from);
      expect(reply.text).not.toMatch(/NaN|undefined|Infinity/);
    });
    await fc.assert(property, { seed: 20, numRuns: 600 });
  });
});

describe("verdicts", () => {
  test.each([
    ["all", ".check +5 dc15", 10, "DC 15：成功（通过率 55%）"],
    ["all", ".check +5 dc15", 9, "DC 15：失败（通过率 55%）"],
    ["all", ".check +30 dc5", 1, "DC 5：大失败（通过率 95%）"],
    ["all", ".save +0 dc30", 20, "DC 30：大成功（通过率 5%）"],
    ["all", ".check +1", 20, "大成功"],
    ["all", ".check +1", 19, undefined],
    ["all", ".check +0 dc10 dis", [20, 12], "DC 10：成功（通过率 30.25%）"],
    ["attacks", ".check +30 dc5", 1, "DC 5：成功（通过率 100%）"],
    ["attacks", ".save +0 dc30", 20, "DC 30：失败（通过率 0%）"],
    ["attacks", ".check +1", 20, undefined],
    ["attacks", ".atk +30 ac5", 1, "AC 5：大失败，未命中（命中率 95%）"],
    ["attacks", ".atk +0 ac30", 20, "AC 30：大成功，重击命中（命中率 5%）"],
  ])("naturals %s: %s on %s", async (naturals, text, d20, line) => {
    const table = await openD20Table();
    await table.set(`naturals ${naturals}`);
    expect((await table.roll(text, d20)).split("\n")[1]).toBe(line);
  });

  test("any advantage and any disadvantage cancel", async () => {
    const reply = await (await openD20Table()).roll(".check +1 adv 优势 dis", 7);
    expect(reply).toBe("ann 的检定：7 + 1 = 8\n优势与劣势相互抵消。");
  });

  test.each([
    [".save 专注 22", 11],
    [".save 专注 23", 11],
    [".save 专注 5", 10],
    [".rc 专注豁免 70点伤害", 35],
    [".save concentration 22 damage", 11],
    [".save con concentration dc12", 12],
  ])("%s is a CON save against DC %i", async (text, dc) => {
    const reply = await (await openD20Table("体质*:14 等级:5")).roll(text, 6);
    expect(reply).toContain(`：6 + 2 体质 + 3 熟练 = 11\nDC ${dc}：${dc <= 11 ? "成功" : "失败"}`);
  });

  test("rounds are listed and tallied", async () => {
    expect(await (await openD20Table("", { locale: "en" })).roll(".save +2 -rr 3 dc14 goblins", [12, 11, 20])).toBe(
      [
        "ann · Save (goblins)",
        "#1: 12 + 2 = 14 Success",
        "#2: 11 + 2 = 13 Failure",
        "#3: 20 + 2 = 22 Natural 20, critical success",
        "DC 14: 2 of 3 passed (each 45% to pass)",
      ].join("\n"),
    );
  });

  test("a long reply has a brief form that keeps every total", async () => {
    const table = await openD20Table(ROGUE);
    const [reply] = await table.replies(".check 25#隐匿 dc15", { dice: { d20: new Array(25).fill(6) } });
    expect(reply.briefer[0].match(/：15 成功/g)).toHaveLength(25);
    expect(reply.briefer[0].length).toBeLessThan(400);
  });

  test.each([".rah", ".rch"])("%s tells only the roller", async (word) => {
    const table = await openD20Table(ROGUE);
    const [secret, seal] = await table.replies(`${word} 察觉 dc15`, { dice: { d20: [9] } });
    expect(secret).toMatchObject({ to: "ann", text: expect.stringContaining("= 14\nDC 15：失败") });
    expect(seal.text).not.toMatch(/察觉|失败/);
    expect(await table.say(".reveal")).toContain("= 14 | DC 15：失败");
  });
});

test.each([
  [".check stelth+1d4", "Did you mean Stealth?"],
  [".check +1d4 stelth", "Did you mean Stealth?"],
  [".check slight of hand adv", "Did you mean Sleight of Hand?"],
  [".check thieves tools dc15", ".st thieves tools:5"],
  [".check stealth ea", "3d20kh1"],
  [".check per", "Perception, Persuasion, Performance"],
  [".check lockpicking dc15", ".st lockpicking:5"],
  [".check hp", 'no skill called "hp"'],
  [".check initiative", ".ri"],
  [".check passive perception", "not rolled"],
  [".rab stealth", "adv or dis"],
  [`.check stealth${"+1".repeat(40)}`, "too many terms"],
  [".save stealth", "Use STR, DEX"],
  [".save", "Which save?"],
  [".save concentration", "Give the damage"],
  [".save concentration 2d6", "Give the damage"],
  [".save concentration 30 dc10", "two different targets"],
  [".check stealth 15", "+15 for a bonus, or dc15"],
  [".ra70", "+70 for a bonus, or dc70"],
  [".check stealth 1d4", "+1d4"],
  [".check stealth+", "missing"],
  [".check stealth*2", 'Could not read "*2"'],
  [".check stealth >15", 'Could not read ">15"'],
  [".check +5>15", "Could not read"],
  [".check stealth dc", "one whole number"],
  [".check stealth dc12.5", "one whole number"],
  [".check stealth dc15+2", "one whole number"],
  [".check stealth dc1d20", "one whole number"],
  [".check stealth dc10 dc15", "two different targets"],
  [".check stealth dc10000", "at most 9999"],
  [".check stealth -h", "no -h option"],
  [".check 0#stealth", "from 1 to 25"],
  [".check 25#stealth+7d4 adv", "at most 200 dice"],
  [".check stealth+4/(1d4-1) dc15", "divide by zero"],
  [`.check stealth ${"a".repeat(500)}`, "over 500 characters"],
  [".rch death", "cannot be hidden"],
])("$0 is refused, and rolls nothing", async (text, cause) => {
  const [reply] = await (await openD20Table(ROGUE, { locale: "en" })).replies(text);
  expect(reply).toMatchObject({ refusal: true, text: expect.stringContaining(cause) });
});
