/** The highest chance that is not a certainty. Rounding must never make something that can fail look certain. */
export const NEARLY_ONE = 1 - Number.EPSILON / 2;

/** The chances of the whole numbers from `low` upwards. They may add up to less than 1. */
export interface Series {
  readonly low: number;
  readonly chances: Float64Array;
}

/** The whole numbers from `low` to `high`. */
export interface Window {
  readonly low: number;
  readonly high: number;
}

/**
 * Added to every product of chances, so that a possible value never underflows to 0.
 * Bounds and division by zero are judged by which chances are not 0.
 */
export const TRACE = 1e-300;

export const NOTHING: Series = { low: 0, chances: new Float64Array(0) };

export function widthOf({ low, high }: Window): number {
  return Math.max(0, high - low + 1);
}

export function highOf(series: Series): number {
  return series.low + series.chances.length - 1;
}

export function blank(window: Window): Series {
  return { low: window.low, chances: new Float64Array(widthOf(window)) };
}

export function single(value: number, chance: number): Series {
  return chance === 0 ? NOTHING : { low: value, chances: Float64Array.of(chance) };
}

export function massOf(chances: Float64Array): number {
  let mass = 0;
  for (let index = 0; index < chances.length; index++) mass += chances[index] ?? 0;
  return mass;
}

/** A view of the values from `low` to `high`, which shares the series' memory. */
export function slice(series: Series, low: number, high: number): Series {
  const from = Math.max(low, series.low);
  const to = Math.min(high, highOf(series));
  if (from > to) return NOTHING;
  return { low: from, chances: series.chances.subarray(from - series.low, to - series.low + 1) };
}

/** A view without the impossible values at either end. */
export function trim(series: Series): Series {
  const { low, chances } = series;
  let first = 0;
  let last = chances.length - 1;
  while (first <= last && chances[first] === 0) first++;
  while (first <= last && chances[last] === 0) last--;
  return slice(series, low + first, low + last);
}

/**
 * Adds `source`, moved up by `shift` and weighted by `factor`, to the values that `target` has room for.
 * Nearly all heavy work goes through this one loop, so a cold Worker has only one function to optimise.
 */
export function addShifted(target: Series, source: Series, shift: number, factor: number): void {
  const into = target.chances;
  const from = source.chances;
  const offset = (source.low + shift - target.low) | 0;
  const end = Math.min(from.length, into.length - offset);
  const trace = TRACE;
  for (let index = Math.max(0, -offset); index < end; index++) {
    const chance = from[index] ?? 0;
    if (chance > 0) into[index + offset] = (into[index + offset] ?? 0) + chance * factor + trace;
  }
}

/** Adds the chances of `wide + narrow` to `target`. Impossible values of `narrow` cost nothing. */
export function addSums(target: Series, wide: Series, narrow: Series): void {
  for (let index = 0; index < narrow.chances.length; index++) {
    const chance = narrow.chances[index] ?? 0;
    if (chance > 0) addShifted(target, wide, narrow.low + index, chance);
  }
}

/** The sum of two independent values, without what falls outside the window. */
export function sumOf(a: Series, b: Series, window: Window): Series {
  if (a.chances.length === 0 || b.chances.length === 0) return NOTHING;
  const sum = blank({ low: Math.max(window.low, a.low + b.low), high: Math.min(window.high, highOf(a) + highOf(b)) });
  if (a.chances.length >= b.chances.length) addSums(sum, a, b);
  else addSums(sum, b, a);
  return sum;
}

/** One of two things that exclude each other. */
export function eitherOf(a: Series, b: Series): Series {
  if (a.chances.length === 0) return b;
  if (b.chances.length === 0) return a;
  const either = blank({ low: Math.min(a.low, b.low), high: Math.max(highOf(a), highOf(b)) });
  addShifted(either, a, 0, 1);
  addShifted(either, b, 0, 1);
  return either;
}

/** The sum of `count` copies, by doubling. */
export function repeatedSum(one: Series, count: number, window: Window): Series {
  if (count === 0) return single(0, 1);
  if (count === 1) return one;
  const half = repeatedSum(one, count >> 1, window);
  const doubled = sumOf(half, half, window);
  return count % 2 === 0 ? doubled : sumOf(doubled, one, window);
}

/**
 * Turns `start`, in place, into `start + start·loop + start·loop² + ...`: any number of turns round a loop.
 * A loop that never lowers the value is solved for all turns at once. Any other is followed for `turns`.
 */
export function addLoops(start: Series, loop: Series, turns: number): void {
  if (loop.chances.length === 0) return;
  if (loop.low < 0) {
    const window = { low: start.low, high: highOf(start) };
    let wave = trim(start);
    for (let turn = 0; turn < turns; turn++) {
      wave = sumOf(wave, loop, window);
      addShifted(start, wave, 0, 1);
    }
    return;
  }
  const leaves = 1 - massOf(slice(loop, 0, 0).chances);
  const rises = slice(loop, 1, Infinity);
  const { low, chances } = start;
  for (let index = 0; index < chances.length; index++) {
    const chance = (chances[index] ?? 0) / leaves;
    chances[index] = chance;
    if (chance > 0) addShifted(start, rises, low + index, chance);
  }
}
