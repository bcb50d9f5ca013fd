import fc from "fast-check";
import { expect, test } from "vitest";
import { termsOf } from "../../src/cards/vocabulary.ts";
import { GAMES, RULES, read } from "../features/sheet/strings.ts";

const clean = (values, others = []) => ({ title: undefined, values, others, unread: [] });

test.each([
  "力量50敏捷60",
  "力量50str50敏捷60dex60",
  "STR50DEX60",
  "力量:50 敏捷=60",
  "力量：５０，敏捷＝６０。",
  "力量 50；敏捷 60！",
  "力量\t50\r\n敏捷\t60\r\n",
  "力量\n50\n敏捷\n60",
  "力量,50\n敏捷,60",
  '"力量";"50"\n"敏捷";"60"',
  "力量\t敏捷\n50\t60",
  "| STR | DEX |\n|---|---|\n| 50 | 60 |",
  '{"str": 50, "dex": "60"}',
  "1. 力量50\n2. 敏捷60",
  "- **STR** 50\n* DEX 60",
  "【力量】50 敏捷（60）",
  "力量(STR):50 敏捷DEX60",
  "力量 50 (25/10) 敏捷 60/30/12",
  "力量50% 敏捷60.0",
  "力量......50 敏捷为60",
  "\ufeff力\u200b量50\u3000敏捷\u00a060",
  ".st 力量50\n。st 敏捷60",
])("%j is STR 50 and DEX 60", (text) => {
  expect(read(text)).toEqual(clean({ 力量: 50, 敏捷: 60 }));
});

test.each([
  ["敏捷70dex70意志65pow65体质50con50外貌45app45", { 敏捷: 70, 意志: 65, 体质: 50, 外貌: 45 }],
  ["偵查60 Fast-Talk 40 library use (20%) 70", { 侦查: 60, 话术: 40, 图书馆使用: 70 }],
  ["射击（手枪）：45，科学：化学 61 步/霰55", { 手枪: 45, 化学: 61, "步枪/霰弹枪": 55 }],
  ["射击-手枪50 格斗斗殴60 母语(汉语)70 计算机使用Ω5", { 手枪: 50, 斗殴: 60, 母语: 70, 计算机使用: 5 }],
  ["拉丁语41日语30 Ancient History 40", { 拉丁语: 41, 日语: 30, "Ancient History": 40 }],
  ["hp12/14 san60/99 年龄25岁 存款1,200", { 生命值: 12, 生命值上限: 14, 理智: 60, 年龄: 25, 存款: 1200 }],
  ["力量40体质40体型40体格-1", { 力量: 40, 体质: 40, 体型: 40, 体格: -1 }],
  ["M16弹药:30 AK-47弹药：20 9mm子弹=5 手枪2:50", { M16弹药: 30, "AK-47弹药": 20, "9mm子弹": 5, 手枪2: 50 }],
  [`"M16弹药"30 'jie1'=2`, { M16弹药: 30, jie1: 2 }],
  ["力量50敏捷:60拉丁语41侦查:70", { 力量: 50, 敏捷: 60, 拉丁语: 41, 侦查: 70 }],
])("%j", (text, values) => {
  expect(read(text)).toEqual(clean(values));
});

test.each([
  ["hp-1d6+2", ["生命值 - 1d6+2"]],
  ["san+1d6mp-2", ["理智 + 1d6", "魔法值 - 2"]],
  ["hp - d6 + 2", ["生命值 - d6 + 2"]],
  ["hp-=1 hp➖2 hp减3 hp一4 hp：+5", ["生命值 - 1", "生命值 - 2", "生命值 - 3", "生命值 - 4", "生命值 + 5"]],
  ["hp-hp/2 san-意志/10 扣mp3点", ["生命值 - hp/2", "理智 - 意志/10", "魔法值 - 3"]],
  ["hp-str*2", ["生命值 - str*2"]],
  ["hp-长剑 hp-db", ["生命值 - 长剑", "生命值 - db"]],
  ["力量3d6*5dex3d6x5体型(2d6+6)*5幸运d100", ["力量 = 3d6*5", "敏捷 = 3d6x5", "体型 = (2d6+6)*5", "幸运 = d100"]],
  ["闪避=敏捷/2 力量4d6kh3", ["闪避 = 敏捷/2", "力量 = 4d6kh3"]],
  ["db+1d4 伤害加值:-1", ["&DB = 1d4", "&DB = -1"]],
  [
    "&长剑 = 1d8 + db &先攻=d20 adv,&双击=2#max(1, d4)",
    ["&长剑 = 1d8 + db", "&先攻 = d20 adv", "&双击 = 2#max(1, d4)"],
  ],
])("%j", (text, others) => {
  expect(read(text)).toEqual(clean({}, others));
});

