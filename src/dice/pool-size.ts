import { meets } from "./arithmetic.ts";
import type { DiceErrorCode } from "./error.ts";
import { isDieSize, MAX_BASE_DICE } from "./limits.ts";
import type { Condition, Pool, Selection } from "./syntax.ts";

/** Stands for the count or the faces of computed dice until they are known. */
export const UNKNOWN_SIZE = Infinity;

export function topFace(pool: Pool): number {
  return pool.fate ? 1 : pool.sides;
}

/** A condition holds on one unbroken run of values, so the two ends decide. */
export function everyFaceMeets(pool: Pool, condition: Condition): boolean {
  return meets(condition, pool.fate ? -1 : 1) && meets(condition, topFace(pool));
}

/** How many count, where their number is fixed. */
export function keptCount({ select, count }: Selection): number {
  if (select === undefined) return count;
  return select.action === "keep" ? Math.min(select.count, count) : Math.max(0, count - select.count);
}

export function keepsHighest({ select }: Selection): boolean {
  return (select?.action === "keep") === (select?.end === "high");
}

/** The values that count, best first. */
export function keptOf(selection: Selection, values: readonly number[]): number[] {
  const direction = keepsHighest(selection) ? -1 : 1;
  return [...values].sort((a, b) => direction * (a - b)).slice(0, keptCount(selection));
}

/** What a kept value adds to the total: itself, or under a condition, its successes less its failures. */
export function scoreOf({ success, failure }: Selection, value: number): number {
  if (success === undefined) return value;
  return Number(meets(success, value)) - Number(failure !== undefined && meets(failure, value));
}

/** Computed dice, once their count and faces are known. `sizeFault` says whether they can be rolled. */
export function sizePool(pool: Pool, count: number, sides: number): Pool {
  const { explode } = pool;
  if (explode?.when.value !== UNKNOWN_SIZE) return { ...pool, count, sides };
  return { ...pool, count, sides, explode: { ...explode, when: { comparator: "=", value: sides } } };
}

export function sizeFault(pool: Pool): DiceErrorCode | undefined {
  const { count, sides, reroll, explode } = pool;
  if (count < 1) return "noDice";
  if (count > MAX_BASE_DICE) return "tooManyDice";
  if (!isDieSize(sides)) return "sidesOutOfRange";
  const repeats = [reroll?.once === false ? reroll.when : undefined, explode?.when];
  return repeats.some((when) => when !== undefined && everyFaceMeets(pool, when)) ? "endless" : undefined;
}
