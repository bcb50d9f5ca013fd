import fc from "fast-check";
import { expect, test } from "vitest";
import { judgeTask, numberNeeded } from "../../../src/systems/percentile/rules/difficulty.ts";
import { HOUSE_RULES } from "../../../src/systems/percentile/rules/house-rule.ts";
import { isSuccess, judge } from "../../../src/systems/percentile/rules/judge.ts";
import { applySteps, parseSteps, showSteps } from "../../../src/systems/percentile/rules/steps.ts";

/** All hundred rolls, as the last roll of each run of one level. */
function runs(level) {
  const rolls = Array.from({ length: 100 }, (_, index) => index + 1);
  return rolls
    .filter((roll) => roll === 100 || level(roll) !== level(roll + 1))
    .map((roll) => `${level(roll)} ${roll}`)
    .join(", ");
}

test.each([
  ["C0", 0, "critical 1, failure 95, fumble 100"],
  ["C0", 49, "critical 1, extreme 9, hard 24, success 49, failure 95, fumble 100"],
  ["C0", 50, "critical 1, extreme 10, hard 25, success 50, failure 99, fumble 100"],
  ["C0", 120, "critical 1, extreme 24, hard 60, success 99, fumble 100"],
  ["C1", 49, "critical 1, extreme 9, hard 24, success 49, failure 95, fumble 100"],
  ["C1", 50, "critical 5, extreme 10, hard 25, success 50, failure 99, fumble 100"],
  ["C1", 100, "critical 5, extreme 20, hard 50, success 99, fumble 100"],
  ["C2", 0, "critical 1, failure 95, fumble 100"],
  ["C2", 3, "critical 3, failure 95, fumble 100"],
  ["C2", 6, "critical 5, success 6, failure 95, fumble 100"],
  ["C2", 70, "critical 5, extreme 14, hard 35, success 70, failure 95, fumble 100"],
  ["C2", 97, "critical 5, extreme 19, hard 48, success 97, fumble 100"],
  ["C2", 100, "critical 5, extreme 20, hard 50, success 99, fumble 100"],
  ["C3", 0, "critical 5, failure 95, fumble 100"],
  ["C3", 99, "critical 5, extreme 19, hard 49, success 95, fumble 100"],
  ["C4", 9, "extreme 1, hard 4, success 9, failure 95, fumble 100"],
  ["C4", 10, "critical 1, extreme 2, hard 5, success 10, failure 96, fumble 100"],
  ["C4", 29, "critical 2, extreme 5, hard 14, success 29, failure 97, fumble 100"],
  ["C4", 39, "critical 3, extreme 7, hard 19, success 39, failure 98, fumble 100"],
  ["C4", 40, "critical 4, extreme 8, hard 20, success 40, failure 99, fumble 100"],
  ["C4", 50, "critical 5, extreme 10, hard 25, success 50, failure 99, fumble 100"],
  ["C4", 100, "critical 5, extreme 20, hard 50, success 99, fumble 100"],
  ["C5", 4, "hard 2, success 4, failure 95, fumble 100"],
  ["C5", 5, "critical 1, hard 2, success 5, failure 95, fumble 100"],
  ["C5", 9, "critical 1, hard 4, success 9, failure 95, fumble 100"],
  ["C5", 10, "critical 2, hard 5, success 10, failure 95, fumble 100"],
  ["C5", 49, "critical 2, extreme 9, hard 24, success 49, failure 95, fumble 100"],
  ["C5", 50, "critical 2, extreme 10, hard 25, success 50, failure 98, fumble 100"],
  ["C5", 99, "critical 2, extreme 19, hard 49, success 98, fumble 100"],
  ["BRP", 0, "special 1, failure 95, fumble 100"],
  ["BRP", 20, "special 4, success 20, failure 95, fumble 100"],
  ["BRP", 21, "special 4, success 21, failure 96, fumble 100"],
  ["BRP", 40, "special 8, success 40, failure 96, fumble 100"],
  ["BRP", 41, "special 8, success 41, failure 97, fumble 100"],
  ["BRP", 60, "special 12, success 60, failure 97, fumble 100"],
  ["BRP", 61, "special 12, success 61, failure 98, fumble 100"],
  ["BRP", 80, "special 16, success 80, failure 98, fumble 100"],
  ["BRP", 81, "special 16, success 81, failure 99, fumble 100"],
  ["BRP", 99, "special 19, success 95, failure 99, fumble 100"],
])("%s at %i", (rule, target, expected) => {
  expect(runs((roll) => judge(roll, target, rule))).toBe(expected);
});

test.each([
  [1, 0, "failure"],
  [1, 1, "critical"],
  [2, 50, "success"],
  [44, 44, "critical"],
  [44, 43, "fumble"],
  [45, 45, "success"],
  [46, 45, "failure"],
  [98, 45, "failure"],
  [99, 99, "critical"],
  [99, 98, "fumble"],
  [100, 120, "fumble"],
])("DG: %i against %i is %s", (roll, target, level) => {
  expect(judge(roll, target, "DG")).toBe(level);
});

test.each([
  ["hard", 40, "critical 1, extreme 16, hard 40, failure 95, fumble 100"],
  ["extreme", 16, "critical 1, extreme 16, failure 95, fumble 100"],
  ["criticalOnly", 1, "critical 1, failure 95, fumble 100"],
  ["unlessFumble", 99, "critical 1, extreme 16, hard 40, success 99, fumble 100"],
  ["certain", 100, "critical 1, extreme 16, hard 40, success 100"],
  ["impossible", 0, "failure 95, fumble 100"],
])("a skill of 80 under C0, asked at %s, needs %i", (difficulty, needed, expected) => {
  const task = { value: 80, difficulty };
  expect(numberNeeded(task, "C0")).toBe(needed);
  expect(runs((roll) => judgeTask(roll, task, "C0"))).toBe(expected);
});

test("a higher skill or an easier task never turns a pass into a miss", () => {
  const inputs = [fc.integer({ min: 1, max: 100 }), fc.nat(130), fc.constantFrom(...HOUSE_RULES)];
  const property = fc.property(...inputs, (roll, value, rule) => {
    const passes = [
      { value, difficulty: "extreme" },
      { value, difficulty: "hard" },
      { value, difficulty: "regular" },
      { value: value + 1, difficulty: "regular" },
    ].map((task) => Number(isSuccess(judgeTask(roll, task, rule))));
    expect(passes).toEqual(passes.toSorted());
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  ["+20/4", 20, "(60+20)÷4"],
  ["/7*7", 56, "60÷7×7"],
  [" - 10 x 2 + 1", 101, "(60-10)×2+1"],
  ["-61/2", -1, "(60-61)÷2"],
  ["/0", undefined, "60÷0"],
])("60%s goes left to right", (text, value, shown) => {
  expect(applySteps(60, parseSteps(text))).toBe(value);
  expect(showSteps(60, parseSteps(text))).toBe(shown);
});
