import { estimatedPercent, percent } from "../../odds/figures.ts";
import type { Odds } from "../../odds/result.ts";
import type { Row } from "../../odds/rows.ts";

export const MEASURES = ["exactly", "atLeast", "atMost"] as const;

export type Measure = (typeof MEASURES)[number];

export interface Chance {
  readonly value: number;
  /** 0% or 100% only if it is certain, and marked if it is an estimate. */
  readonly text: string;
}

/** The values that a measure counts at this row. */
export function rangeOf(measure: Measure, { low, high }: Row): Row {
  return { low: measure === "atMost" ? -Infinity : low, high: measure === "atLeast" ? Infinity : high };
}

export function chanceWithin(odds: Odds, row: Row): Chance {
  const { simulation, min, max } = odds;
  const whole = row.low <= min && row.high >= max;
  if (whole || row.high < min || row.low > max) return { value: Number(whole), text: percent(Number(whole)) };
  const value = shareWithin(odds, row);
  if (simulation === undefined) return { value, text: percent(value) };
  return { value, text: estimatedPercent(value, simulation.trials).replace(/^\d/, "≈$&") };
}

function shareWithin(odds: Odds, { low, high }: Row): number {
  if (low === high) return odds.chanceOf(low);
  if (low === -Infinity) return odds.atMost(high);
  if (high === Infinity) return odds.atLeast(low);
  // The far tail of open-ended dice is not listed, though it can come up.
  const unlisted = low > (odds.values[odds.values.length - 1] ?? 0) || high < (odds.values[0] ?? 0);
  return unlisted && odds.exact ? Number.MIN_VALUE : odds.chanceBetween(low, high);
}
