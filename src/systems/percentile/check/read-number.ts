import { countFirstAt } from "../../../core/phrases/bonus-dice.ts";
import { countsAThing } from "../../../core/phrases/reason.ts";
import type { Cursor } from "./cursor.ts";

/** A typed value above this was probably not meant as one. */
export const HIGHEST_LIKELY_VALUE = 200;

const SPACES = / */y;
const JOINED_NUMBER = /(?: *[:=] *)?(\d+)%?/y;
const SPACED_NUMBER = / +(\d+)%?/y;

function countsDice(cursor: Cursor): boolean {
  return countFirstAt(cursor, cursor.past(SPACES)) !== undefined;
}

/** Whether a number that is joined to a name still begins the reason, as in `侦查302室`. */
export function numbersAThing(cursor: Cursor): boolean {
  return countsAThing(cursor) && Number(cursor.peek(/\d+/y)?.[0]) > HIGHEST_LIKELY_VALUE;
}

/** A number that stands apart, unless it counts bonus dice or begins a reason. */
export function readSpacedNumber(cursor: Cursor): number | undefined {
  if (countsDice(cursor) || countsAThing(cursor, cursor.past(SPACES))) return undefined;
  const found = cursor.take(SPACED_NUMBER);
  return found && Number(found[1]);
}

/** The number after a name. Unless it is `spaced`, one that stands apart is left alone. */
export function readNumber(cursor: Cursor, spaced: boolean): number | undefined {
  const found = countsDice(cursor) ? undefined : cursor.take(JOINED_NUMBER);
  if (found !== undefined) return Number(found[1]);
  return spaced ? readSpacedNumber(cursor) : undefined;
}
