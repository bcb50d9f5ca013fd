import type { Card } from "../../../cards/card.ts";
import { type BonusFlag, readTrailingBonusDice } from "../../../core/phrases/bonus-dice.ts";
import { refusal } from "../../../core/refusal.ts";
import { Cursor, unreadable } from "../check/cursor.ts";
import { netBonus, readLeadingFlag } from "../check/read-bonus.ts";
import { readReason } from "../check/read-reason.ts";
import { type CheckEntry, knownNameEnd, readEntry } from "../check/read-skill.ts";
import { opposedText } from "./messages.ts";

export interface SideRequest {
  readonly entry: CheckEntry;
  readonly bonus: number;
}

export interface OpposedRequest {
  readonly first: SideRequest;
  readonly second: SideRequest;
  readonly reason: string;
}

const BETWEEN_SIDES = /(?: *,| +vs\.?(?= ))? */y;

function readSide(
  cursor: Cursor,
  card: Card,
  spacedNumber: boolean,
): { entry: CheckEntry | undefined; flags: BonusFlag[] } {
  const flag = readLeadingFlag(cursor, card);
  const entry = readEntry(cursor, card, spacedNumber);
  if (entry !== undefined && entry.difficulty !== "regular") throw refusal(opposedText.noDifficulty);
  // A flag that stands between the two skills is the second one's.
  const trailing = cursor.peek(/\S| +\S+ *$/y) && readTrailingBonusDice(cursor);
  return { entry, flags: [flag ?? [], trailing ?? []].flat() };
}

/** In `斗殴 60` the number is the other side; in `斗殴 60 闪避` and `斗殴 60 50` it is the first side's value. */
function overridesFirst(text: string, first: Card, second: Card): boolean {
  const cursor = new Cursor(text);
  readSide(cursor, first, true);
  if (cursor.take(BETWEEN_SIDES)?.[0].trim()) return true;
  if (cursor.peek(/\d+(?!\S)|\S+ *\d+$/y)) return true;
  return (knownNameEnd(cursor, second) ?? readLeadingFlag(cursor, second)) !== undefined;
}

/** Each side's name is read against its own card. */
export function readOpposed(text: string, firstCard: Card, secondCard: Card): OpposedRequest {
  const cursor = new Cursor(text);
  const { entry, flags } = readSide(cursor, firstCard, overridesFirst(text, firstCard, secondCard));
  if (entry === undefined) throw cursor.rest === "" ? refusal(opposedText.needsTwo) : unreadable(cursor);
  if (cursor.follows(/\d/) && cursor.peek(/[a-z]\d/y)) throw unreadable(cursor);
  cursor.take(BETWEEN_SIDES);
  const other = readSide(cursor, secondCard, true);
  const bonus = netBonus(other.flags.concat(readTrailingBonusDice(cursor) ?? []));
  const reason = readReason(cursor);
  const shared = entry.name === undefined ? undefined : { name: entry.name, difficulty: entry.difficulty };
  const second = other.entry ?? shared;
  if (second === undefined) throw refusal(opposedText.needsTwo);
  return { first: { entry, bonus: netBonus(flags) }, second: { entry: second, bonus }, reason };
}
