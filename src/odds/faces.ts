import { sumBy } from "es-toolkit/math";
import { clamped, meets } from "../dice/arithmetic.ts";
import { scoreOf } from "../dice/pool-size.ts";
import type { Condition, Pool } from "../dice/syntax.ts";
import { blank, NOTHING, type Series, type Window, widthOf } from "./series.ts";

/** Neighbouring values, each with the same chance. A die of any size is a handful of runs, so planning is cheap. */
export interface Run extends Window {
  readonly chance: number;
}

/** What one throw can show, split by whether it explodes. */
export interface Throw {
  readonly stops: readonly Run[];
  readonly explodes: readonly Run[];
}

export interface Die {
  /** A base die, after its rerolls. */
  readonly first: Throw;
  /** A die added by an explosion: never rerolled, and worth 1 less when penetrating. Empty if none can be added. */
  readonly added: Throw;
  /** The chance that a fresh throw is rerolled. */
  readonly rerolled: number;
}

export function dieOf(pool: Pool): Die {
  const { reroll, explode } = pool;
  const faces = pool.fate ? { low: -1, high: 1 } : { low: 1, high: pool.sides };
  const plain = cut(faces, [reroll?.when, explode?.when]).map((run) => ({ ...run, chance: 1 / pool.sides }));
  const isRerolled = (run: Run): boolean => reroll !== undefined && meets(reroll.when, run.low);
  const rerolledFaces = sumBy(plain.filter(isRerolled), widthOf);
  const rerolled = rerolledFaces / pool.sides;
  const settled = reroll?.once
    ? plain.map((run) => ({ ...run, chance: run.chance * (isRerolled(run) ? rerolled : 1 + rerolled) }))
    : plain.filter((run) => !isRerolled(run)).map((run) => ({ ...run, chance: 1 / (pool.sides - rerolledFaces) }));
  const split = (runs: readonly Run[], loss: number): Throw => {
    const stops: Run[] = [];
    const explodes: Run[] = [];
    for (const { low, high, chance } of runs) {
      const goesOn = explode !== undefined && meets(explode.when, low);
      (goesOn ? explodes : stops).push(...clampRun(pool, { low: low - loss, high: high - loss, chance }));
    }
    return { stops, explodes };
  };
  const first = split(settled, 0);
  const added = split(first.explodes.length > 0 ? plain : [], explode?.style === "penetrate" ? 1 : 0);
  return { first, added, rerolled };
}

/** Each bound becomes a run of its own, since only single values may coincide. */
function clampRun({ clamp }: Pool, run: Run): Run[] {
  if (clamp === undefined) return [run];
  const bounds = [clamp.min, clamp.max].map((value): Condition => ({ comparator: "=", value }));
  return cut(run, bounds).map((piece) => {
    const low = clamped(clamp, piece.low);
    const high = clamped(clamp, piece.high);
    return { low, high, chance: low === high ? run.chance * widthOf(piece) : run.chance };
  });
}

/** The values in pieces, within each of which every condition has one answer. */
export function cut(values: Window, conditions: readonly (Condition | undefined)[]): Window[] {
  const pieces: Window[] = [];
  let low = values.low;
  for (const start of conditions.flatMap(edgesOf).sort((a, b) => a - b)) {
    if (start <= low || start > values.high) continue;
    pieces.push({ low, high: start - 1 });
    low = start;
  }
  return [...pieces, { low, high: values.high }];
}

function edgesOf(condition: Condition | undefined): number[] {
  if (condition === undefined) return [];
  const { comparator, value } = condition;
  if (comparator === "=") return [value, value + 1];
  return comparator === "<" || comparator === ">=" ? [value] : [value + 1];
}

export function chanceOfRuns(runs: readonly Run[]): number {
  return sumBy(runs, (run) => run.chance * widthOf(run));
}

/** The lowest and highest value of any of them. With none, it has no width. */
export function spreadOf(windows: readonly Window[]): Window {
  return { low: Math.min(...windows.map(({ low }) => low)), high: Math.max(...windows.map(({ high }) => high)) };
}

/** The same runs, holding scores in place of values. */
export function scoreRuns(pool: Pool, runs: readonly Run[]): readonly Run[] {
  if (pool.success === undefined) return runs;
  return runs.flatMap((run) =>
    cut(run, [pool.success, pool.failure]).map((piece) => {
      const score = scoreOf(pool, piece.low);
      return { low: score, high: score, chance: run.chance * widthOf(piece) };
    }),
  );
}

export function scoreDie(pool: Pool, die: Die): Die {
  const scoreThrow = ({ stops, explodes }: Throw): Throw => ({
    stops: scoreRuns(pool, stops),
    explodes: scoreRuns(pool, explodes),
  });
  return { ...die, first: scoreThrow(die.first), added: scoreThrow(die.added) };
}

export function runsOf({ first, added }: Die): Run[] {
  return [...first.stops, ...first.explodes, ...added.stops, ...added.explodes];
}

export function seriesOf(runs: readonly Run[]): Series {
  if (runs.length === 0) return NOTHING;
  const series = blank(spreadOf(runs));
  for (const { low, high, chance } of runs) {
    const start = low - series.low;
    // Only the single values of a count or a clamp can coincide.
    series.chances.fill((series.chances[start] ?? 0) + chance, start, high - series.low + 1);
  }
  return series;
}
