import { expect, test } from "vitest";
import { chiSquareTest } from "../../src/odds/chi-square.ts";

const even = (counts) => {
  const expected = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  return counts.map((observed) => ({ observed, expected }));
};

test.each([
  { degreesOfFreedom: 1, statistic: 3.841459, pValue: 0.05 },
  { degreesOfFreedom: 1, statistic: 10.827566, pValue: 0.001 },
  { degreesOfFreedom: 2, statistic: 5.991465, pValue: 0.05 },
  { degreesOfFreedom: 5, statistic: 15.086272, pValue: 0.01 },
  { degreesOfFreedom: 19, statistic: 10.117013, pValue: 0.95 },
  { degreesOfFreedom: 99, statistic: 123.225221, pValue: 0.05 },
  { degreesOfFreedom: 1000, statistic: 1074.679449, pValue: 0.05 },
])("$statistic on $degreesOfFreedom degrees of freedom has p = $pValue", ({ degreesOfFreedom, statistic, pValue }) => {
  const gap = Math.sqrt(statistic * 5000);
  const counts = [10_000 + gap, 10_000 - gap, ...Array(degreesOfFreedom - 1).fill(10_000)];
  const fit = chiSquareTest(even(counts));
  expect(fit.degreesOfFreedom).toBe(degreesOfFreedom);
  expect(fit.statistic).toBeCloseTo(statistic, 6);
  expect(fit.pValue).toBeCloseTo(pValue, 6);
});

test("a perfect fit has p = 1, and a loaded die nearly 0", () => {
  expect(chiSquareTest(even([10, 10, 10, 10, 10, 10])).pValue).toBe(1);
  expect(chiSquareTest(even([0, 0, 0, 0, 0, 60])).pValue).toBeLessThan(1e-60);
});

test("thin cells join their neighbours, and a thin end joins the last group", () => {
  const fit = chiSquareTest(even([1, 2, 6, 3, 3]));
  expect(fit.degreesOfFreedom).toBe(1);
  expect(fit.statistic).toBeCloseTo((3 - 6) ** 2 / 6 + (12 - 9) ** 2 / 9, 12);
});

test("too few rolls give no verdict", () => {
  expect(chiSquareTest(even([1, 2, 1, 2, 1, 2]))).toBeUndefined();
  expect(chiSquareTest([])).toBeUndefined();
});
