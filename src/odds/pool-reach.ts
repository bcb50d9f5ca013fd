import { MAX_EXTRA_DICE } from "../dice/limits.ts";
import { keepsHighest, keptCount, scoreOf } from "../dice/pool-size.ts";
import type { Pool } from "../dice/syntax.ts";
import { cut, type Die, type Run, runsOf, scoreDie, spreadOf } from "./faces.ts";
import { between, OPEN, type Reach } from "./reach.ts";
import type { Window } from "./series.ts";

/** The lowest and highest total of a pool, found without working out any chance. */
export function poolReach(pool: Pool, die: Die): Reach {
  const { low, high } = poolBounds(pool, die);
  const largest = pool.success === undefined ? Math.max(pool.sides + 1, pool.clamp?.min ?? 0) : 1;
  return between(low, high, largest * (pool.count + MAX_EXTRA_DICE));
}

/** Whether the number of dice on the table varies. */
export function addsDice(pool: Pool, die: Die): boolean {
  return die.first.explodes.length > 0 && pool.explode?.style !== "compound";
}

/** The bounds of one base die together with all that it adds. */
export function chainBounds({ first, added }: Die): Window {
  const stops = spreadOf(first.stops);
  if (first.explodes.length === 0) return stops;
  const start = spreadOf(first.explodes);
  const loop = spreadOf(added.explodes);
  const end = spreadOf(added.stops);
  return {
    low: loop.low < 0 ? -OPEN : Math.min(stops.low, start.low + end.low),
    high: loop.high > 0 ? OPEN : Math.max(stops.high, start.high + end.high),
  };
}

export function scoreBounds(pool: Pool, values: readonly Window[]): Window {
  if (pool.success === undefined) return spreadOf(values);
  const pieces = values.flatMap((window) => cut(window, [pool.success, pool.failure]));
  const scores = pieces.map(({ low }) => scoreOf(pool, low));
  return { low: Math.min(...scores), high: Math.max(...scores) };
}

function times(count: number, { low, high }: Window): Window {
  return { low: count * low, high: count * high };
}

function poolBounds(pool: Pool, die: Die): Window {
  const { select, count } = pool;
  if (!addsDice(pool, die)) {
    const values = die.first.explodes.length > 0 ? [chainBounds(die)] : die.first.stops;
    return times(keptCount(pool), scoreBounds(pool, values));
  }
  const scored = scoreDie(pool, die);
  if (select === undefined) return times(count, chainBounds(scored));
  if (select.action === "keep") {
    const scores = scoreBounds(pool, keepable(pool, die, select.count));
    return spreadOf([times(keptCount(pool), scores), times(select.count, scores)]);
  }
  // Unless added dice can repeat a score without end, each base die brings at most two that are not 0.
  const scores = spreadOf(runsOf(scored));
  const loop = spreadOf(scored.added.explodes);
  const { low, high } = spreadOf([times(keptCount(pool), scores), times(2 * count, scores)]);
  return { low: loop.low < 0 ? -OPEN : low, high: loop.high > 0 ? OPEN : high };
}

/** Every base die ends in one that stops, so with no more kept than that, a die worse than all of those is never kept. */
function keepable(pool: Pool, die: Die, kept: number): readonly Run[] {
  if (kept > pool.count) return runsOf(die);
  const stops = spreadOf([...die.first.stops, ...die.added.stops]);
  return runsOf(die).filter((run) => (keepsHighest(pool) ? run.high >= stops.low : run.low <= stops.high));
}
