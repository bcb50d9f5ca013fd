import fc from "fast-check";
import { expect, test } from "vitest";
import { odds } from "../../src/odds/odds.ts";
import { binsOf } from "../../src/web/odds/bins.ts";
import { outcomesCsv } from "../../src/web/odds/outcomes-csv.ts";
import { survey } from "../../src/web/odds/survey.ts";

function surveyOf(expressions, measure = "exactly", target = undefined) {
  return [...survey({ expressions, measure, target })][0];
}

const SHAPES = [
  ...["7", "d6", "3d6", "4df", "d6!", "-d6!", "d50*2", "d100*7+3", "10^d6", "d1000", "100d6", "d100*d100"],
  ...["d2*1000+d6", "d4!*3+1", "if(d20>=10,100,-50)", "(d300-150)*60000000000000"],
];

test("whatever is overlaid, the rows hold each value once and each series adds up to 1", () => {
  const overlays = fc.uniqueArray(fc.constantFrom(...SHAPES), { minLength: 1, maxLength: 3 });
  const holds = (expressions) => {
    const { rows, series } = surveyOf(expressions);
    expect(rows.length).toBeLessThanOrEqual(223);
    expect(rows.every((row, index) => index === 0 || row.low > rows[index - 1].high)).toBe(true);
    expect(series).toHaveLength(expressions.length);
    for (const { chances } of series) expect(chances.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(1, 11);
  };
  fc.assert(fc.property(overlays, holds), { seed: 1, numRuns: 150 });
});

test.each([
  { expression: "d3*2", lows: [2, 4, 6] },
  { expression: "d2*d3", lows: [1, 2, 3, 4, 5, 6] },
  { expression: "10^d5", lows: [10, 100, 1000, 10_000, 100_000] },
  { expression: "if(d20>=10,100,-50)", lows: [-50, 100] },
])("$expression has a bar at each of $lows", ({ expression, lows }) => {
  expect(binsOf([odds(expression)])).toEqual(lows.map((low) => ({ low, high: low })));
});

test.each([
  ["2d6", "exactly", 7, "16.67%"],
  ["2d6", "atLeast", 10, "16.67%"],
  ["2d6", "atMost", 3, "8.33%"],
  ["2d6", "atLeast", 2, "100%"],
  ["2d6", "atLeast", 13, "0%"],
  ["d6!", "exactly", 6, "0%"],
  ["d6!", "exactly", 601, "<0.0001%"],
  ["d6!", "atMost", 601, ">99.99%"],
  ["d1000", "atMost", 333, "33.3%"],
])("%s, %s %i, is %s", (expression, measure, target, text) => {
  expect(surveyOf([expression], measure, target).series[0].atTarget.text).toBe(text);
});

test("a simulation marks its estimates, never says 0% of what can happen, and holds still between views", () => {
  const at = (measure, target) => surveyOf(["d10000*d10000"], measure, target).series[0];
  expect(at("atMost", 25_000_000).atTarget.text).toMatch(/^≈(59|60|58)/);
  expect(at("exactly", 10_007).atTarget.text).toMatch(/^</);
  expect(at("exactly", 0).atTarget.text).toBe("0%");
  expect(at("atLeast", 5).mean).toBe(at("atMost", 5).mean);
});

test("an expression that can fail is named, and the others keep their places", () => {
  const { series, faults, versus } = surveyOf(["", "d6/(d2-1)", "d4"]);
  expect(series.map(({ index }) => index)).toEqual([2]);
  expect(faults).toEqual([undefined, { code: "divisionByZero", position: 2 }, undefined]);
  expect(versus).toBeUndefined();
});

test("comparisons have success and failure, whatever the measure and the target", async () => {
  const { rows, series, versus, compares } = surveyOf(["1d20+5>=15", "d20>=20"], "atLeast", 15);
  expect([compares, rows.length, versus]).toEqual([true, 2, undefined]);
  expect(series.map(({ chances, atTarget }) => [...chances.map(({ text }) => text), atTarget])).toEqual([
    ["55%", "45%", undefined],
    ["5%", "95%", undefined],
  ]);
  const [file] = outcomesCsv({ expressions: ["d4>=4"], columns: [], outcomes: ["no", "yes"] });
  expect(await file.text()).toMatch(/"no",0.75,.*"yes",0.25,/s);
});

test("a comparison beside a total stays off its chart", () => {
  const { rows, series, versus } = surveyOf(["d20>=10", "d4+4"]);
  expect([rows.map(({ low }) => low), series[0].chances, versus]).toEqual([[5, 6, 7, 8], [], undefined]);
});
