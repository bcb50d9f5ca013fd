import { applyOperator } from "../dice/arithmetic.ts";
import type { Operator } from "../dice/syntax.ts";
import { type Cost, passCost, STEPS, timesCost, totalCost } from "./cost.ts";
import { type Listing, listMap, listSeries, type Shape, shapeOf } from "./listing.ts";
import { extentOf } from "./reach.ts";
import { combineReaches } from "./reach-arithmetic.ts";
import { blank, TRACE, type Window, widthOf } from "./series.ts";

/** Where an error about an operation points. */
export interface Place {
  readonly position: number;
  readonly source: string;
}

const BYTES_PER_MAP_ENTRY = 160;
/** Results spread more thinly than this go in a map, however cheap an array's steps. */
const WIDEST_PER_PAIR = 4;

/** The window of the results, if an array over it would be well filled. */
function tableFor(operator: Operator, left: Shape, right: Shape): Window | undefined {
  // The bounds of a power are not exact to the last digit.
  if (operator === "^") return undefined;
  const window = extentOf(combineReaches(operator, left.reach, right.reach).reach);
  return widthOf(window) <= WIDEST_PER_PAIR * left.size * right.size ? window : undefined;
}

/** Works out every pair of values. It throws what the roller would for any of them. */
export function combinePairs(operator: Operator, left: Listing, right: Listing, place: Place): Listing {
  const window = tableFor(operator, shapeOf(left), shapeOf(right));
  if (window === undefined) return mapPairs(operator, left, right, place);
  const table = blank(window);
  const { low, chances } = table;
  forEachPair(operator, left, right, place, (value, chance) => {
    chances[value - low] = (chances[value - low] ?? 0) + chance + TRACE;
  });
  return listSeries(table, 1);
}

export function mapPairs(operator: Operator, left: Listing, right: Listing, place: Place): Listing {
  const results = new Map<number, number>();
  forEachPair(operator, left, right, place, (value, chance) =>
    results.set(value, (results.get(value) ?? TRACE) + chance),
  );
  return listMap(results);
}

function forEachPair(
  operator: Operator,
  left: Listing,
  right: Listing,
  { position, source }: Place,
  file: (value: number, chance: number) => void,
): void {
  for (let i = 0; i < left.values.length; i++) {
    const a = left.values[i] ?? 0;
    const chance = left.chances[i] ?? 0;
    for (let j = 0; j < right.values.length; j++) {
      file(applyOperator(operator, a, right.values[j] ?? 0, position, source), chance * (right.chances[j] ?? 0));
    }
  }
}

/** `size` bounds the number of values in the result. */
export function pairsCost(operator: Operator, left: Shape, right: Shape, size: number): Cost {
  const window = tableFor(operator, left, right);
  // A power is a loop of multiplications.
  if (window === undefined) return timesCost(operator === "^" ? 2 : 1, mapPairsCost(left, right, size));
  const pairs = { steps: STEPS.tabledPair * left.size * right.size, bytes: 0 };
  return totalCost(pairs, timesCost(2, passCost(widthOf(window))));
}

export function mapPairsCost(left: Shape, right: Shape, size: number): Cost {
  return { steps: STEPS.pair * (left.size * right.size + 2 * size), bytes: BYTES_PER_MAP_ENTRY * size };
}
