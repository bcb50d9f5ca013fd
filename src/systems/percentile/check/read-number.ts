import { countFirstAt } from "../../../core/phrases/bonus-dice.ts";
import { countsAThing } from "../../../core/phrases/reason.ts";
import type { Cursor } from "./cursor.ts";

const SPACES = / */y;
const JOINED_NUMBER = /(?: *[:=] *)?(\d+)%?/y;
const SPACED_NUMBER = / +(\d+)%?/y;

function countsDice(cursor: Cursor): boolean {
  return countFirstAt(cursor, cursor.past(SPACES)) !== undefined;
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
