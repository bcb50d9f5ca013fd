import { describe, expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

async function d20Table() {
  const table = openTable();
  await table.say(".set dnd", { admin: true });
  return table;
}

describe("advantage", () => {
  const spellings = [
    [
      [4, 15],
      17,
      ["adv", "ADV", "advantage", "with advantage", "at adv", "-adv", "(adv)", "优势", "帶優勢", "具有优势"],
    ],
    [[4, 15], 6, ["dis", "disadv", "disadvantage", "with disadvantage", "-dis", "[dis]", "劣势", "有劣势", "（劣势）"]],
    [[9], 11, ["no advantage", "not adv", "without disadvantage", "无优势", "没有劣势", "不带优势", "adv dis"]],
  ].flatMap(([d20, total, words]) => words.map((word) => ({ word, d20, total })));

  test.each(spellings)("$word gives $total in .check and .ri", async ({ word, d20, total }) => {
    const table = await d20Table();
    expect(await table.say(`.check +2 ${word}`, { dice: { d20 } })).toMatch(new RegExp(`= ?${total}\\b`));
    await table.say(`.ri +2 ${word}`, { dice: { d20 } });
    await table.say(`.ri +2 orc ${word}`, { dice: { d20 } });
    const order = await table.say(".init");
    expect(order).toContain(`1. ann：${total}`);
    expect(order).toContain(`2. orc：${total}`);
  });

  test.each(["Dis'ra", "disguised orc", "Nobody", "无名氏", "advantage of numbers"])(
    "%s stays a name",
    async (name) => {
      const table = openTable();
      await table.say(`.ri +2 ${name}`, { dice: { d20: [9] } });
      expect(await table.say(".init")).toContain(`1. ${name}：11`);
    },
  );

  test("a name keeps a last character that could lead the word", async () => {
    const table = openTable();
    await table.say(".ri +2 绷带优势", { dice: { d20: [4, 15] } });
    expect(await table.say(".init")).toContain("1. 绷带：17");
  });
});

describe("bonus dice", () => {
  // Every die shows 3, so the roll is 33 whichever is kept, and the script holds each command to the number of dice.
  const spellings = [
    [1, ["b", "B", "奖励骰", "奖励", "一个奖励骰"]],
    [2, ["b2", "2b", "ｂ２", "奖励骰2", "2奖励骰", "2个奖励骰", "两个奖励骰", "兩個獎勵骰"]],
    [-1, ["p", "惩罚骰", "b p2"]],
    [-3, ["p3", "3p", "三个惩罚骰"]],
  ].flatMap(([bonus, words]) => words.map((word) => ({ word, bonus })));

  async function expectBonus(texts, bonus) {
    const d10 = Array(2 + Math.abs(bonus)).fill(3);
    for (const text of texts) {
      const reply = await openTable().say(text, { dice: { d10 } });
      expect(reply, text).toContain("33/60");
      expect(reply, text).toContain(bonus > 0 ? "奖励" : "惩罚");
    }
  }

  test.each(spellings)("$word is $bonus before what is rolled", async ({ word, bonus }) => {
    await expectBonus([`.ra ${word} 闪避60`, `.sc ${word} 0/1 60`, `.fic me:${word} 闪避60`], bonus);
  });

  test.each([...spellings, { word: "(b2)", bonus: 2 }, { word: "（惩罚骰）", bonus: -1 }])(
    "$word is $bonus after what is rolled",
    async ({ word, bonus }) => {
      const lists = [`.fic me:60 ${word}`, `.fic me:dodge 60 ${word}`, `.fic npc:orc:60 ${word}`];
      await expectBonus([`.ra 60 ${word}`, `.sc 0/1 60 ${word}`, ...lists], bonus);
    },
  );

  test.each(["brawl", "climb", "psychology", "Plan B"])("%s is a skill in .fic", async (skill) => {
    const table = openTable();
    await table.say(`.st ${skill}:60`);
    expect(await table.say(`.fic me:${skill}`, { dice: { d100: [42] } })).toContain("D100=42/60");
  });

  test("a count that looks like a value is refused in .fic", async () => {
    expect(await openTable().say(".fic me:b60")).toContain("看不懂“b60”");
  });

  test("bonus dice are refused where nothing is rolled", async () => {
    expect(await openTable().say(".fi npc:orc:60 两个奖励骰")).toContain("这里不掷骰");
  });
});

test.each(["2#", "２ ＃", "-rr 2"])("%s rolls twice in .ra, .check and .ri", async (word) => {
  expect(await openTable().say(`.ra ${word} 60`, { dice: { d100: [11, 72] } })).toMatch(/11\/60.*72\/60/s);
  const table = await d20Table();
  expect(await table.say(`.check ${word} +2`, { dice: { d20: [15, 9] } })).toMatch(/17.*11/s);
  await table.say(`.ri +2 ${word} orc`, { dice: { d20: [15, 9] } });
  expect(await table.say(".init")).toMatch(/orc1：17.*orc2：11/s);
});
