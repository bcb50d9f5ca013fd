import { expect, test } from "vitest";
import { explainDiceError } from "../../src/core/messages/dice.ts";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { DiceError, roll } from "../../src/library.ts";
import { attempt } from "./support.ts";

const lowest = () => 1;
const highest = (sides) => sides;

// The ¦ stands where the error must point.
test.each([
  ["¦", "empty"],
  ["¦  ", "empty"],
  ["2d6+¦", "expectedTerm"],
  ["¦*3", "expectedTerm"],
  ["(¦)", "expectedTerm"],
  ["4d6kx¦", "expectedTerm"],
  ["3#¦", "expectedTerm"],
  ["d20+5>=¦", "expectedTerm"],
  ["2d6¦z", "unexpected"],
  ["2d6 ¦door", "unexpected"],
  ["3c8¦k2", "unexpected"],
  ["2¦(d6)", "expectedOperator"],
  ["d4¦d6", "expectedOperator"],
  ["2d6 ¦3", "expectedOperator"],
  ["4d6r¦", "expectedCondition"],
  ["4d6ro¦", "expectedCondition"],
  ["4d6>=5f¦", "expectedCondition"],
  ["1+¦(2d6", "unclosedBracket"],
  ["¦max(1,2", "unclosedBracket"],
  ["2d6¦)", "unopenedBracket"],
  ["d6*1¦.5", "fraction"],
  ["1<d20¦<10", "chainedComparison"],
  ["1+¦min(d6)", "tooFewArguments"],
  ["¦if(1,2)", "ifArguments"],
  ["¦if(1,2,3,4)", "ifArguments"],
  ["1+¦0d6", "noDice"],
  ["¦201d6", "tooManyDice"],
  ["150d6+¦51d4", "tooManyDice"],
  ["100#2d6+¦d4", "tooManyDice"],
  ["100#adv+¦adv", "tooManyDice"],
  ["¦201a8", "tooManyDice"],
  ["¦201f", "tooManyDice"],
  ["d¦0", "sidesOutOfRange"],
  ["2d¦10001", "sidesOutOfRange"],
  ["3c8m¦0", "sidesOutOfRange"],
  ["¦0#d6", "roundsOutOfRange"],
  ["¦101#1", "roundsOutOfRange"],
  ["2#3¦#d6", "misplacedRounds"],
  ["d4¦#d6", "misplacedRounds"],
  ["d100¦b101", "tooManyBonusDice"],
  ["d100b¦p101", "tooManyBonusDice"],
  ["d20¦b", "bonusNeedsD100"],
  ["2d100¦p2", "bonusNeedsD100"],
  ["1d¦b2", "bonusNeedsD100"],
  ["2d20¦adv", "advantageNeedsOneDie"],
  ["4d6¦k0", "keepNone"],
  ["4d6¦kl0", "keepNone"],
  ["4d6kh3¦kl1", "duplicateModifier"],
  ["4d6kh3¦dl1", "duplicateModifier"],
  ["4d6r=1¦ro=2", "duplicateModifier"],
  ["4d6!>5¦!", "duplicateModifier"],
  ["4d6>2¦<5", "duplicateModifier"],
  ["4d6>2f=1¦f=2", "duplicateModifier"],
  ["4d6sa¦sd", "duplicateModifier"],
  ["d100b¦b", "duplicateModifier"],
  ["5a6k8¦k7", "duplicateModifier"],
  ["10d6¦f=1", "failureNeedsSuccess"],
  ["d6¦r<=6", "endless"],
  ["d1¦r=1", "endless"],
  ["d1¦!", "endless"],
  ["d6¦!!>0", "endless"],
  ["df¦!p>=-1", "endless"],
  ["5¦a1", "endless"],
  ["5¦c1", "endless"],
  ["d6+¦luck", "unknownName"],
  ["6¦/0", "divisionByZero"],
  ["6¦%(d6-1)", "divisionByZero"],
  ["2¦^-1", "negativeExponent"],
  ["¦9007199254740992", "overflow"],
  ["9007199254740991¦+d6", "overflow"],
  ["-9007199254740991¦-1", "overflow"],
  ["99999999¦*99999999", "overflow"],
  ["9¦^9^9", "overflow"],
  ["¦2#9007199254740991", "overflow"],
  ["（２ｄ６）＋¦", "expectedTerm"],
])("%s is %s", (marked, code) => {
  const source = marked.replace("¦", "");
  const error = attempt(() => roll(source, { random: lowest }));
  expect(error).toBeInstanceOf(DiceError);
  expect(error).toMatchObject({ code, position: marked.indexOf("¦"), source });
});

test.each([
  ["200d6", 200],
  ["100#2d6", 200],
  ["100d6+100d10000", 200],
  ["if(d2,199d6,199d8)", 199],
  ["d100b100", 11],
  [`${"1+".repeat(249)}11`, 260],
  [`${"(".repeat(249)}d6${")".repeat(249)}`, 1],
  [`${"-".repeat(498)}d6`, 1],
])("%s is just within the limits", (notation, total) => {
  expect(roll(notation, { random: lowest })).toMatchObject({ total, cutShort: false });
});

test("an expression of 501 characters is too long", () => {
  expect(attempt(() => roll(`${"1+".repeat(250)}1`))).toMatchObject({ code: "tooLong", position: 500 });
});

test.each([
  ["d6!", 6 * 2001],
  ["d6!!", 6 * 2001],
  ["d6!p", 6 + 5 * 2000],
  ["d6r=6", 6],
  ["1a8", 2001],
  ["1c8", 10 * 2001],
  ["2#d6!+d4!", 6 * 2001 + 4 + 6 + 4],
  ["21#d100b100", 2100],
])("%s stops after 2,000 extra dice, and says so", (notation, total) => {
  const rolled = roll(notation, { random: highest });
  expect(rolled).toMatchObject({ total, cutShort: true });
  expect(rolled.text).toContain("limit of 2000 extra dice");
});

test("exactly 2,000 extra dice are allowed", () => {
  expect(roll("20#d100b100", { random: highest }).cutShort).toBe(false);
});

test.each([0, 7, 1.5, Number.NaN, undefined, "3"])("a random source that gives %s is refused", (face) => {
  expect(attempt(() => roll("1+d6", { random: () => face }))).toMatchObject({ code: "badRandom", position: 2 });
});

test.each([undefined, null, 6, {}])("%s in place of a text is a DiceError", (notation) => {
  expect(attempt(() => roll(notation))).toBeInstanceOf(DiceError);
});

test("an error names its cause and points into the expression", () => {
  const error = attempt(() => roll("4d6kh3kl1"));
  expect(explainDiceError(error, voiceOf("en"))).toBe(
    "These dice already have a modifier of this kind.\nAt character 7: 4d6kh3👉kl1",
  );
  expect(explainDiceError(error, voiceOf("zh-CN"))).toBe("这组骰子已经有同类的修饰了。\n第 7 个字符处：4d6kh3👉kl1");
});
