import { expect, test } from "vitest";
import { roll } from "../../src/library.ts";
import { attempt, rollScripted } from "./support.ts";

test.each([
  ["1d20+7 adv", { d20: [3, 15] }, 22],
  ["1d20+2d6 with disadvantage", { d20: [3, 15], d6: [1, 2] }, 6],
  ["1d20+7 劣势>=11", { d20: [3, 15] }, 0],
  ["1d20+7 no advantage", { d20: [3] }, 10],
  ["b", { d10: [7, 2, 4] }, 24],
  ["p2+10", { d10: [7, 2, 9, 4] }, 104],
  ["d100 两个奖励骰", { d10: [7, 2, 1, 4] }, 14],
  ["d100懲罰骰", { d10: [7, 2, 4] }, 74],
  ["f+1", { d3: [1, 3, 3, 2] }, 2],
  ["4d6d1", { d6: [2, 6, 1, 5] }, 13],
  ["4d6 d2", { d6: [2, 6, 1, 5] }, 11],
  ["3d6d", { d6: [2, 6, 1] }, 8],
  ["2d6r1", { d6: [1, 3, 1, 4] }, 7],
  ["2d6rr1", { d6: [1, 3, 1, 4] }, 7],
  ["2d6ro1", { d6: [1, 3, 1] }, 4],
  ["2d6!3", { d6: [3, 6, 2] }, 11],
  ["d6!!5", { d6: [5, 5, 6] }, 16],
  ["d6 ie6", { d6: [6, 6, 1] }, 13],
  ["d6e5", { d6: [5, 6] }, 11],
  ["3d10 t7", { d10: [7, 6, 10] }, 2],
  ["3d10tl6", { d10: [7, 6, 10] }, 1],
  ["3d10cs>=6", { d10: [7, 6, 1] }, 2],
  ["4d10 f1 t8", { d10: [8, 1, 9, 5] }, 1],
  ["5+1d20t15", { d20: [12] }, 5],
  ["3d6mi2ma5", { d6: [1, 6, 3] }, 10],
  ["d6!max4", { d6: [6, 1] }, 5],
  ["d4**2==9", { d4: [3] }, 1],
  ["{1d8!,1d6!}kh1", { d8: [7], d6: [6, 2] }, 8],
  ["{d4,d6,d8}k2", { d4: [4], d6: [1], d8: [3] }, 7],
  ["{d4,d6,d8}dh", { d4: [4], d6: [1], d8: [3] }, 4],
  ["{d4,d6}", { d4: [4], d6: [1] }, 5],
  ["2+{d4,d6,d8}>2f1", { d4: [4], d6: [1], d8: [3] }, 3],
  ["(1d4)d6", { d4: [2], d6: [3, 5] }, 8],
  ["3d(2*6)kh", { d12: [3, 11, 5] }, 11],
  ["(d2)d(d4*2)!", { d2: [1], d4: [3], d6: [6, 2] }, 8],
  ["[[2d6+1]]*2", { d6: [1, 2] }, 8],
  ["floor(d8/2)", { d8: [7] }, 3],
  ["ceil(d8/3)", { d8: [7] }, 3],
  ["ceil(-d8/3)", { d8: [7] }, -2],
  ["round(d8/2)", { d8: [5] }, 3],
  ["round(-d8/2)", { d8: [5] }, -2],
  ["round(d8/-3)", { d8: [5] }, -2],
  ["floor(10-d8/2)", { d8: [5] }, 7],
  ["ceil(1+(d8/2))", { d8: [5] }, 4],
  ["ceil(floor(d8/2)/2)", { d8: [7] }, 2],
  ["abs(d4-d8)", { d4: [1], d8: [7] }, 6],
])("%s with %j totals %i", (notation, script, total) => {
  expect(rollScripted(notation, script).total).toBe(total);
});

test("each of several rolls has its own totals", () => {
  const rolled = rollScripted("1d20+5 adv; 2#1d8+3", { d20: [10, 4], d8: [2, 7] });
  expect(rolled).toMatchObject({ totals: [15, 5, 10], total: 30 });
  expect(rolled.text).toBe("1d20+5 adv = [10, (4)] + 5 = 15\n2#1d8+3\n#1 = [2] + 3 = 5\n#2 = [7] + 3 = 10");
});

test.each([
  ["1d8+3[slashing]+2d6[fire]", { d8: [4], d6: [5, 6] }, " = [4] + 3 + [5, 6] = 18\nslashing 7 · fire 11"],
  ["1d20+2[str]-d4[bane]", { d20: [9], d4: [3] }, " = [9] + 2 - [3] = 8\nstr 2 · bane -3"],
  ["d6[a]*2+d4[b]+d8[a]", { d6: [3], d4: [1], d8: [2] }, " = [3] × 2 + [1] + [2] = 9\na 8 · b 1"],
  ["(d6[a]+d4[b])/2", { d6: [3], d4: [2] }, " = ([3] + [2]) / 2 = 2"],
  ["3d6mi2ma5", { d6: [1, 6, 3] }, " = [1↑2, 6↓5, 3] = 10"],
  ["{d6,2d6+1,5}k2", { d6: [2, 3, 4] }, " = {(2), [3, 4] + 1 = 8, 5} = 13"],
  ["{d6,d8}>3", { d6: [4], d8: [3] }, " = {4✓, 3} = 1"],
  ["(1d4)d6", { d4: [2], d6: [3, 5] }, " = ([2])d6[3, 5] = 8"],
  ["ceil(2d6/2)", { d6: [3, 4] }, " = ceil([3, 4] / 2) = 4"],
])("%s shows its working", (notation, script, working) => {
  expect(rollScripted(notation, script).text).toBe(notation + working);
});

// The ¦ stands where the error must point.
test.each([
  ["4d6¦km2", "unknownModifier"],
  ["4d6 ¦irg2", "unknownModifier"],
  ["2d20¦cs", "unknownModifier"],
  ["2d6¦kill", "unexpected"],
  ["1+¦sqrt(4)", "unknownFunction"],
  ["4d6¦d4", "expectedOperator"],
  ["d20+d20+1 ¦adv", "advantageNeedsOneD20"],
  ["d20+1 adv ¦dis", "duplicateModifier"],
  ["4d6mi4¦ma3", "badClamp"],
  ["d6¦!!ma8", "clampOnMerged"],
  ["¦{4d6+3d8}kh1", "pooledDice"],
  ["¦{3d20+5}>21", "pooledDice"],
  ["{d6,d8}¦!", "misplacedModifier"],
  ["¦{d6,d8", "unclosedBracket"],
  ["¦ceil(d6/2/2)", "secondDivision"],
  ["¦round(d6/2+d6/2)", "secondDivision"],
  ["¦ceil(d6/2*3)", "buriedDivision"],
  ["¦abs(1,2)", "oneArgument"],
  ["ceil(d6¦/0)", "divisionByZero"],
  ["¦(d4-1)d6", "noDice"],
  ["¦(d300)d6", "tooManyDice"],
  ["¦d(d4-1)", "sidesOutOfRange"],
  ["¦d(d4)!", "endless"],
  ["150d6; ¦51d6", "tooManyDice"],
  [`${"d6;".repeat(10)}¦d6`, "tooManyRolls"],
])("%s is %s", (marked, code) => {
  const error = attempt(() => roll(marked.replace("¦", ""), { random: () => 1 }));
  expect(error).toMatchObject({ code, position: marked.indexOf("¦") });
});
