import { applyOperator } from "../dice/arithmetic.ts";
import { arrayCost, BYTES_PER_NUMBER, type Cost, STEPS, timesCost, totalCost } from "./cost.ts";
import { countBelow, type Listing, listSeries, negateListing, type Shape, shapeOf } from "./listing.ts";
import { combinePairs, mapPairs, mapPairsCost, type Place, pairsCost } from "./pairs.ts";
import { extentOf, gcd } from "./reach.ts";
import type { Operation } from "./reach-arithmetic.ts";
import { addSums, blank, massOf, type Series, TRACE } from "./series.ts";

/** An operation on two independent values, neither listing empty. It throws what the roller would for any pair. */
export function combine(operation: Operation, left: Listing, right: Listing, place: Place): Listing {
  switch (operation) {
    case "+":
      return add(left, right, place);
    case "-":
      return add(left, negateListing(right), place);
    case "max":
      return greater(left, right);
    case "min":
      return negateListing(greater(negateListing(left), negateListing(right)));
    case "order":
      return order(left, right);
    default:
      return combinePairs(operation, left, right, place);
  }
}

/** `size` bounds the number of values in the result. */
export function combineCost(operation: Operation, left: Shape, right: Shape, size: number): Cost {
  switch (operation) {
    case "+":
      return addCost(left, right, size);
    case "-":
      return totalCost(arrayCost(2 * right.size), addCost(left, right, size));
    case "order":
      return right.size === 1 ? { steps: STEPS.pass * left.size + 4 * STEPS.array, bytes: 0 } : mergeCost(left, right);
    case "max":
      return mergeCost(left, right);
    case "min":
      return timesCost(2, mergeCost(left, right));
    default:
      return pairsCost(operation, left, right, size);
  }
}

/** Both listings laid out at the spacing that they share. */
interface Layout {
  readonly step: number;
  /** The listing that the innermost loop runs over, gaps and all; or neither, if both are mostly gaps. */
  readonly wide: "left" | "right" | "neither";
  readonly cost: Cost;
}

function layOut(left: Shape, right: Shape): Layout {
  const a = extentOf(left.reach);
  const b = extentOf(right.reach);
  const step = gcd(a.step, b.step) || 1;
  const leftWidth = (a.high - a.low) / step + 1;
  const rightWidth = (b.high - b.low) / step + 1;
  const overLeft = right.size * (STEPS.call + leftWidth);
  const overRight = left.size * (STEPS.call + rightWidth);
  const width = leftWidth + rightWidth;
  const least = Math.min(overLeft, overRight, STEPS.visit * left.size * right.size);
  const steps = least + STEPS.visit * (left.size + right.size) + STEPS.pass * 2 * width + 6 * STEPS.array;
  const wide = least === overLeft ? "left" : least === overRight ? "right" : "neither";
  return { step, wide, cost: { steps, bytes: 3 * BYTES_PER_NUMBER * width } };
}

function addCost(left: Shape, right: Shape, size: number): Cost {
  if (left.size === 1 || right.size === 1) return arrayCost(size);
  const dense = layOut(left, right).cost;
  const sparse = mapPairsCost(left, right, size);
  return dense.steps < sparse.steps ? dense : sparse;
}

function add(left: Listing, right: Listing, place: Place): Listing {
  const { position, source } = place;
  const low = applyOperator("+", left.values[0] ?? 0, right.values[0] ?? 0, position, source);
  const high = applyOperator("+", left.values.at(-1) ?? 0, right.values.at(-1) ?? 0, position, source);
  if (right.values.length === 1) return shift(left, right.values[0] ?? 0);
  if (left.values.length === 1) return shift(right, left.values[0] ?? 0);
  const a = shapeOf(left);
  const b = shapeOf(right);
  const { step, wide, cost } = layOut(a, b);
  const width = (high - low) / step + 1;
  const dense =
    Number.isSafeInteger(high - low) && cost.steps < mapPairsCost(a, b, Math.min(width, a.size * b.size)).steps;
  if (!dense) return mapPairs("+", left, right, place);
  const sum = blank({ low: 0, high: width - 1 });
  if (wide === "neither") scatter(sum.chances, left, right, step);
  else addSums(sum, spread(wide === "left" ? left : right, step), spread(wide === "left" ? right : left, step));
  return listSeries({ low, chances: sum.chances }, step);
}

