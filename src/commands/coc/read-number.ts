import type { Cursor } from "./cursor.ts";

/** `3号门` and `2nd floor` begin a reason. */
export const COUNTED = String.raw`\d+(?:[号楼层个只名位次点米岁年月日件把扇间本具秒]|[a-z]{2})`;

/** The 2 of `2b` and of `2个奖励骰` counts dice. In `70b`, `5b2` and `5 b` the number is the target. */
export const COUNT_FIRST = String.raw`([\d一二两兩三])[个個]?(?=(?:[bp](?![a-z])|奖励骰?|惩罚骰?)(?![\d骰]))`;
const COUNTS_DICE = new RegExp(` *${COUNT_FIRST}`, "y");
const JOINED_NUMBER = /(?: *[:=] *)?(\d+)%?/y;
const SPACED_NUMBER = new RegExp(String.raw` +(?!${COUNTED})(\d+)%?`, "y");

/** A number that stands apart, unless it begins a reason. */
export function readSpacedNumber(cursor: Cursor): number | undefined {
  const found = cursor.peek(COUNTS_DICE) ? undefined : cursor.take(SPACED_NUMBER);
  return found && Number(found[1]);
}

/** The number after a name. Unless it is `spaced`, one that stands apart is left alone. */
export function readNumber(cursor: Cursor, spaced: boolean): number | undefined {
  const found = cursor.peek(COUNTS_DICE) ? undefined : cursor.take(JOINED_NUMBER);
  if (found !== undefined) return Number(found[1]);
  return spaced ? readSpacedNumber(cursor) : undefined;
}
