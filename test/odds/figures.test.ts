import { expect, test } from "vitest";
import { DiceError, odds } from "../../src/library.ts";
import { estimatedPercent, figure, percent } from "../../src/odds/figures.ts";
import { rowsOf } from "../../src/odds/rows.ts";
import { attempt } from "../dice/support.ts";
import { seededDice } from "../support/dice.ts";

function expectNear(actual, expected, digits = 10) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(Math.abs(expected) * 10 ** -digits);
}

test.each([
  ["3d6", 10.5, 8.75, 3, 18],
  ["3d12+5", 24.5, 35.75, 8, 41],
  ["4df", 0, 8 / 3, -4, 4],
  ["4df*1000000000000", 0, (8 / 3) * 1e24, -4e12, 4e12],
  ["d6+9000000000000000-9000000000000000", 3.5, 35 / 12, 1, 6],
  ["d6-d6", 0, 35 / 6, -5, 5],
  ["2*d6", 7, 35 / 3, 2, 12],
  ["3#d6*2", 21, 35, 6, 36],
  ["if(d20>=10,100,-50)", 32.5, 5568.75, -50, 100],
  ["d100^2+d100^2<=10000", 0.7754, 0.7754 * 0.2246, 0, 1],
  ["d6r=6", 3, 2, 1, 5],
  ["d6!", 4.2, 10.64, 1, Infinity],
  ["-d6!!", -4.2, 10.64, -Infinity, -1],
  ["d6!p", 4, 8, 1, Infinity],
  ["d6!*1000000000", 4.2e9, 10.64e18, 1e9, Infinity],
  ["50d6!", 210, 532, 50, Infinity],
  ["d2!", 3, 8, 1, Infinity],
  ["min(d6!,3)", 2.5, 7 / 12, 1, 3],
  ["1a10k10", 1 / 9, 10 / 81, 0, Infinity],
  ["200d100", 10_100, 166_650, 200, 20_000],
  ["200d1000", 100_100, 16_666_650, 200, 200_000],
])("%s has mean %d, variance %d and range %d to %d", (text, mean, variance, min, max) => {
  const result = odds(text);
  expect(result).toMatchObject({ exact: true, min, max });
  expectNear(result.mean, mean);
  expectNear(result.variance, variance);
});

test.each([
  ["2d6", 7, 1 / 6],
  ["10d2=1", 5, 0.246_093_75],
  ["1d20+5>=15", 1, 0.55],
  ["4d6kh3", 18, 21 / 1296],
  ["100d6", 600, 6 ** -100],
  ["100d6kl1", 6, 6 ** -100],
  ["(100d6)>=599", 1, 101 * 6 ** -100],
  ["d6!", 61, 6 ** -11],
  ["d100b", 100, 1 / 1000],
  ["d100p100", 1, 1e-102],
  ["2c10", 0, 1 / 100],
  ["2c10", 9, 17 / 100],
  ["d6!", 6, 0],
  ["d500*d500", 12, 6 / 250_000],
  ["2*d6", 7, 0],
  ["d6", 2.5, 0],
  ["d6", Number.NaN, 0],
  ["5d1", 5, 1],
])("%s is %d with chance %d", (text, value, chance) => {
  expectNear(odds(text).chanceOf(value), chance);
});

/** The ways to roll each total above the lowest, in whole numbers. */
function waysToRoll(count, sides) {
  let ways = [1n];
  for (let die = 0; die < count; die++) {
    const before = ways;
    let window = 0n;
    ways = Array.from({ length: before.length + sides - 1 }, (_, total) => {
      window += (before[total] ?? 0n) - (before[total - sides] ?? 0n);
      return window;
    });
  }
  return ways;
}

test.each([
  [200, 2],
  [200, 6],
  [200, 100],
  [7, 10_000],
])("every total of %id%i keeps its digits, far into the tails", (count, sides) => {
  const result = odds(`${count}d${sides}`);
  const all = BigInt(sides) ** BigInt(count);
  const strays = waysToRoll(count, sides).filter((ways, offset) => {
    const chance = Number((ways << 1000n) / all) / 2 ** 1000;
    const found = result.chanceOf(count + offset);
    return chance < 1e-270 ? !(found > 0 && found < 1e-269) : !(Math.abs(found / chance - 1) < 1e-9);
  });
  expect(strays).toHaveLength(0);
});

test.each(["(200d100)>200", "(200d100)=20000", "(d6!)>1000", "(d6!!)<1000", "(200d100kh1)>1", "(3c10)>=900"])(
  "%s is neither certain nor impossible",
  (text) => {
    const result = odds(text);
    expect(result).toMatchObject({ exact: true, min: 0, max: 1 });
    for (const chance of [result.chanceOf(0), result.chanceOf(1)]) expect(chance > 0 && chance < 1).toBe(true);
  },
);

