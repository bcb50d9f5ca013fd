import { describe, expect, test } from "vitest";
import { workbookOf } from "../../../support/character-files.ts";
import { readFile } from "./reading.ts";

const valuesOf = ({ card }) => [card.name, Object.fromEntries(card.values)];
const TABLE = "Name,STR,DEX,POW,Spot Hidden\nFirst,50,60,70,45\nSecond,40,55,65,\n";
const BOTH = [
  ["First", { 力量: 50, 敏捷: 60, 意志: 70, 侦查: 45 }],
  ["Second", { 力量: 40, 敏捷: 55, 意志: 65 }],
];

describe("a table", () => {
  test.each([
    ["commas", TABLE],
    ["semicolons and CRLF", TABLE.replaceAll(",", ";").replaceAll("\n", "\r\n")],
    ["a mark, a title and empty rows", `\ufeffOur party, 1925\n\n${TABLE.replaceAll("\n", "\n,,,,\n")}`],
    ["a code fence", `\`\`\`csv\n${TABLE}\`\`\``],
    ["a row of totals", `${TABLE}Total,90,115,135,45\n`],
    ["full-width marks", "姓名，力量，敏捷，意志，偵查\nFirst，５０，60，70，45\nSecond，40，55，65，\n"],
    ["a column for each", "Name,First,Second\nSTR,50,40\nDEX,60,55\nPOW,70,65\nSpot Hidden,45,\n"],
  ])("with %s gives a card for each character", async (_kind, text) => {
    expect((await readFile("party.csv", text)).all.map(valuesOf)).toEqual(BOTH);
  });

  test("names a row whose cells may have shifted, and refuses a file that ends inside one", async () => {
    const shifted = await readFile("party.csv", TABLE.replace("50,", ""));
    expect([shifted.all.map(valuesOf), shifted.failures.join()]).toEqual([
      BOTH.slice(1),
      expect.stringContaining("First"),
    ]);
    expect((await readFile("party.csv", TABLE.slice(0, -8))).refused).toMatch(
      /^party\.csv was not imported\. It is cut short/,
    );
  });

  test("does not take a number in brackets for a positive one", async () => {
    const { card, warnings } = await readFile("a.csv", "STR,DEX,WIS,Athletics,Initiative\n8,8,12,(1),(1)\n");
    expect([[...card.values.keys()], warnings.join()]).toEqual([
      ["力量", "敏捷", "感知"],
      expect.stringMatching(/Athletics.*Initiative/),
    ]);
  });

  test("of D&D characters holds the totals of skills and saves", async () => {
    const { card, show } = await readFile(
      "a.csv",
      "Name,Level,STR,DEX,WIS,Stealth,DEX save,&dagger\nFirst,5,8,16,12,9,+6,1d4+3\n",
    );
    expect([card.game, show("Stealth", "dex save", "dagger")]).toEqual([
      "dnd",
      "Stealth +9 (expertise) | DEX save +6 | &dagger=1d4+3",
    ]);
  });
});

describe("an Excel card", () => {
  const FORM = [
    ["调查员信息"],
    ["姓名", "", "测试员", "", "力量\nSTR", 50, 25, 10, "敏捷\nDEX", 60, 30, 12],
    ["职业", "", "记者", "", "意志\nPOW", 70, 35, 14, "生命值", 9, 11],
    ["", "技能名称", "", "初始", "成长", "职业", "兴趣", "成功率"],
    ["☐", "侦查", "", 25, "", 30, 5, 60, 30, 12],
    ["☐", "格斗：", "斗殴", 25, 0, 0, 0, 25],
    ["☐", "外语①", "拉丁语", 1, "", 20, "", 21],
    ["☐", "聆听", "", 20, "", 30, "", ""],
    ["小刀", "1D4+DB"],
  ];
  const VALUES = { 力量: 50, 敏捷: 60, 意志: 70, 生命值: 9, 生命值上限: 11, 侦查: 60, 斗殴: 25, "外语:拉丁语": 21 };

  test("gives each total, and not its parts, whether it is a file or pasted", async () => {
    const pasted = FORM.map((row) =>
      row.map((cell) => (String(cell).includes("\n") ? `"${cell}"` : cell)).join("\t"),
    ).join("\n");
    for (const read of [await readFile("card.xlsx", workbookOf([["说明"]], FORM)), await readFile("pasted", pasted)]) {
      expect([...valuesOf(read), read.show("职业")]).toEqual(["测试员", VALUES, "Occupation: 记者"]);
      expect(read.warnings.join()).toContain("聆听 20 30");
      expect(read.lines.join()).toContain("Passed over: 小刀 1D4+DB");
    }
  });

  test("is taken at its own card string, if it has one", async () => {
    const read = await readFile(
      "card.xlsx",
      workbookOf(FORM, [["复制这一格", ".st 力量50str50敏捷60意志70聆听50 &小刀=1d4"]]),
    );
    expect([...valuesOf(read), read.show("小刀")]).toEqual([
      "测试员",
      { 力量: 50, 敏捷: 60, 意志: 70, 聆听: 50 },
      "&小刀=1d4",
    ]);
  });

  test("is one character, though a later sheet repeats it in short", async () => {
    const short = [
      ["姓名", "测试员"],
      ["力量", 50, "敏捷", 60, "意志", 70.00000000000001],
    ];
    expect((await readFile("card.xlsx", workbookOf(FORM, short))).all).toHaveLength(1);
    expect((await readFile("card.xlsx", workbookOf(short))).show("意志")).toBe("POW 70");
  });

  test.each([
    "Field,Value\nName,First\nSTR,50\nDEX,60\nPOW,70\nKnitting,35\n",
    "Value,Field\nFirst,Name\n50,STR\n60,DEX\n70,POW\n35,Knitting\n",
    "Field,Value,Remarks\nName,First,ok\nSTR,50,ok\nDEX,60,ok\nPOW,70,ok\nKnitting,35,ok\n",
  ])("may be a list of names and values (%#)", async (text) => {
    const read = await readFile("card.csv", text);
    expect(valuesOf(read)).toEqual(["First", { 力量: 50, 敏捷: 60, 意志: 70, Knitting: 35 }]);
  });
});

test("card strings and stat blocks are taken for the game that knows their words", async () => {
  const strings = await readFile("cards.txt", ".st First-力量50敏捷60意志70侦查45\n.st Second-力量40敏捷55意志65\n");
  expect(strings.all.map(valuesOf)).toEqual(BOTH);
  const block = await readFile(
    "rat.txt",
    "Rat\nArmor Class 12\nHit Points 7 (2d6)\nSTR\tDEX\tCON\tINT\tWIS\tCHA\n7 (-2)\t15 (+2)\t11 (+0)\t2 (-4)\t10 (+0)\t4 (-3)\nSkills Stealth +4",
  );
  expect([block.card.name, block.card.game, block.show("ac", "hp")]).toEqual(["Rat", "dnd", "AC 12 | HP 7/7"]);
});
