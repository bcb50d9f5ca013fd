import { describe, expect, test } from "vitest";
import { blankCard, cardOf, dataOf } from "../../../src/cards/card.ts";
import { openTable } from "../../support/table.ts";
import { RULES, read } from "./strings.ts";

async function tableOf(game, ...messages) {
  const table = openTable({ locale: "en" });
  await table.say(`.set ${game}`, { admin: true });
  for (const text of messages) await table.say(text);
  return table;
}

const warningsOf = async (table, text) => (await table.replies(text))[0].warnings ?? [];

describe("changes", () => {
  test.each([
    ["coc", "pow60", "SAN 60"],
    ["dg", "pow12", "SAN 60, Breaking Point 48"],
  ])("in %s, a loss of POW leaves SAN where it was", async (game, values, shown) => {
    const table = await tableOf(game, `.st ${values}`, ".st pow-2");
    expect(await table.say(`.st show san ${game === "dg" ? "bp" : ""}`)).toBe(`ann: ${shown}`);
  });

  test("spending more than there is gets a warning, and damage does not", async () => {
    const table = await tableOf("coc", ".st luck10 hp3");
    expect(await warningsOf(table, ".st luck-15")).toEqual([expect.stringMatching(/^Not enough Luck.* 10.* 5 short/)]);
    expect(await warningsOf(table, ".st hp-5")).toEqual([]);
  });

  test.each(["被咬", "被2只狗咬了", "bitten by 2 dogs", "(fell)"])("%j is a reason", async (reason) => {
    const table = await tableOf("coc", ".st hp10");
    expect(await table.say(`.st hp-2 ${reason}`)).toBe(`ann: HP 10 → 8 (-2)\nReason: ${reason}`);
  });

  test("healing does not raise the dead", async () => {
    const table = await tableOf("dnd", ".st hp10 hpmax10", ".st hp-25");
    expect(await table.say(".st hp+4")).toMatch(/dead.*\.ds reset$/);
    await table.say(".ds reset");
    expect(await table.say(".st hp+4")).toContain("HP 0 → 4");
  });

  test("a damage bonus has one sign", async () => {
    expect(await (await tableOf("coc")).say(".st &DB=+1D4")).toBe("ann: stored 1 value.\nDB +1D4");
  });

  test.each(["邪教徒1hp10", "邪教徒12hp10", "邪教徒1斗殴45敏捷50", "cultist2hp-3"])("%s is ambiguous", async (text) => {
    const table = await tableOf("coc", ".st hp7");
    expect(await table.say(`.st ${text}`)).toMatch(/^Nothing changed.*colon/s);
  });
});

describe("notes", () => {
  test("are shown, exported, replaced and deleted", async () => {
    const table = await tableOf("coc", '.st 职业:律师力量50 时代:1920s，信仰：天主教 备注:"怕水, 怕""黑"""');
    const sheet = 'ann (CoC)\nSTR 50\nOccupation: 律师\nEra: 1920s\n信仰: 天主教\nNotes: 怕水, 怕"黑"';
    expect(await table.say(".st show")).toBe(sheet);
    await table.say(await table.say(".st export"), { user: "bob" });
    expect(await table.say(".st show", { user: "bob" })).toBe(sheet.replace("ann", "bob"));
    await table.say(".st occupation: private eye");
    await table.say(".st del era 信仰 备注");
    expect(await table.say(".st show")).toBe("ann (CoC)\nSTR 50\nOccupation: private eye");
  });

  test("a card that holds only notes can be cleared", async () => {
    expect(await (await tableOf("coc", ".st 职业:律师")).say(".st clr")).toContain("now empty");
  });

  test("one that is too long is refused", async () => {
    expect(await (await tableOf("coc")).say(`.st 备注:${"长".repeat(201)}`)).toContain("at most 200");
  });

  test("a frozen export with notes and attacks opens", async () => {
    const frozen = '.st #game=dnd STR:14 &Bite=1d6+2[piercing] #bonus="Bite":4 #note="伤害抗性":"cold, fire"';
    const table = await tableOf("dnd", frozen);
    expect(await table.say(".st show")).toContain("&Bite=1d6+2[piercing] (+4 to hit)\nResistances: cold, fire");
    expect(await table.say(".st export")).toBe(frozen);
    await table.say(".st del Bite");
    expect(await table.say(".st export")).not.toContain("Bite");
  });
});

