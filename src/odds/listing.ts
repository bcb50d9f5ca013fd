import { gcd, type Reach, type Span } from "./reach.ts";
import type { Series } from "./series.ts";

/** Values in rising order, each with a chance above 0. Unlike a series, it takes no room for the gaps between them. */
export interface Listing {
  readonly values: Float64Array;
  readonly chances: Float64Array;
}

/** As much of a listing as its cost depends on. */
export interface Shape {
  readonly reach: Reach;
  readonly size: number;
}

export const UNLISTED: Listing = { values: new Float64Array(0), chances: new Float64Array(0) };

export function certain(value: number): Listing {
  return { values: Float64Array.of(value), chances: Float64Array.of(1) };
}

/** Lists a series whose entry `low + i` stands for the value `low + i * step`. It takes over the series' memory. */
export function listSeries({ low, chances }: Series, step: number): Listing {
  const values = new Float64Array(chances.length);
  let size = 0;
  for (let index = 0; index < chances.length; index++) {
    const chance = chances[index] ?? 0;
    if (chance === 0) continue;
    values[size] = low + index * step;
    chances[size++] = chance;
  }
  return { values: values.subarray(0, size), chances: chances.subarray(0, size) };
}

export function listMap(chanceByValue: ReadonlyMap<number, number>): Listing {
  const values = new Float64Array([...chanceByValue.keys()]).sort();
  return { values, chances: values.map((value) => chanceByValue.get(value) ?? 0) };
}

export function negateListing({ values, chances }: Listing): Listing {
  return { values: values.map((value) => 0 - value).reverse(), chances: chances.slice().reverse() };
}

/** How many of the values are below `bound`. */
export function countBelow(values: Float64Array, bound: number): number {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((values[middle] ?? 0) < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function chanceIn({ values, chances }: Listing, value: number): number {
  const index = countBelow(values, value);
  return values[index] === value ? (chances[index] ?? 0) : 0;
}

export function shapeOf(listing: Listing): Shape {
  return { reach: reachOfListing(listing), size: listing.values.length };
}

export function reachOfListing({ values }: Listing): Reach {
  const negatives = countBelow(values, 0);
  const positives = countBelow(values, 1);
  const spans: Span[] = [];
  if (negatives > 0) spans.push(spanOf(values, 0, negatives));
  if (positives > negatives) spans.push(spanOf(values, negatives, positives));
  if (values.length > positives) spans.push(spanOf(values, positives, values.length));
  return spans;
}

function spanOf(values: Float64Array, start: number, end: number): Span {
  const low = values[start] ?? 0;
  const high = values[end - 1] ?? 0;
  let step = 0;
  for (let index = start + 1; index < end && step !== 1; index++) step = gcd((values[index] ?? 0) - low, step);
  return { low, high, step, limit: Math.max(-low, high) };
}
