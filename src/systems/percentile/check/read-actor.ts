import type { Card } from "../../../cards/card.ts";
import { refusal } from "../../../core/refusal.ts";
import { Cursor } from "./cursor.ts";
import { checkText } from "./messages.ts";
import { readLeadingFlag } from "./read-bonus.ts";
import { knownNameEnd } from "./read-name.ts";
import { difficultyAt, readEntry } from "./read-skill.ts";

/** A number up to this after an unknown name more likely tells one of a crowd than gives a value. */
export const HIGHEST_ORDINAL = 9;

/** `邪教徒1`, `cultist #2`, `守卫3号` or `2号守卫`. */
const NUMBERED_NAME = /(?:\p{L}[\p{L} '·]{1,24}#?(\d{1,3})(?!\d)(号)?|(\d{1,3})(号)\p{L}{1,12}(?= ))(?:的|'s)? */uy;
const LONE_LETTER = /[a-z](?![a-z])/y;

/**
 * The non-player of `邪教徒1 斗殴45`, whose number must not be taken for the target. `anyNumber` is false where
 * `撕咬40 闪避30` could as well be two skills with their values.
 */
export function readActor(cursor: Cursor, card: Card, anyNumber: boolean): string | undefined {
  cursor.skipSpaces();
  const found = cursor.peek(NUMBERED_NAME);
  if (found === undefined || (knownNameEnd(cursor, card) ?? difficultyAt(cursor, card)) !== undefined) return undefined;
  const end = cursor.at + found[0].length;
  const ahead = new Cursor(cursor.text.slice(end));
  readLeadingFlag(ahead, card);
  ahead.skipSpaces();
  if (ahead.peek(LONE_LETTER)) return undefined;
  const isKnown = knownNameEnd(ahead, card, difficultyAt(ahead, card)?.end) !== undefined;
  const entry = readEntry(ahead, card);
  if (entry?.name === undefined) return undefined;
  const isOrdinal = (found[2] ?? found[4]) !== undefined || Number(found[1]) <= HIGHEST_ORDINAL;
  const actor = cursor.text
    .slice(cursor.at, end)
    .replace(/(?:的|['’]s)? ?$/i, "")
    .trim();
  if (entry.number === undefined) {
    if (isKnown && isOrdinal && anyNumber) throw refusal(checkText.actorNeedsValue, { actor, skill: entry.name });
    return undefined;
  }
  if (!isOrdinal && !(isKnown && anyNumber)) return undefined;
  cursor.at = end;
  return actor;
}
