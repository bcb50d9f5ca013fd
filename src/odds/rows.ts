import { gcd } from "./reach.ts";
import type { Odds } from "./result.ts";

/** The values of one bar. An end row that gathers a thin tail runs to infinity. */
export interface Row {
  readonly low: number;
  readonly high: number;
}

const MAX_ROWS = 20;
/** A tail this unlikely is gathered into the end row, so that the rows go where the chances are. */
const THIN_TAIL = 0.0005;
/** So is one this unlikely, if that lets every other value have a row of its own. */
const THICKER_TAIL = 0.005;

/** At most 20 rows in rising order. Together they hold every value, and none is empty. */
export function rowsOf(odds: Odds): Row[] {
  const { values } = odds;
  const count = values.length;
  const rows = count <= MAX_ROWS ? singles(values, 0, count - 1) : centralRows(odds);
  // A simulation's rows hold only what came up, which says nothing of the values beyond.
  const lowest = odds.exact ? odds.min : (values[0] ?? 0);
  const highest = odds.exact ? odds.max : (values[count - 1] ?? 0);
  return rows.map(({ low, high }, index) => ({
    low: index === 0 && lowest < low ? -Infinity : low,
    high: index === rows.length - 1 && highest > high ? Infinity : high,
  }));
}

function centralRows(odds: Odds): Row[] {
  const centre = (tail: number): [number, number] => [firstBeyond(odds, tail), firstBeyond(odds, 1 - tail)];
  const fitting = [THIN_TAIL, THICKER_TAIL].map(centre).find(([first, last]) => last - first < MAX_ROWS);
  return fitting === undefined ? buckets(odds, ...centre(THIN_TAIL)) : singles(odds.values, ...fitting);
}

/** The index of the first value by which this much of the chance has been passed. */
export function firstBeyond(odds: Odds, chance: number): number {
  let low = 0;
  let high = odds.values.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (odds.atMost(odds.values[middle] ?? 0) < chance) low = middle + 1;
    else high = middle;
  }
  return low;
}

function singles(values: ArrayLike<number>, first: number, last: number): Row[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => {
    const value = values[first + offset] ?? 0;
    return { low: value, high: value };
  });
}

/** Each spans the same number of steps. Otherwise the even numbers of `d50*2` would draw a saw. */
function buckets(odds: Odds, first: number, last: number): Row[] {
  const { values } = odds;
  const start = values[first] ?? 0;
  const end = values[last] ?? 0;
  let step = 0;
  for (let index = first; index <= last && step !== 1; index++) step = gcd((values[index] ?? 0) - start, step);
  const width = step * Math.ceil(((end - start) / step + 1) / MAX_ROWS);
  const rows: Row[] = [];
  for (let low = start; low <= end; low += width) {
    rows.push({ low, high: Math.min(low + (width - step), values[values.length - 1] ?? 0) });
  }
  return rows.filter(({ low, high }) => odds.chanceBetween(low, high) > 0);
}
