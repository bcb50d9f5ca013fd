import { expect, test } from "vitest";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { odds } from "../../src/odds/odds.ts";
import { answersOf } from "../../src/web/experiment/answers.ts";
import { estimatesPi, LESSONS, shareOfHeads } from "../../src/web/experiment/lessons.ts";
import { framesOf } from "../../src/web/experiment/pace.ts";
import { rawRollsCsv } from "../../src/web/experiment/raw-rolls.ts";
import { runTrials } from "../../src/web/experiment/run-trials.ts";
import { wholeNumber } from "../../src/web/widgets/whole-number.ts";
import { scriptedDice, seededDice } from "../support/dice.ts";

const lastReport = (expressions, trials, random) => [...runTrials({ expressions, trials }, random)].at(-1);

test("twelve tosses, worked by hand", () => {
  const dice = scriptedDice({ d2: [1, 1, 1, 2, 1, 2, 2, 1, 1, 2, 1, 1] });
  const [sample] = lastReport(["d2"], 12, dice.random).samples;
  expect(dice.unused()).toEqual([]);
  expect(sample.counts).toEqual([8, 4]);
  expect(sample.mean).toBeCloseTo(16 / 12, 12);
  expect(sample.runningMean[3]).toEqual([4, 1.25]);
  expect(sample.fit.statistic).toBeCloseTo(8 / 6, 12);
  expect(sample.fit.degreesOfFreedom).toBe(1);
  expect(sample.streaks.slice(0, 4)).toEqual([
    { times: 7, continued: 4 },
    { times: 3, continued: 1 },
    { times: 1, continued: 0 },
    { times: 0, continued: 0 },
  ]);
});

test("the test passes fair dice and catches a loaded one", () => {
  const fair = seededDice(1);
  const loaded = (sides) => (fair(20) === 1 ? sides : fair(sides));
  expect(lastReport(["3d6"], 5000, fair).samples[0].fit.pValue).toBeGreaterThan(0.05);
  expect(lastReport(["3d6"], 5000, loaded).samples[0].fit.pValue).toBeLessThan(1e-6);
});

test.each([[["d6!", "d100*d100"]], [["d10000*d10000"]], [["5#d20>=11", "4df"]]])(
  "every roll of %j is in a row",
  (expressions) => {
    const { samples } = lastReport(expressions, 2000, seededDice(2));
    for (const { counts, runningMean, mean } of samples) {
      expect(counts.reduce((sum, count) => sum + count)).toBe(2000);
      expect(runningMean.at(-1)[0]).toBe(2000);
      expect(runningMean.at(-1)[1] / mean).toBeCloseTo(1, 9);
    }
  },
);

test("nothing is rolled if any roll could fail", () => {
  const { faults } = lastReport(["d6", "d100^d100"], 10, scriptedDice().random);
  expect([...faults]).toEqual([["d100^d100", { code: "overflow", position: 4 }]]);
});

test("the raw rolls are numbered across batches, under headings that stay text", async () => {
  const batches = [Float64Array.of(-1, 2, -3, 4), Float64Array.of(-5, 6)];
  const [file] = rawRollsCsv({ counter: "roll", expressions: ["-d6", "max(d6,d6)"], batches });
  expect(await file.text()).toBe(`"roll","'-d6","max(d6,d6)"\r\n1,-1,2\r\n2,-3,4\r\n3,-5,6\r\n`);
});

test("the figures that the lessons quote are true", () => {
  const of = (lesson) => odds(LESSONS[lesson].expressions[0]);
  expect(of("coins").chanceOf(5)).toBeCloseTo(252 / 1024, 12);
  expect(of("sums").chanceOf(7)).toBeCloseTo(6 / 36, 12);
  expect(of("expectation").mean).toBeCloseTo(32.5, 12);
  expect(4 * of("pi").mean).toBeCloseTo(3.1016, 12);
});

test.each([
  ["d100^2+d100^2<=10000", true],
  ["D10000^2 + D10000^2 <= 10000^2", true],
  ["d100^2+d100^2<=5000", false],
  ["d100^2+d50^2<=10000", false],
  ["d20>=10", false],
])("%s estimates π: %s", (expression, expected) => {
  expect(estimatesPi(expression)).toBe(expected);
});

test.each([
  ["1,000,000", 1_000_000],
  [" １２ ", 12],
  ["−3", -3],
  ["1,5", undefined],
  ["1.5", undefined],
  ["1e3", undefined],
  ["", undefined],
  ["9".repeat(20), undefined],
])("%j is the number %s", (typed, number) => {
  expect(wholeNumber(typed)).toBe(number);
});

test("a watched run is reported from its first roll to its last, and loses none", () => {
  const reports = [...runTrials({ expressions: ["d6"], trials: 100, frames: framesOf(100) }, seededDice(1))];
  expect(reports.slice(0, 3).map(({ done }) => done)).toEqual([1, 2, 3]);
  expect(reports.flatMap(({ fresh }) => [...fresh])).toHaveLength(100);
});

test.each([
  ["coins", "2d2=1", 4, { d2: [1, 2, 1, 1, 2, 2, 2, 2] }, ["Exactly 1 head in 2", "25%", "In theory: 50%"]],
  ["sums", "3d6", 1, { d6: [1, 2, 3] }, ["Commonest total", "6", "In theory: 10 and 11"]],
  ["expectation", "if(d20>=10,100,-50)", 2, { d20: [10, 9] }, ["Points a turn, on average", "25", "In theory: 32.5"]],
  [
    "pi",
    "d100^2+d100^2<=10000",
    2,
    { d100: [1, 1, 99, 99] },
    [expect.any(String), "2.0000", expect.stringContaining("3.1016")],
  ],
  ["fallacy", "d2", 7, { d2: [1, 1, 1, 1, 1, 1, 2] }, [expect.any(String), "50%", "1 of 2 times. In theory: 50%"]],
])("the answer to %s is worked from the rolls", (lesson, expression, trials, script, answer) => {
  const progress = lastReport([expression], trials, scriptedDice(script).random);
  expect(answersOf(lesson, progress, voiceOf("en"))).toEqual([answer]);
});

test("a lesson gives no answer for dice that its question does not fit", () => {
  const progress = lastReport(["3d6"], 10, seededDice(1));
  for (const lesson of ["coins", "pi", "fallacy"]) expect(answersOf(lesson, progress, voiceOf("en"))).toEqual([]);
});

test.each(["d2", "d2=1"])("three heads in four tosses of %s are a share of 0.75", (coin) => {
  const [{ mean }] = lastReport([coin], 4, scriptedDice({ d2: [1, 2, 1, 1] }).random).samples;
  expect(shareOfHeads(mean)).toBe(0.75);
});