describe("another game's values", () => {
  test("Delta Green stats that were multiplied by five are divided again, once", async () => {
    const table = await tableOf("dg");
    expect(await warningsOf(table, ".st str60 con55 dex70 pow20 alertness50")).toEqual([expect.stringContaining("×5")]);
    expect(await table.say(".st show str con dex pow alertness")).toBe(
      "ann: STR 12, CON 11, DEX 14, POW 4, Alertness 50",
    );
    for (const stat of ["str", "con", "dex"]) await table.say(`.st ${stat}30`);
    await table.say(await table.say(".st export"), { user: "bob" });
    expect(await table.say(".st show str", { user: "bob" })).toBe("bob: STR 30");
  });

  test.each([
    ["coc", "力量:10 敏捷:14 感知:12", 1],
    ["dg", "hp20 ac15", 1],
    ["dg", "str10 dex14 cha12", 0],
    ["coc", "力量50 敏捷60 感知45", 0],
  ])("in %s, %j gets %i warning about D&D", async (game, text, count) => {
    const warnings = await warningsOf(await tableOf(game), `.st ${text}`);
    expect(warnings.filter((warning) => warning.includes(".set dnd"))).toHaveLength(count);
  });
});

describe("names", () => {
  test.each([
    [
      "coc",
      "会计学45 心理50 Driving 33 Persuasion 20 Anthropolgy 9",
      { 会计: 45, 心理学: 50, 汽车驾驶: 33, 说服: 20, 人类学: 9 },
    ],
    ["coc", "格斗60 射击50 法医30 射击:步枪40", { 斗殴: 60, 手枪: 50, 司法科学: 30, "步枪/霰弹枪": 40 }],
    ["coc", "Astrology 20 Theology 30 神学40", { Astrology: 20, Theology: 30, 神学: 40 }],
    ["dg", "官僚40 法医30 火器45 格斗50", { 行政: 40, 法证学: 30, 射击: 45, 徒手搏斗: 50 }],
    ["coc", "Listen 40, Spot\nHidden 65", { 聆听: 40, 侦查: 65 }],
    ["coc", "幸运45mp魔法hp体力会计35人类学估价5技能侦查60", { 幸运: 45, 会计: 35, 估价: 5, 侦查: 60 }],
    ["coc", "STR 85 EDU — SAN — HP 16", { 力量: 85, 生命值: 16 }],
  ])("in %s, %j", (game, text, values) => {
    expect(read(text, game).values).toEqual(values);
  });

  test("a near name finds the value that it stored", async () => {
    const table = await tableOf("dg", ".st 会计学45");
    expect(await table.say(".ra 会计学", { dice: { d100: [30] } })).toContain("30/45");
  });

  test("a stored value of the player's own is not hidden by an alias of the same name", () => {
    const values = new Map(Object.entries({ 法医: 50, 射击: 70, 手枪: 20, 格斗: 60, 斗殴: 45 }));
    const card = cardOf({ ...dataOf(blankCard("", RULES.coc)), values, marks: ["法医"] }, RULES.coc);
    expect(Object.fromEntries(card.values)).toEqual({ 司法科学: 50, 手枪: 70, 格斗_2: 60, 斗殴: 45 });
    expect(card.marks).toEqual(["司法科学"]);
  });
});

describe("rows from a spreadsheet", () => {
  test.each([
    "Name\tSTR\tCON\tDEX\tCash\tOccupation\nAda Grey\t50\t\t60\t1,200\tnurse",
    'Name,STR,CON,DEX,Cash,Occupation\r\nAda Grey,50,,60,"1,200",nurse\r\n',
    '"Name";"STR";"CON";"DEX";"Cash";"Occupation"\n"Ada Grey";"50,0";"";"60";"1200";"nurse"',
    "Investigators;;;;;\n;;;;;\n姓名;力量;体质;敏捷;Cash;职业\n;;;;;\nAda Grey;50;—;60;1200;nurse;;",
    "\tSTR\tDEX\tCash\tOccupation\tCON\nAda Grey\t50\t60\t1200\tnurse\t",
    "| Name | STR | CON | DEX | Cash | Occupation |\n|---|---|---|---|---|---|\n| Ada Grey | 50 | | 60 | 1200 | nurse |",
  ])("%j", async (rows) => {
    const table = await tableOf("coc", `.st ${rows}`);
    expect(await table.say(".st export")).toBe('.st Ada Grey-STR:50 DEX:60 Cash:1200 #note="职业":"nurse"');
  });

  test.each(["STR,CON,DEX\n50,60", "STR\tCON\n50\t60\t70", "STR CON DEX\n50 60"])(
    "%j does not line up",
    async (rows) => {
      expect(await (await tableOf("coc")).say(`.st ${rows}`)).toMatch(/^Nothing changed.*cell for cell/s);
    },
  );

  test("only the first of several characters is read", async () => {
    const reply = await (await tableOf("coc")).say(".st Name,STR,DEX\nAda,50,60\nBob,40,30");
    expect(reply).toBe(
      "Ada: stored 2 values.\nSTR 50, DEX 60\nOnly the first character was read. Send the next one by itself: Bob,40,30",
    );
  });
});
