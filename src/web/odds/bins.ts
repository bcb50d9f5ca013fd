import { gcd } from "../../odds/reach.ts";
import type { Odds } from "../../odds/result.ts";
import { firstBeyond, type Row } from "../../odds/rows.ts";

const MOST_BINS = 220;
/** With more values than this, or with no bound, a distribution's thin tails are gathered up. */
const MOST_SHOWN_WHOLE = 120;
const THIN_TAIL = 0.00005;
/** So few values, too far apart for one scale (`10^d6`), get a bar each. */
const MOST_SCATTERED = 40;

/**
 * Rows in rising order that several distributions can share, and that together hold each listed value once.
 * They are evenly spaced unless the values are few and scattered. An end row that gathers a tail runs to infinity.
 */
export function binsOf(all: readonly Odds[]): Row[] {
  if (all.length === 0) return [];
  const centres = all.map(centreOf);
  const low = Math.min(...centres.map((centre) => centre.low));
  const high = Math.max(...centres.map((centre) => centre.high));
  const bins = binsOver(all, low, high);
  const start = bins[0]?.low ?? low;
  const end = bins.at(-1)?.high ?? high;
  return [
    ...(all.some(({ values }) => (values[0] ?? start) < start) ? [{ low: -Infinity, high: start - 1 }] : []),
    ...bins,
    ...(all.some(({ values }) => (values[values.length - 1] ?? end) > end) ? [{ low: end + 1, high: Infinity }] : []),
  ];
}

/** Of a list with an item for each row, keeps those that a chart draws. */
export function withoutTails(rows: readonly Row[]): <Item>(items: readonly Item[]) => Item[] {
  const drawn = rows.map(({ low, high }) => Number.isFinite(high - low));
  return <Item>(items: readonly Item[]): Item[] => items.filter((_, index) => drawn[index]);
}

function centreOf(odds: Odds): Row {
  const { values } = odds;
  const whole = values.length <= MOST_SHOWN_WHOLE && Number.isFinite(odds.max - odds.min);
  const [first, last] = whole
    ? [0, values.length - 1]
    : [firstBeyond(odds, THIN_TAIL), firstBeyond(odds, 1 - THIN_TAIL)];
  return { low: values[first] ?? 0, high: values[last] ?? 0 };
}

/** `first` and `last` are listed values. There may be millions between them, so those are not copied. */
function binsOver(all: readonly Odds[], first: number, last: number): Row[] {
  // Stepping by the values' common gap keeps the even numbers of `d50*2` from drawing a saw.
  let common = 0;
  const scattered = new Set<number>();
  for (const { values } of all) {
    for (let index = 0; index < values.length && (common !== 1 || scattered.size <= MOST_SCATTERED); index++) {
      const value = values[index] ?? 0;
      if (value < first || value > last) continue;
      common = gcd(value - first, common);
      if (scattered.size <= MOST_SCATTERED) scattered.add(value);
    }
  }
  const step = common || 1;
  if ((last - first) / step + 1 > MOST_BINS && scattered.size <= MOST_SCATTERED)
    return [...scattered].sort((a, b) => a - b).map((value) => ({ low: value, high: value }));
  // Across more than a safe integer, steps would be rounded, so rows are given no gaps that a value could fall in.
  const gap = Number.isSafeInteger(last - first) ? step : 1;
  const width = gap * roundUp(((last - first) / gap + 1) / MOST_BINS);
  const bins: Row[] = [];
  // Where a thin tail was cut off, the first value is arbitrary, and the rows may as well start at round numbers.
  const round = Math.floor(first / width) * width;
  const start = gap === 1 && all.some(({ values }) => (values[0] ?? first) <= round) ? round : first;
  for (let low = start; low <= last; low += width) bins.push({ low, high: Math.min(last, low + (width - gap)) });
  return bins;
}

/** The next of 1, 2, 5, 10, 20 and so on. */
function roundUp(size: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(size)));
  return power * ([1, 2, 5].find((factor) => factor * power >= size) ?? 10);
}
