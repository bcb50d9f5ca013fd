import { chanceIn, countBelow, type Listing } from "./listing.ts";
import { OPEN, reaches } from "./reach.ts";
import { massOf, NEARLY_ONE, type Window } from "./series.ts";
import type { Solution } from "./solve.ts";

export interface Interval {
  readonly low: number;
  readonly high: number;
}

export interface Outcome {
  readonly value: number;
  readonly chance: number;
  readonly atLeast: number;
  readonly atMost: number;
}

export interface Simulation {
  /** `budget`: the exact figures cost too much. `extraDice`: the roller's limit on extra dice changes the odds. */
  readonly reason: "budget" | "extraDice" | "asked";
  readonly trials: number;
  /** The 95% interval of the mean. */
  readonly meanInterval: Interval;
}

/**
 * When `exact`, a chance is 0 only if it cannot happen and 1 only if it must. One that is too small to hold,
 * or that lies in the far tail of open-ended dice, is `Number.MIN_VALUE`.
 * Otherwise every chance is a share of the trials, and `chanceInterval` says how far to trust it.
 */
export interface Odds {
  readonly exact: boolean;
  readonly simulation: Simulation | undefined;
  readonly mean: number;
  readonly variance: number;
  /** No roll is lower, in a simulation too. `-Infinity` if there is no such bound. */
  readonly min: number;
  readonly max: number;
  chanceOf(value: number): number;
  atLeast(value: number): number;
  atMost(value: number): number;
  /** From `low` to `high`, both included. */
  chanceBetween(low: number, high: number): number;
  /** The values that can come up, in rising order, short of that far tail. */
  readonly values: ArrayLike<number>;
  /** The same values with their chances. There can be two million, so they are made only when asked for. */
  outcomes(): Outcome[];
}

/** Below this, a chance is made of the traces that kept it from underflowing. */
const UNRELIABLE = 1e-280;
const CANCELLED = 1e-12;

/** The listing's chances need only be in proportion. */
export function oddsFrom(
  { listed, rest }: Solution,
  extent: Window,
  simulated?: Omit<Simulation, "meanInterval">,
): Odds {
  const { values, chances } = listed;
  const min = extent.low === -OPEN ? -Infinity : extent.low;
  const max = extent.high === OPEN ? Infinity : extent.high;
  const { mean: summed, variance, mass } = momentsOf(listed);
  // The mean of `4df` is 0, whatever rounding leaves over when its two sides cancel.
  const mean = min < 0 && max > 0 && Math.abs(summed) < CANCELLED * Math.sqrt(variance) ? 0 : summed;
  const share = (chance: number): number => {
    if (simulated !== undefined || chance === 0) return chance / mass;
    return chance < UNRELIABLE ? Number.MIN_VALUE : Math.min(chance / mass, min === max ? 1 : NEARLY_ONE);
  };
  const possible = (chance: number): number => share(simulated === undefined ? chance + Number.MIN_VALUE : chance);
  // Each tail is summed from its own end, since 1 minus the other would lose a small chance.
  let rising: ((count: number) => number) | undefined;
  let falling: ((count: number) => number) | undefined;
  const atMost = (value: number): number => {
    if (value >= max || !(value >= min)) return Number(value >= max);
    rising ??= runningTotals(chances, false);
    return possible(rising(countBelow(values, Math.floor(value) + 1)));
  };
  const atLeast = (value: number): number => {
    if (value <= min || !(value <= max)) return Number(value <= min);
    falling ??= runningTotals(chances, true);
    return possible(falling(values.length - countBelow(values, value)));
  };
  return {
    exact: simulated === undefined,
    simulation: simulated && { ...simulated, meanInterval: meanInterval(mean, variance, simulated.trials, min, max) },
    mean,
    variance,
    min,
    max,
    values,
    chanceOf: (value: number): number =>
      share(chanceIn(listed, value) || (reaches(rest, value) ? Number.MIN_VALUE : 0)),
    atLeast,
    atMost,
    chanceBetween(low: number, high: number): number {
      if (low <= min && high >= max) return 1;
      return share(massOf(chances.subarray(countBelow(values, low), countBelow(values, Math.floor(high) + 1))));
    },
    outcomes: (): Outcome[] =>
      Array.from(values, (value, index) => {
        return { value, chance: share(chances[index] ?? 0), atLeast: atLeast(value), atMost: atMost(value) };
      }),
  };
}

/** A total is kept for only one count in this many, since two million values would take 16 MB for each tail. */
const STRIDE = 8;

/** Gives the sum of so many chances from one end. */
function runningTotals(chances: Float64Array, fromTop: boolean): (count: number) => number {
  const sum = (start: number, from: number, to: number): number => {
    let total = start;
    for (let index = from; index < to; index++) total += chances[fromTop ? chances.length - 1 - index : index] ?? 0;
    return total;
  };
  const kept = new Float64Array(Math.floor(chances.length / STRIDE) + 1);
  for (let at = 1; at < kept.length; at++) kept[at] = sum(kept[at - 1] ?? 0, (at - 1) * STRIDE, at * STRIDE);
  return (count): number => sum(kept[Math.floor(count / STRIDE)] ?? 0, count - (count % STRIDE), count);
}

/** Measured from the likeliest value, so that a large constant in the expression costs no digits. */
function momentsOf({ values, chances }: Listing): { mass: number; mean: number; variance: number } {
  let likeliest = 0;
  for (let index = 1; index < chances.length; index++) {
    if ((chances[index] ?? 0) > (chances[likeliest] ?? 0)) likeliest = index;
  }
  const origin = values[likeliest] ?? 0;
  let mass = 0;
  let sum = 0;
  let squares = 0;
  for (let index = 0; index < values.length; index++) {
    const chance = chances[index] ?? 0;
    const distance = (values[index] ?? 0) - origin;
    mass += chance;
    sum += chance * distance;
    squares += chance * distance * distance;
  }
  const offset = sum / mass;
  return { mass, mean: origin + offset, variance: Math.max(0, squares / mass - offset * offset) };
}

const Z = 1.959964;

function meanInterval(mean: number, variance: number, trials: number, min: number, max: number): Interval {
  if (trials < 2) return { low: min, high: max };
  const deviation = Math.sqrt(variance);
  const student = Z + (Z ** 3 + Z) / (4 * (trials - 1));
  const error = (student * deviation) / Math.sqrt(trials - 1);
  // An outcome with a chance of up to 3 / trials may never have come up. Where one could outweigh all that was seen,
  // the spread of the trials says nothing of it, so the interval must make room.
  const unseen = (distance: number): number =>
    Number.isFinite(distance) && distance > deviation * trials ? (3 * distance) / trials : 0;
  return {
    low: Math.max(min, mean - error - unseen(mean - min)),
    high: Math.min(max, mean + error + unseen(max - mean)),
  };
}

/** Wilson's 95% interval for a chance that came up in this share of the trials. */
export function chanceInterval(share: number, trials: number): Interval {
  const pull = (Z * Z) / trials;
  const centre = (share + pull / 2) / (1 + pull);
  const error = (Z * Math.sqrt((share * (1 - share) + pull / 4) / trials)) / (1 + pull);
  return { low: share === 0 ? 0 : centre - error, high: share === 1 ? 1 : centre + error };
}