test.each([
  ["d6/(d2-1)", "divisionByZero", 2],
  ["1%(200d100-200)", "divisionByZero", 1],
  ["1/(d6!-1001)", "divisionByZero", 1],
  ["1/(200d10000-200)", "divisionByZero", 1],
  ["2^df", "negativeExponent", 1],
  ["d10000^5", "overflow", 6],
  ["2^d6!", "overflow", 1],
  ["(200d10000)^3", "overflow", 11],
  ["2d6+", "expectedTerm", 4],
])("%s can fail, however seldom, and so has no odds", (text, code, position) => {
  const error = attempt(() => odds(text));
  expect(error).toBeInstanceOf(DiceError);
  expect(error).toMatchObject({ code, position });
});

test.each(["6/(2*d6-7)", "if(d6>6,1/0,1)", "6/(d6r=3-3)"])("%s only looks as if it could fail", (text) => {
  expect(odds(text).exact).toBe(true);
});

test.each([
  ["200d10000", 1_000_100, 200, 2e6],
  ["d10000*d10000*d10000", 5000.5 ** 3, 1, 1e12],
])("%s is simulated, with true bounds and an interval round its mean", (text, mean, min, max) => {
  const result = odds(text, { budget: 5_000_000, random: seededDice(1) });
  expect(result).toMatchObject({ exact: false, min, max, simulation: { reason: "budget" } });
  expect(result.simulation.meanInterval.low).toBeLessThan(mean);
  expect(result.simulation.meanInterval.high).toBeGreaterThan(mean);
});

test("dice that reach the limit on extra dice are simulated with that limit", () => {
  const result = odds("200d100!>1>0", { budget: 0, random: seededDice(1) });
  expect(result).toMatchObject({ exact: false, mean: 2200, simulation: { reason: "extraDice" } });
});

test("about 95 in 100 intervals hold the true mean", () => {
  const random = seededDice(1);
  const intervals = Array.from({ length: 400 }, () => odds("3d6", { budget: 0, random }).simulation.meanInterval);
  const held = intervals.filter(({ low, high }) => low <= 10.5 && high >= 10.5).length;
  expect(Math.abs(held - 380)).toBeLessThan(14);
});

test.each(["d20", "d21", "d100", "d50*2", "100d6", "d6!", "-3d6!", "d20*d20", "if(d100=1,1000000,d30)", "2^d40"])(
  "the chart of %s has at most 20 rows, which hold every roll once",
  (text) => {
    const result = odds(text);
    const rows = rowsOf(result);
    expect(rows.length).toBeLessThanOrEqual(20);
    expectNear(
      rows.reduce((sum, { low, high }) => sum + result.chanceBetween(low, high), 0),
      1,
    );
  },
);

test.each([
  [0, "0%"],
  [Number.MIN_VALUE, "<0.0001%"],
  [1 / 1296, "0.077%"],
  [1 / 6, "16.67%"],
  [0.55, "55%"],
  [0.999_94, "99.99%"],
  [0.999_95, ">99.99%"],
  [1 - 1e-16, ">99.99%"],
  [1, "100%"],
])("a chance of %d reads %s", (chance, text) => {
  expect(percent(chance)).toBe(text);
});

test("every chance that ends in half a hundredth of a percent rounds up", () => {
  for (let hundredths = 10; hundredths < 9999; hundredths++) {
    expect(percent((2 * hundredths + 1) / 20_000)).toBe(`${(hundredths + 1) / 100}%`);
  }
});

test("so do the ties of small chances and of means", () => {
  expect([0.000_145, 0.000_001].map(percent)).toEqual(["0.015%", "0.0001%"]);
  expect([1.005, -1.005, 7.175, 0.100_05, 1e15].map(figure)).toEqual([
    "1.01",
    "-1.01",
    "7.18",
    "0.1001",
    "1000000000000000",
  ]);
  expect(figure(odds("d20adv").mean)).toBe("13.83");
  expect(figure(odds("d20dis").mean)).toBe("7.18");
});

test("trials never show that something is impossible or certain", () => {
  expect([estimatedPercent(0, 100), estimatedPercent(1, 100)]).toEqual(["<3.7%", ">96.3%"]);
});

test("a mean reads 0 only if it is", () => {
  expect([0, 1e-40, 0.012_346, 12.244_6].map(figure)).toEqual(["0", "≈0", "0.01235", "12.24"]);
});
