import { sumBy } from "es-toolkit/math";
import { blank, NEARLY_ONE, type Series } from "./series.ts";

export const PERCENTILE = { low: 1, high: 100 };

/** Whatever the units die shows, the ten finished values that go with it are the ten decades of 1 to 100, in order. */
export function percentileSeries(bonus: number): Series {
  const tensDice = Math.abs(bonus) + 1;
  const series = blank(PERCENTILE);
  for (let decade = 0; decade < 10; decade++) {
    const worseDecades = bonus > 0 ? 9 - decade : decade;
    const chance = ((worseDecades + 1) / 10) ** tensDice - (worseDecades / 10) ** tensDice;
    series.chances.fill(chance / 10, decade * 10, decade * 10 + 10);
  }
  return series;
}

export interface Weighted<Value> {
  readonly value: Value;
  readonly chance: number;
}

/** Every roll of a d100 with bonus dice, or with penalty dice if `bonus` is negative. */
export function percentileRolls(bonus: number): Weighted<number>[] {
  return Array.from(percentileSeries(bonus).chances, (chance, index) => ({ value: index + 1, chance }));
}

/** The chance of the cases that pass. Rounding never makes it 1 while some case does not. */
export function chanceWhere<Value>(cases: readonly Weighted<Value>[], passes: (value: Value) => boolean): number {
  const passing = cases.filter(({ value }) => passes(value));
  const chance = sumBy(passing, (each) => each.chance);
  return passing.length === cases.length ? 1 : Math.min(chance, NEARLY_ONE);
}

/** The chances that at least one of several separate tries passes, and that all do. */
export function overTries(chance: number, tries: number): { readonly any: number; readonly all: number } {
  if (chance === 0 || chance === 1) return { any: chance, all: chance };
  return {
    any: Math.min(NEARLY_ONE, -Math.expm1(tries * Math.log1p(-chance))),
    all: Math.max(Number.MIN_VALUE, chance ** tries),
  };
}
