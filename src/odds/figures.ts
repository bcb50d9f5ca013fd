import { chanceInterval } from "./result.ts";

const SMALLEST_PERCENT = 0.0001;

/** More than a float's error, and less than any digit shown. */
const PAST_A_TIE = 1 + 1e-12;

/** A half rounds away from zero, though the float for 0.575 lies just short of it. */
export function toDecimals(value: number, places: number): number {
  // In a large value the nudge would itself reach the digits shown.
  return Number((Math.abs(value) < 1e6 ? value * PAST_A_TIE : value).toFixed(places));
}

function toDigits(value: number, digits: number): number {
  return Number((value * PAST_A_TIE).toPrecision(digits));
}

/** Never 0% or 100%, unless it is. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  const value = chance * 100;
  if (value * PAST_A_TIE < SMALLEST_PERCENT) return `<${SMALLEST_PERCENT}%`;
  const shown = value < 0.1 ? toDigits(value, 2) : toDecimals(value, 2);
  return shown >= 100 ? ">99.99%" : `${shown}%`;
}

/** A chance judged from its share of the trials. What never came up, or always did, is given as a bound. */
export function estimatedPercent(share: number, trials: number): string {
  if (share > 0 && share < 1) return percent(share);
  const { low, high } = chanceInterval(share, trials);
  return share === 0 ? `<${Math.ceil(high * 10_000) / 100}%` : `>${Math.floor(low * 10_000) / 100}%`;
}

/** Two decimals, or four digits of a value below 1. Never 0, unless it is. */
export function figure(value: number): string {
  if (value !== 0 && Math.abs(value) < 1e-6) return "≈0";
  return String(Math.abs(value) < 1 ? toDigits(value, 4) : toDecimals(value, 2));
}
