import { chanceInterval } from "./result.ts";

const SMALLEST_PERCENT = 0.0001;

/** Never 0% or 100%, unless it is. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  const value = chance * 100;
  if (value < SMALLEST_PERCENT) return `<${SMALLEST_PERCENT}%`;
  if (value >= 99.995) return ">99.99%";
  return `${Number(value < 0.1 ? value.toPrecision(2) : value.toFixed(2))}%`;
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
  return String(Number(Math.abs(value) < 1 ? value.toPrecision(4) : value.toFixed(2)));
}
