import type { Card } from "../../../cards/card.ts";
import { type BonusFlag, readTrailingBonusDice } from "../../../core/phrases/bonus-dice.ts";
import { refusal } from "../../../core/refusal.ts";
import { Cursor, unreadable } from "../check/cursor.ts";
import { readActor } from "../check/read-actor.ts";
import { netBonus, readLeadingFlag } from "../check/read-bonus.ts";
import { knownNameEnd } from "../check/read-name.ts";
import { readReason } from "../check/read-reason.ts";
import { type CheckEntry, readEntry } from "../check/read-skill.ts";
import { opposedText } from "./messages.ts";

export interface SideRequest {
  readonly entry: CheckEntry;
  readonly bonus: number;
  /** The non-player who takes this side, if one is named. */
  readonly actor: string | undefined;
}

export interface OpposedRequest {
  readonly first: SideRequest;
  readonly second: SideRequest;
  readonly reason: string;
}

const BETWEEN_SIDES = /(?: *,| +vs\.?(?= |$))? */y;

interface ReadSide {
  readonly actor: string | undefined;
  readonly entry: CheckEntry | undefined;
  readonly flags: readonly BonusFlag[];
}

/** The dice of `潜行,b`, which belong to the side before the comma. */
function readDiceAfterComma(cursor: Cursor, card: Card): BonusFlag | undefined {
  const start = cursor.at;
  const flag = cursor.take(/ *,/y) && readLeadingFlag(cursor, card);
  if (flag === undefined) cursor.at = start;
  return flag;
}

function readSide(cursor: Cursor, card: Card, spacedNumber: boolean): ReadSide {
  const flag = readLeadingFlag(cursor, card);
  const actor = readActor(cursor, card, false);
  const actorFlag = actor === undefined ? undefined : readLeadingFlag(cursor, card);
  const entry = readEntry(cursor, card, spacedNumber || actor !== undefined);
  if (entry !== undefined && entry.difficulty !== "regular") throw refusal(opposedText.noDifficulty);
  // A flag that stands between the two skills is the second one's.
  const trailing = cursor.peek(/\S| +\S+(?: *$| *,| +vs\b)/y) && readTrailingBonusDice(cursor);
  const flags = [flag, actorFlag, trailing, readDiceAfterComma(cursor, card)];
  return { actor, entry, flags: flags.filter((each) => each !== undefined) };
}

/** In `斗殴 60` the number is the other side; in `斗殴 60 闪避` and `斗殴 60 50` it is the first side's value. */
function overridesFirst(text: string, first: Card, second: Card): boolean {
  const cursor = new Cursor(text);
  readSide(cursor, first, true);
  // Dice after a comma close the side, so a number before them is its value.
  if (cursor.folded.slice(0, cursor.at).includes(",")) return true;
  if (cursor.take(BETWEEN_SIDES)?.[0].trim()) return true;
  if (cursor.peek(/\d+(?!\S)|\S+ +\d+$|\S+\d$/y)) return true;
  return (knownNameEnd(cursor, second) ?? readLeadingFlag(cursor, second)) !== undefined;
}

/** Chinese is typed with no spaces, so `斗殴闪避` is two skills unless it is itself the name of one. */
function withSkillsApart(text: string, first: Card, second: Card): string {
  const [word = ""] = /^\p{Script=Han}{2,12}/u.exec(text) ?? [];
  const isWhole = (name: string, card: Card): boolean => knownNameEnd(new Cursor(name), card) === name.length;
  if (isWhole(word, first)) return text;
  for (let cut = word.length - 1; cut > 0; cut--) {
    if (isWhole(word.slice(0, cut), first) && isWhole(word.slice(cut), second)) {
      return `${text.slice(0, cut)} ${text.slice(cut)}`;
    }
  }
  return text;
}

/** Each side's name is read against its own card. */
export function readOpposed(typed: string, firstCard: Card, secondCard: Card): OpposedRequest {
  const text = withSkillsApart(typed, firstCard, secondCard);
  const cursor = new Cursor(text);
  const { actor, entry, flags } = readSide(cursor, firstCard, overridesFirst(text, firstCard, secondCard));
  if (entry === undefined) throw cursor.rest === "" ? refusal(opposedText.needsTwo) : unreadable(cursor);
  if (cursor.follows(/\d/) && cursor.peek(/[a-z]\d/y)) throw unreadable(cursor);
  cursor.take(BETWEEN_SIDES);
  const other = readSide(cursor, secondCard, true);
  const bonus = netBonus(other.flags.concat(readTrailingBonusDice(cursor) ?? []));
  const reason = readReason(cursor);
  // One skill serves both sides with its adjustments, but a typed value is only the first side's.
  const shared = (entry.name ?? entry.formula) === undefined ? undefined : { ...entry, number: undefined };
  const second = other.entry ?? shared;
  if (second === undefined) throw refusal(opposedText.needsTwo);
  return {
    first: { actor, entry, bonus: netBonus(flags) },
    second: { actor: other.actor, entry: second, bonus },
    reason,
  };
}
