import { expect, test } from "vitest";
import { parse, parseLeading } from "../../src/dice/parse.ts";
import { openTable } from "../support/table.ts";
import { attempt } from "./support.ts";

const NAMES = new Map([
  ["力量", "60"],
  ["db", "1d4"],
  ["fire", "8d6"],
  ["stats", "6#4d6kh3"],
  ["ping", "pong+1"],
  ["pong", "ping+1"],
  ["wide", Array(100).fill("long").join("+")],
  ["long", "1+1+1+1+1+1+1+1"],
]);
const CARD = { names: (name) => NAMES.get(name), isRoll: (name) => name === "fire" || name === "stats" };

test.each([
  ["d20 kick the door", "d20", "kick the door"],
  ["1d8 + 2 3号门", "1d8 + 2", "3号门"],
  ["1d6老鼠", "1d6", "老鼠"],
  ["1d6，老鼠", "1d6", "老鼠"],
  ["4d6 kh3 Strength", "4d6 kh3", "Strength"],
  ["1d20+5 >= 15 to hit", "1d20+5 >= 15", "to hit"],
  ["d20 adv sneak", "d20 adv", "sneak"],
  ["d20 advance", "d20", "advance"],
  ["d100 b2 侦查", "d100 b2", "侦查"],
  ["d100 bribe", "d100", "bribe"],
  ["d6 x marks the spot", "d6", "x marks the spot"],
  ["d6 x 2", "d6 x 2", ""],
  ["d20 Ｈｉｔ　2d6！", "d20", "Ｈｉｔ　2d6！"],
  ["d100《1984》", "d100", "《1984》"],
  ["d100 《死灵之书》3页", "d100", "《死灵之书》3页"],
  ["d100 《1984》3页", "d100", "《1984》3页"],
  ["d20 <@123>", "d20", "<@123>"],
  ["3# 侦查", "3#d", "侦查"],
  ["力量*5 推门", "力量*5", "推门"],
  ["1d6+db伤害", "1d6+db", "伤害"],
  ["db", "db", ""],
  ["fire at the orc", "fire", "at the orc"],
  ["力量", undefined, "力量"],
  ["dodge", undefined, "dodge"],
  ["3号门", undefined, "3号门"],
  ["hide-and-seek", undefined, "hide-and-seek"],
  ["【侦查】", undefined, "【侦查】"],
  ["", undefined, ""],
])("%s is the expression %s and the reason %s", (text, source, reason) => {
  const leading = parseLeading(text, CARD);
  expect([leading.notation?.source, leading.reason]).toEqual([source, reason]);
});

test.each([
  ["2d6+¦", "expectedTerm"],
  ["4d6kx¦", "expectedTerm"],
  ["¦[2d6]", "expectedTerm"],
  ["2d6¦zz", "unexpected"],
  ["2 ¦d6", "straySpace"],
  ["2d ¦6", "straySpace"],
  ["4d6 kh ¦3", "straySpace"],
  ["4d6+2 ¦kh3", "misplacedModifier"],
  ["1d8+5 ¦adv", "advantageNeedsOneD20"],
  ["¦敏捷*5", "unknownName"],
  ["d6+¦ping", "nameCycle"],
  ["d6+¦wide", "namesTooLarge"],
  ["1+¦stats", "misplacedRounds"],
  ["26#¦fire", "tooManyDice"],
])("%s is %s, and not a reason", (marked, code) => {
  const error = attempt(() => parseLeading(marked.replace("¦", ""), CARD));
  expect(error).toMatchObject({ code, position: marked.indexOf("¦") });
});

test("a long reason does not count towards the expression's length", () => {
  expect(parseLeading(`d6 ${"字".repeat(900)}`).reason).toHaveLength(900);
});

test("a bare d has the channel's faces, and d% has 100", () => {
  expect(parse("2d+d%", { defaultSides: 20 }).spelled).toBe("2d20+d%");
});

test.each([
  [".r3d6", { d6: [1, 2, 3] }, "= 6"],
  ["/R3D6", { d6: [1, 2, 3] }, "= 6"],
  ["。r 3d6", { d6: [1, 2, 3] }, "= 6"],
  ["．ｒ　３ｄ６×５", { d6: [1, 2, 3] }, "= 30"],
  [".r", { d100: [42] }, "D100 = 42"],
  [".rd20", { d20: [9] }, "d20 = 9"],
  [".radv+5", { d20: [9, 2] }, "= 14"],
  [".rdis", { d20: [9, 2] }, "= 2"],
  [".r1d6老鼠", { d6: [4] }, "1d6 = 4"],
])("%s rolls in chat", async (text, dice, ending) => {
  const reply = await openTable().say(text, { dice });
  expect(reply.slice(-ending.length)).toBe(ending);
});

test.each([".reply on", ".rules", ".random", "r 3d6"])("%s is not for this bot", async (text) => {
  expect(await openTable().say(text)).toBe("");
});

test("a broken expression rolls nothing, and shows where it broke", async () => {
  expect(await openTable().say(".r 2d6+")).toBe("缺少数字或骰子。\n第 5 个字符处：2d6+👉");
});
