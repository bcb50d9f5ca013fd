/** What a piece of work is expected to take. A step is one multiply-add in the engine's innermost loop. */
export interface Cost {
  readonly steps: number;
  /** Everything allocated, as though nothing were collected meanwhile. */
  readonly bytes: number;
}

const FREE: Cost = { steps: 0, bytes: 0 };

/** The steps that other kinds of work count as. They are weighed as cold code, which is how a Worker mostly runs. */
export const STEPS = {
  /** Entering the innermost loop. */
  call: 40,
  /** One value of a long, simple pass over an array. */
  pass: 8,
  /** Visiting one value in any other loop. */
  visit: 20,
  /** Making an array, or a view of one. */
  array: 250,
  /** Working out one pair of values, and filing the result in a map. */
  pair: 80,
  /** The same, with an array in place of the map. */
  tabledPair: 40,
  /** Bounding and dispatching one node of the tree. */
  node: 2500,
  /** Examining a group of dice, on top of that. */
  group: 6000,
  /** One trial of a simulation, each node that it evaluates, and each die that it rolls. */
  trial: 500,
  rolledNode: 100,
  rolledDie: 60,
  /** Setting up the rounds of A or C dice. */
  rolledWaves: 600,
  /** A reroll or an explosion, which leaves a trail. */
  extraDie: 500,
  /** Putting one die in order, to keep, drop or sort. */
  rankedDie: 120,
} as const;

export const BYTES_PER_NUMBER = 8;

export function totalCost(...costs: readonly Cost[]): Cost {
  return costs.reduce((a, b) => ({ steps: a.steps + b.steps, bytes: a.bytes + b.bytes }), FREE);
}

export function timesCost(times: number, { steps, bytes }: Cost): Cost {
  return { steps: times * steps, bytes: times * bytes };
}

/** Filling one array of this many numbers, outside the innermost loop. */
export function arrayCost(length: number): Cost {
  return { steps: STEPS.array + STEPS.visit * length, bytes: BYTES_PER_NUMBER * length };
}

/** The same for a pass with next to nothing in its loop. */
export function passCost(length: number): Cost {
  return { steps: STEPS.array + STEPS.pass * length, bytes: BYTES_PER_NUMBER * length };
}

/** `sumOf` two series, when the result is cut off at `room` values. */
export function sumCost(a: number, b: number, room: number): Cost {
  const cut = Math.max(0, a + b - 1 - room);
  const products = a * b - Math.min(cut, a, b) ** 2 / 2;
  return {
    steps: STEPS.array + STEPS.call * Math.min(a, b) + products,
    bytes: BYTES_PER_NUMBER * Math.min(room, a + b),
  };
}

/** `repeatedSum` of a series with `width` values. */
export function repeatedSumCost(width: number, count: number, room: number): Cost {
  if (count <= 1) return FREE;
  const half = Math.min(room, (count >> 1) * (width - 1) + 1);
  const odd = count % 2 === 0 ? FREE : sumCost(Math.min(room, 2 * half - 1), width, room);
  return totalCost(repeatedSumCost(width, count >> 1, room), sumCost(half, half, room), odd);
}

/** `addLoops` on a series with `width` values. `waves` is 0 unless the loop can lower the value. */
export function loopsCost(width: number, loopWidth: number, waves: number): Cost {
  if (waves > 0) return timesCost(waves, sumCost(width, loopWidth + 1, width));
  return { steps: 2 * STEPS.array + width * (STEPS.call + loopWidth), bytes: 0 };
}
