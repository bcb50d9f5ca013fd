import { expect, test } from "vitest";
import { odds } from "../../src/odds/odds.ts";

const DICE = 200;
const SIDES = 10_000;

function choose(n, k) {
  let ways = 1n;
  for (let taken = 1; taken <= k; taken++) ways = (ways * BigInt(n - k + taken)) / BigInt(taken);
  return ways;
}

/** De Moivre's formula in whole numbers, for exactly this total or for at most it. */
function closedForm(total, cumulative) {
  const order = cumulative ? DICE : DICE - 1;
  let ways = 0n;
  for (let over = 0; total - DICE - over * SIDES >= 0; over++)
    ways += (over % 2 === 0 ? 1n : -1n) * choose(DICE, over) * choose(total - DICE - over * SIDES + order, order);
  return Number((ways * 10n ** 300n) / BigInt(SIDES) ** BigInt(DICE)) / 1e300;
}

const largest = odds(`${DICE}d${SIDES}`);

test("200d10000 is exact, and each of its results has a chance above 0", () => {
  expect(largest).toMatchObject({ exact: true, min: 200, max: 2_000_000 });
  expect(largest.values.length).toBe(1_999_801);
  expect(largest.mean).toBeCloseTo(1_000_100, 5);
  expect(largest.variance / ((DICE * (SIDES ** 2 - 1)) / 12)).toBeCloseTo(1, 9);
  expect(largest.values.findIndex((value) => !(largest.chanceOf(value) > 0))).toBe(-1);
});

test.each([100_000, 500_000, 900_001, 1_000_100, 1_040_000, 1_700_000])(
  "its chances at %i agree with the closed form",
  (total) => {
    expect(largest.chanceOf(total) / closedForm(total, false)).toBeCloseTo(1, 9);
    expect(largest.atMost(total) / closedForm(total, true)).toBeCloseTo(1, 9);
    expect(largest.atLeast(2_000_200 - total) / closedForm(total, true)).toBeCloseTo(1, 9);
  },
);

test("it stays exact with a modifier or a target", () => {
  expect(odds("200d10000+5")).toMatchObject({ exact: true, max: 2_000_005 });
  expect(odds("(200d10000)<=900001").mean / closedForm(900_001, true)).toBeCloseTo(1, 9);
});
