import { sumBy } from "es-toolkit/math";

/**
 * Stands for infinity in a span. Unlike `Infinity` it gives 0 when multiplied by 0,
 * and floors correctly as a divisor.
 */
export const OPEN = 1e100;

/** Evenly spaced whole numbers that all have one sign. */
export interface Span {
  readonly low: number;
  readonly high: number;
  /** The distance between neighbours; 0 for a single value. */
  readonly step: number;
  /** The largest magnitude. It is finite even in an open span, since the roller limits extra dice. */
  readonly limit: number;
}

/** A set that holds every value something can take, and perhaps others: at most one span of each sign, in order. */
export type Reach = readonly Span[];

export function gcd(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}

/** The end nearer to 0, which is never open. */
export function anchorOf(span: Span): number {
  return span.low >= 0 ? span.low : span.high;
}

/** The values of `bounds` that lie a whole number of steps from `anchor`. */
export function spansOf(bounds: Span, anchor: number): Span[] {
  const spaced = bounds.step > 1 && Number.isSafeInteger(Math.abs(anchor) + 2 * bounds.step);
  const step = spaced ? bounds.step : 1;
  const offset = spaced ? anchor % step : 0;
  const above = (value: number): number => ((((value % step) - offset) % step) + step) % step;
  const spans: Span[] = [];
  const add = (from: number, to: number): void => {
    const low = from < -Number.MAX_SAFE_INTEGER ? -OPEN : from + ((step - above(from)) % step);
    const high = to > Number.MAX_SAFE_INTEGER ? OPEN : to - above(to);
    if (low > high) return;
    const limit = Math.min(bounds.limit, Math.max(Math.abs(low), Math.abs(high)));
    spans.push({ low, high, step: low === high ? 0 : step, limit });
  };
  if (bounds.low < 0) add(bounds.low, Math.max(Math.min(bounds.high, -1), -Number.MAX_SAFE_INTEGER));
  if (bounds.low <= 0 && bounds.high >= 0) add(0, 0);
  if (bounds.high > 0) add(Math.min(Math.max(bounds.low, 1), Number.MAX_SAFE_INTEGER), bounds.high);
  return spans;
}

export function between(low: number, high: number, limit: number = OPEN): Reach {
  return low > high ? [] : spansOf({ low, high, step: 1, limit }, 0);
}

/** The smallest span that holds both. */
export function hull(a: Span, b: Span): Span {
  const gap = anchorOf(a) - anchorOf(b);
  return {
    low: Math.min(a.low, b.low),
    high: Math.max(a.high, b.high),
    step: Number.isSafeInteger(gap) ? gcd(gcd(a.step, b.step), gap) : 1,
    limit: Math.max(a.limit, b.limit),
  };
}

export function unite(spans: readonly Span[]): Reach {
  if (spans.length < 2) return spans;
  const bySign: (Span | undefined)[] = [undefined, undefined, undefined];
  for (const span of spans) {
    const sign = Math.sign(span.low) + 1;
    const known = bySign[sign];
    bySign[sign] = known === undefined ? span : hull(known, span);
  }
  return bySign.filter((span) => span !== undefined);
}

/** One span round the whole reach, whatever the signs. */
export function extentOf(reach: Reach): Span {
  return reach.length === 0 ? { low: 0, high: 0, step: 0, limit: 0 } : reach.reduce(hull);
}

export function countOf(reach: Reach): number {
  return sumBy(reach, ({ low, high, step }) => (step === 0 ? 1 : (high - low) / step + 1));
}

export function reaches(reach: Reach, value: number): boolean {
  return reach.some(
    (span) => value >= span.low && value <= span.high && (value - anchorOf(span)) % (span.step || 1) === 0,
  );
}

export function hasZero(reach: Reach): boolean {
  return reach.some((span) => span.low === 0);
}

export function hasNonZero(reach: Reach): boolean {
  return reach.some((span) => span.low !== 0);
}

export function negateSpan({ low, high, step, limit }: Span): Span {
  return { low: 0 - high, high: 0 - low, step, limit };
}
