import type { Card } from "../../cards/card.ts";
import { MAX_BONUS_DICE } from "../../dice/limits.ts";
import { checkText } from "../../i18n/check.ts";
import { refusal } from "../refusal.ts";
import type { Cursor } from "./cursor.ts";
import { COUNT_FIRST } from "./read-number.ts";
import { difficultyAt, knownNameEnd } from "./read-skill.ts";

/** A count above this was probably meant as the target. */
export const MOST_LIKELY_DICE = 10;

export interface BonusFlag {
  readonly letter: "b" | "p";
  readonly count: number;
}

const FLAG = new RegExp(String.raw`(?:${COUNT_FIRST})?(?:(b|奖励骰?)|p|惩罚骰?)(\d+(?![\d#]))?`, "y");
const NUMERALS = new Map(Object.entries({ 一: 1, 二: 2, 两: 2, 兩: 2, 三: 3 }));
const WORD_END = /\)|(?![^\s,;])/y;
/** The count of `.rab 2 侦查`, which is told from a target by the target that follows it. */
const SPACED_COUNT = / +(\d+) */y;

/** Bonus dice less penalty dice. */
export function netBonus(flags: readonly BonusFlag[]): number {
  const net = flags.reduce((sum, { letter, count }) => sum + (letter === "b" ? count : -count), 0);
  if (Math.abs(net) > MAX_BONUS_DICE || flags.some(({ count }) => count > MAX_BONUS_DICE)) {
    throw refusal(checkText, (say) => say.tooManyBonusDice(MAX_BONUS_DICE));
  }
  return net;
}

function flagOf([, first = "1", bonus, last = first]: RegExpExecArray): BonusFlag {
  return { letter: bonus === undefined ? "p" : "b", count: NUMERALS.get(last) ?? Number(last) };
}

/** Whether a flag can end there, or is just the first letter of some word. */
function endsFlag(cursor: Cursor, card: Card, end: number): boolean {
  if (cursor.peek(/(?![a-z])|(?<!b)b(?![a-z])|(?<!p)p(?![a-z])/y, end)) return true;
  return knownNameEnd(cursor, card, end) !== undefined || difficultyAt(cursor, card, end) !== undefined;
}

function readSpacedCount(cursor: Cursor, card: Card): number | undefined {
  const found = cursor.peek(SPACED_COUNT);
  if (found === undefined || Number(found[1]) > MOST_LIKELY_DICE) return undefined;
  const end = cursor.at + found[0].length;
  if (!cursor.peek(/\d/y, end) && knownNameEnd(cursor, card, end) === undefined) return undefined;
  cursor.at = end;
  return Number(found[1]);
}

/** A `b2` or `p` before the skill. A whole name beats it: `brawl` is not `b rawl`. */
export function readLeadingFlag(cursor: Cursor, card: Card): BonusFlag | undefined {
  cursor.skipSpaces();
  const found = cursor.peek(FLAG);
  if (found === undefined || knownNameEnd(cursor, card) !== undefined) return undefined;
  if (!endsFlag(cursor, card, cursor.at + found[0].length)) return undefined;
  cursor.at += found[0].length;
  const flag = flagOf(found);
  return (found[1] ?? found[3]) === undefined ? { ...flag, count: readSpacedCount(cursor, card) ?? 1 } : flag;
}

/** A `b2` or `p` after the skill, where it must be a word of its own. */
export function readTrailingFlag(cursor: Cursor): BonusFlag | undefined {
  const start = cursor.at + (cursor.peek(/ *\(?/y)?.[0].length ?? 0);
  const found = cursor.peek(FLAG, start);
  const closing = found && cursor.peek(WORD_END, start + found[0].length);
  if (found === undefined || closing === undefined) return undefined;
  cursor.at = closing.index + closing[0].length;
  return flagOf(found);
}
