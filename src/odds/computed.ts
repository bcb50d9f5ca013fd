import { clamped } from "../dice/arithmetic.ts";
import { DiceError } from "../dice/error.ts";
import { MAX_BASE_DICE, MAX_EXTRA_DICE, MAX_SIDES } from "../dice/limits.ts";
import { keptCount, sizeFault, sizePool } from "../dice/pool-size.ts";
import type { Pool } from "../dice/syntax.ts";
import { type Cost, passCost, STEPS, timesCost, totalCost } from "./cost.ts";
import { spreadOf } from "./faces.ts";
import { type Leaf, leafCost } from "./leaf.ts";
import { type Listing, listSeries, type Shape } from "./listing.ts";
import type { Place } from "./pairs.ts";
import { poolLeaf } from "./pool.ts";
import { between, extentOf, OPEN, type Reach, type Span } from "./reach.ts";
import { addShifted, blank, highOf, trim, type Window, widthOf } from "./series.ts";

/** The counts and the faces that computed dice can have. */
export interface Sizes {
  readonly counts: Window;
  readonly faces: Window;
}

/** The limits and the endless conditions are passed first at the ends, so only those are tried. */
export function checkSizes(pool: Pool, { counts, faces }: Sizes, { position, source }: Place): void {
  const fault = sizeFault(sizePool(pool, counts.low, faces.low)) ?? sizeFault(sizePool(pool, counts.high, faces.high));
  if (fault !== undefined) throw new DiceError(fault, position, source);
}

/** The most dice, with the fewest faces and with the most: one of these two is the costliest, and explodes most. */
export function largestLeaves(pool: Pool, { counts, faces }: Sizes): Leaf[] {
  const count = clamped({ min: 1, max: MAX_BASE_DICE }, counts.high);
  const sizes = new Set([faces.low, faces.high].map((sides) => clamped({ min: 1, max: MAX_SIDES }, sides)));
  const pools = [...sizes].map((sides) => sizePool(pool, count, sides));
  return pools.filter((sized) => sizeFault(sized) === undefined).map(poolLeaf);
}

/** Bounds on every total, found without examining each size. */
export function computedReach(pool: Pool, { counts, faces }: Sizes): Reach {
  const { clamp, explode } = pool;
  const lowestFace = (pool.fate ? -1 : 1) - Number(explode?.style === "penetrate");
  const die =
    pool.success === undefined
      ? { low: clamped(clamp, lowestFace), high: clamped(clamp, pool.fate ? 1 : faces.high) }
      : { low: pool.failure === undefined ? 0 : -1, high: 1 };
  const fewest = keptCount({ ...pool, count: counts.low });
  const most = explode === undefined ? keptCount({ ...pool, count: counts.high }) : OPEN;
  const limit = Math.max(-die.low, die.high) * (counts.high + MAX_EXTRA_DICE);
  return between(die.low * (die.low < 0 ? most : fewest), die.high * most, limit);
}

/** What mixing every size would cost and list, judged by the largest. */
export function estimateComputed(pool: Pool, counts: Shape, faces: Shape, tolerance: number): Shape & { cost: Cost } {
  const sizes = { counts: extentOf(counts.reach), faces: extentOf(faces.reach) };
  const plans = largestLeaves(pool, sizes).map((leaf) => leaf.plan(tolerance));
  const { low, high } = spreadOf([{ low: 0, high: 0 }, ...plans.map(({ window }) => window)]);
  const window = { low: Math.max(low, extentOf(computedReach(pool, sizes)).low), high };
  const each = totalCost(...plans.map(leafCost), { steps: STEPS.group, bytes: 0 });
  const cost = totalCost(timesCost(counts.size * faces.size, each), passCost(widthOf(window)));
  return { reach: between(window.low, window.high), size: widthOf(window), cost };
}

/** The pool at each count and each number of faces, weighted by their chances. */
export function mixSizes(
  pool: Pool,
  counts: Listing,
  faces: Listing,
  tolerance: number,
): { listed: Listing; rest: Reach } {
  const cases = Array.from(counts.values).flatMap((count, i) =>
    Array.from(faces.values, (sides, j) => ({
      plan: poolLeaf(sizePool(pool, count, sides)).plan(tolerance),
      weight: (counts.chances[i] ?? 0) * (faces.chances[j] ?? 0),
    })),
  );
  const total = blank(cases.map(({ plan }) => plan.window).reduce((a, b) => spreadOf([a, b])));
  const rest: Span[] = [];
  for (const { plan, weight } of cases) {
    const series = trim(plan.run());
    addShifted(total, series, 0, weight);
    rest.push(...plan.rest({ low: series.low, high: highOf(series) }));
  }
  return { listed: listSeries(total, 1), rest };
}