/** Adds each pair's chance at the number of steps by which its sum is above the lowest. */
function scatter(sums: Float64Array, left: Listing, right: Listing, step: number): void {
  const offsetsOf = ({ values }: Listing): Int32Array =>
    Int32Array.from(values, (value) => (value - (values[0] ?? 0)) / step);
  const offsets = offsetsOf(right);
  const { chances } = right;
  offsetsOf(left).forEach((start, i) => {
    const chance = left.chances[i] ?? 0;
    for (let j = 0; j < offsets.length; j++) {
      const at = start + (offsets[j] ?? 0);
      sums[at] = (sums[at] ?? 0) + chance * (chances[j] ?? 0) + TRACE;
    }
  });
}

function shift({ values, chances }: Listing, by: number): Listing {
  return { values: values.map((value) => value + by), chances };
}

/** The listing as a series that counts steps from its lowest value. */
function spread({ values, chances }: Listing, step: number): Series {
  const low = values[0] ?? 0;
  const last = ((values.at(-1) ?? 0) - low) / step;
  if (last === values.length - 1) return { low: 0, chances };
  const series = blank({ low: 0, high: last });
  for (let index = 0; index < values.length; index++) {
    series.chances[((values[index] ?? 0) - low) / step] = chances[index] ?? 0;
  }
  return series;
}

export function mergeCost(left: Shape, right: Shape): Cost {
  return timesCost(3, arrayCost(left.size + right.size));
}

/** Walks up the values of both listings, and lists each with the chance that `weigh` gives it, unless that is 0. */
function merge(left: Listing, right: Listing, weigh: (leftChance: number, rightChance: number) => number): Listing {
  const values = new Float64Array(left.values.length + right.values.length);
  const chances = new Float64Array(values.length);
  let size = 0;
  for (let i = 0, j = 0; i + j < values.length; ) {
    const a = i < left.values.length ? (left.values[i] ?? 0) : Infinity;
    const b = j < right.values.length ? (right.values[j] ?? 0) : Infinity;
    const chance = weigh(a <= b ? (left.chances[i++] ?? 0) : 0, b <= a ? (right.chances[j++] ?? 0) : 0);
    if (chance === 0) continue;
    values[size] = Math.min(a, b);
    chances[size++] = chance;
  }
  return { values: values.subarray(0, size), chances: chances.subarray(0, size) };
}

function both(a: number, b: number): number {
  return a > 0 && b > 0 ? a * b + TRACE : 0;
}

export function mix(left: Listing, leftWeight: number, right: Listing, rightWeight: number): Listing {
  return merge(left, right, (a, b) => both(a, leftWeight) + both(b, rightWeight));
}

export function absolute({ values, chances }: Listing): Listing {
  const zero = countBelow(values, 0);
  const negatives = negateListing({ values: values.subarray(0, zero), chances: chances.subarray(0, zero) });
  return mix(negatives, 1, { values: values.subarray(zero), chances: chances.subarray(zero) }, 1);
}

function greater(left: Listing, right: Listing): Listing {
  let leftBelow = 0;
  let rightBelow = 0;
  return merge(left, right, (a, b) => {
    const chance = both(a, rightBelow + b) + both(b, leftBelow);
    leftBelow += a;
    rightBelow += b;
    return chance;
  });
}

function order(left: Listing, right: Listing): Listing {
  if (right.values.length === 1) return orderAgainst(left, right.values[0] ?? 0);
  let [leftBelow, rightBelow, lower, equal, higher] = [0, 0, 0, 0, 0];
  merge(left, right, (a, b) => {
    lower += both(b, leftBelow);
    equal += both(a, b);
    higher += both(a, rightBelow);
    leftBelow += a;
    rightBelow += b;
    return 0;
  });
  return listSeries({ low: -1, chances: Float64Array.of(lower, equal, higher) }, 1);
}

function orderAgainst({ values, chances }: Listing, value: number): Listing {
  const equalFrom = countBelow(values, value);
  const higherFrom = equalFrom + Number(values[equalFrom] === value);
  const parts = [chances.subarray(0, equalFrom), chances.subarray(equalFrom, higherFrom), chances.subarray(higherFrom)];
  return listSeries({ low: -1, chances: Float64Array.from(parts, massOf) }, 1);
}