test.each([
  ["M16弹药30", "ambiguous: "],
  ["M16A2弹药30", "ambiguous: "],
  ["MP5弹药30", "ambiguous: "],
  ["AK-47弹药30", "ambiguous: "],
  ["AK47 30", "ambiguous: "],
  ["9mm子弹30", "ambiguous: "],
  ["法术位1环3", "ambiguous: "],
  ["现金12.5", "fraction: "],
  ["现金12.000", "fraction: "],
  ["生日1990-05-03", ""],
  ["侦查6050", "range: "],
  ["力量=-5", "range: "],
  [`${"长".repeat(33)}5`, "longName: "],
  ["&d20=1", "rollName: "],
  ["&剑=1d8+*2", "notation: "],
  ["&喷子=4D6/2D6/1D6", "ranges: "],
  ["san-0/1", "alternatives: "],
  ["san-1d4/1d10", "alternatives: "],
  ["hp-4d6/2d6/1d6", "alternatives: "],
  ["隐匿*2:0", "starElsewhere: "],
  ["力量敏捷60", ""],
  ["力量5O", ""],
  ["力量6 0", ""],
  ["力量 50 60", ""],
  ["侦查60/70", ""],
  ["资产5万", ""],
  ["合计:480", ""],
  ["侦查25→60", ""],
  ["侦查☑60", ""],
  ["hp/2", ""],
  ["hp--2", ""],
  ["EDU —", "empty: "],
  ["SAN: N/A", "empty: "],
  ["护甲:无", ""],
  ["性别男年龄25", ""],
])("%j is listed, and its neighbours are read", (part, cause) => {
  expect(read(`体质70 ${part} 外貌40`)).toEqual({ ...clean({ 体质: 70, 外貌: 40 }), unread: [cause + part] });
});

test.each(["50力量 60敏捷", "50 力量 60 敏捷", "力量 敏捷 体质 50 60 70"])(
  "%j gives no name its neighbour's value",
  (text) => {
    expect(read(text)).toEqual({ ...clean({}), unread: [text.replace(/\s+/g, " ")] });
  },
);

test.each([
  ["艾达·格雷-力量50", "艾达·格雷"],
  ["Mary-Jane - STR 50", "Mary-Jane"],
  ["特工47——力量50", "特工47"],
  ["艾达::力量50", "艾达"],
  ['"Jack ""Ace"" Doe"-力量50', 'Jack "Ace" Doe'],
  ["姓名：张三 力量：50", "张三"],
  ["Name: John Smith\nSTR 50", "John Smith"],
  ["<哈维>的个人属性为:\n力量:50", "哈维"],
])("%j names the card", (text, title) => {
  expect(read(text)).toEqual({ ...clean({ 力量: 50 }), title });
});

test.each([
  ["敏捷*:17", { 敏捷: 17 }, ["敏捷 × 1"]],
  ["巧手*2:0 历史*0.5:-1", { 巧手: 0, 历史: -1 }, ["巧手 × 2", "历史 × 0.5"]],
  ["stealth* sleight of hand\\*2 arcana*0", {}, ["隐匿 × 1", "巧手 × 2", "奥秘 × 0"]],
  ["敏捷豁免* wis save*", {}, ["敏捷 × 1", "感知 × 1"]],
  ["施法属性：法师 casting=wis 职业:邪术士", {}, ["casting 智力", "casting 感知", "casting 魅力"]],
  ["STR 16 (+3) DEX 9 (-1) CON 12 Proficiency Bonus +3", { 力量: 16, 敏捷: 9, 体质: 12, 熟练: 3 }, []],
])("D&D: %j", (text, values, others) => {
  expect(read(text, "dnd")).toEqual(clean(values, others));
});

test.each(["金钱-单价*3", "金钱-力量/2", "金钱-力量x2", "金钱-d6", "金钱-5 弹药-消耗2", "Anti-magic 3"])(
  "%j has no title",
  (text) => {
    expect(read(text).title).toBeUndefined();
  },
);

test("a unit stays out of the next name", () => {
  expect(read("身高175cm体重60kg敏捷50年龄25岁力量40cm5")).toEqual(
    clean({ 身高: 175, 体重: 60, 敏捷: 50, 年龄: 25, 力量: 40, 克苏鲁神话: 5 }),
  );
});

test("D&D totals and impossible numbers are not stored", () => {
  const text = "str10 dex10 con10, Stealth +7, 敏捷豁免:6, 感知50, 隐匿*3, 施法属性:战士";
  expect(read(text, "dnd").unread).toEqual([
    "sheetTotal: Stealth +7",
    "sheetTotal: 敏捷豁免:6",
    "range: 感知50",
    "隐匿*3",
    "unknownCasting: 施法属性:战士",
  ]);
});

test.each(GAMES)("every name of %s is read as its term, alone and run together", (game) => {
  const terms = termsOf(RULES[game]).filter(({ name }) => name !== "DB" && name !== "施法属性");
  const spellings = ({ name, english, aliases }) => [name, english, ...aliases];
  for (const term of terms) {
    for (const spelling of spellings(term))
      expect(read(`${spelling} 12`, game), spelling).toEqual(clean({ [term.name]: 12 }));
  }
  const whole = terms.flatMap((term, index) => spellings(term).map((spelling) => `${spelling}${index % 30}`)).join("");
  expect(read(whole, game)).toEqual(clean(Object.fromEntries(terms.map(({ name }, index) => [name, index % 30]))));
});

test("any text is read to its end, and what is listed is in it", () => {
  const piece = fc.constantFrom(
    ..."力量 hp dex d 6 50 弹药 M - + * / : = & # \" ' ( ) [ ] , . \n \t x 😀 豁免".split(" "),
    " ",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), fc.constantFrom(...GAMES), (pieces, game) => {
      const text = pieces.join("");
      const { values, unread } = read(text, game);
      for (const part of unread)
        expect(text.replace(/\s+/g, " ").replaceAll("**", "")).toContain(
          part.replace(/^\w+: (?=.)/, "").replaceAll("**", ""),
        );
      for (const value of Object.values(values)) expect(text.replaceAll(",", "")).toContain(String(Math.abs(value)));
    }),
    { seed: 4, numRuns: 1000 },
  );
});
