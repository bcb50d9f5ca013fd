import { singleSpaced } from "../../text/single-spaced.ts";
import { type Cursor, unreadable } from "./cursor.ts";
import { COUNTED } from "./read-number.ts";

const MODIFIER = String.raw`bonus|penalty|hard|extreme|[bp]|奖励|惩罚|困难|极[难限]|[加减乘除]以?\d|[减一]半`;
const FILLER = String.raw`[\s(),\d一二两兩三个個骰]|难度|检定|成功|dic?e`;

/** What would change the target if it were understood, and so must not pass as a reason. */
const STRAY = new RegExp(
  String.raw`(?<=\d)[a-z]|\s*(?:[-+*/^%#=<>➕➖]|[.:]\s*\d|(?!${COUNTED})\d|\(\s*[-+*/]?\d+\s*\))|(?:${FILLER})*(?:(?:${MODIFIER})(?:${FILLER})*){1,3}$`,
  "y",
);

/** The rest of the text as the reason for the roll, or undefined if it looks like part of the command. */
export function reasonAt(cursor: Cursor): string | undefined {
  if (cursor.peek(STRAY)) return undefined;
  cursor.take(/\s*[,.:;](?![,.:;])/y);
  return singleSpaced(cursor.rest);
}

export function readReason(cursor: Cursor): string {
  const reason = reasonAt(cursor);
  if (reason === undefined) throw unreadable(cursor);
  return reason;
}
