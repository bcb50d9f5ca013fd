import { readClosingReason } from "../../../core/phrases/reason.ts";
import { type Cursor, unreadable } from "./cursor.ts";

const MODIFIER = /bonus|penalty|hard|extreme|[bp]|奖励|惩罚|困难|极[难限]|[加减乘除]以?\d|[减一]半/y;
const FILLER = /[\s(),\d一二两三个骰]|难度|检定|成功|dic?e/y;
const MOST_MODIFIERS = 3;

/** Text such as `bonus die` or `减半` would change the check if it were understood, so it must not pass as a reason. */
function holdsOnlyModifiers(cursor: Cursor): boolean {
  let modifiers = 0;
  for (let at = cursor.at; at < cursor.text.length; ) {
    const modifierEnd = cursor.endOf(MODIFIER, at);
    const end = modifierEnd ?? cursor.endOf(FILLER, at);
    if (end === undefined) return false;
    if (modifierEnd !== undefined) modifiers++;
    at = end;
  }
  return modifiers >= 1 && modifiers <= MOST_MODIFIERS;
}

/** The rest of the text as the reason for the roll, or undefined if it looks like part of the command. */
export function tryReadReason(cursor: Cursor): string | undefined {
  return holdsOnlyModifiers(cursor) ? undefined : readClosingReason(cursor);
}

export function readReason(cursor: Cursor): string {
  const reason = tryReadReason(cursor);
  if (reason === undefined) throw unreadable(cursor);
  return reason;
}
