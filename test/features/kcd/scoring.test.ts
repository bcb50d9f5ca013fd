import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { solve, TABLE_PATH, tableSource } from "../../../scripts/kcd-hints.ts";
import { HINTS } from "../../../src/features/kcd/rules/hint-table.ts";
import { appraise, choicesOf, facesAt, isBust } from "../../../src/features/kcd/rules/scoring.ts";

const facesOf = (digits) => [...digits].map(Number);

function rollsOf(hand) {
  return Array.from({ length: 6 ** hand }, (_, code) =>
    facesOf(code.toString(6).padStart(hand, "0")).map((digit) => digit + 1),
  );
}

/** Every combination that scores, as sorted digits. */
const COMBINATIONS = new Map([
  ["1", 100],
  ["5", 50],
  ["123456", 1500],
]);
for (let face = 1; face <= 6; face++) {
  for (const [count, times] of [
    [3, 1],
    [4, 2],
    [5, 4],
    [6, 8],
  ]) {
    COMBINATIONS.set(String(face).repeat(count), (face === 1 ? 1000 : face * 100) * times);
  }
  for (let second = face + 1; second <= 6; second++) {
    for (let third = second + 1; third <= 6; third++) {
      COMBINATIONS.set(`${face}${face}${second}${second}${third}${third}`, 1500);
    }
  }
}

const readings = new Map([["", 0]]);

/** The best way to cut sorted digits into combinations with none left over, by trying them all. */
function bestReading(digits) {
  if (!readings.has(digits)) {
    const totals = [...COMBINATIONS]
      .filter(([combination]) => digits.startsWith(combination))
      .map(([combination, score]) => score + bestReading(digits.slice(combination.length)));
    readings.set(digits, Math.max(-Infinity, ...totals));
  }
  return readings.get(digits);
}

test.each([
  ["1", 100],
  ["5", 50],
  ["1155", 300],
  ["111", 1000],
  ["222", 200],
  ["555", 500],
  ["1111", 2000],
  ["44444", 1600],
  ["111111", 8000],
  ["666666", 4800],
  ["654321", 1500],
  ["232344", 1500],
  ["115533", 1500],
  ["222333", 500],
  ["222255", 500],
  ["111155", 2100],
  ["13533", 450],
])("%s scores %i", (digits, score) => {
  expect(appraise(facesOf(digits))).toEqual({ score, idle: [] });
});

test.each([
  ["12", [2]],
  ["222233", [3]],
  ["12345", [2, 3, 4]],
  ["2233", [2, 3]],
])("%s holds faces that do not score", (digits, idle) => {
  expect(appraise(facesOf(digits)).idle).toEqual(idle);
});

describe.each([
  [1, 2, 3],
  [2, 4, 9],
  [3, 5, 18],
  [4, 17, 108],
  [5, 25, 324],
  [6, 5, 216],
])("every roll of %i dice", (hand, numerator, denominator) => {
  const rolls = rollsOf(hand);

  test(`busts ${numerator} times in ${denominator}`, () => {
    expect(rolls.filter(isBust).length * denominator).toBe(numerator * 6 ** hand);
    expect(HINTS.get(hand).bust).toBeCloseTo(numerator / denominator, 14);
  });

  test("scores its best reading, or cannot be kept whole", () => {
    const wrong = rolls.filter((roll) => {
      const { score, idle } = appraise(roll);
      return (idle.length > 0 ? -Infinity : score) !== bestReading(roll.toSorted().join(""));
    });
    expect(wrong).toEqual([]);
  });

  test("offers each outcome once, best first, and few enough for a menu", () => {
    for (const roll of rolls.filter((faces) => String(faces) === String(faces.toSorted()))) {
      const choices = choicesOf(roll);
      const subsets = roll.reduce((all, face) => all.flatMap((digits) => [digits, digits + face]), [""]).slice(1);
      const legal = subsets.filter((digits) => bestReading(digits) > 0);
      const outcomes = new Set(legal.map((digits) => `${bestReading(digits)}/${digits.length}`));
      expect(choices.map(({ score, positions }) => `${score}/${positions.length}`).sort()).toEqual(
        [...outcomes].sort(),
      );
      expect(choices.map(({ positions }) => bestReading(facesAt(roll, positions).join("")))).toEqual(
        choices.map(({ score }) => score).sort((a, b) => b - a),
      );
      expect(choices.length === 0).toBe(isBust(roll));
      expect(choices.length).toBeLessThanOrEqual(25);
    }
  });
});

describe("the best play for a turn", () => {
  const solution = solve();

  test("expects 582.3172", () => {
    expect(solution.expectedTurn).toBeCloseTo(582.3172, 4);
  });

  test("banks from a threshold for each hand", () => {
    expect(solution.hands.map(({ bankFrom }) => bankFrom)).toEqual([350, 250, 450, 1050, 3100, 17_750]);
  });

  test("is what the hint table holds; if not, run npx tsx scripts/kcd-hints.ts", () => {
    expect(readFileSync(TABLE_PATH, "utf8")).toBe(tableSource(solution));
  });
});
