import type { Cursor } from "./cursor.ts";

/** A count above this was probably meant as the target. */
export const MOST_LIKELY_DICE = 10;

/** Every word for a bonus or a penalty die, as the source of a pattern. */
export const BONUS_DIE_WORD = "[bp]|奖励骰?|惩罚骰?";

export interface BonusFlag {
  readonly letter: "b" | "p";
  readonly count: number;
}

export interface BonusDiceWord {
  readonly flag: BonusFlag;
  /** Whether a count was written, as in `b2` and `2b`. */
  readonly counted: boolean;
  readonly end: number;
}

const WORD = new RegExp(BONUS_DIE_WORD, "y");
const COUNT_BEFORE = /([\d一二两三])个?/y;
/** The number in `b2#` counts rounds. */
const COUNT_AFTER = /\d+(?![\d#])/y;
const SPACED_COUNT = / +(\d+) */y;
const NUMERALS = new Map(Object.entries({ 一: 1, 二: 2, 两: 2, 三: 3 }));
const OPENING = / *\(?/y;
const CLOSING = /\)|(?![^\s,;])/y;

/** `word` is one that `BONUS_DIE_WORD` matches. */
export function bonusFlag(word: string, count: number): BonusFlag {
  return { letter: /^[b奖]/.test(word) ? "b" : "p", count };
}

/** The 2 of `2b` and of `2个奖励骰` counts dice. In `70b`, `5b2` and `5 b` the number is the target. */
export function countFirstAt(cursor: Cursor, start = cursor.at): BonusDiceWord | undefined {
  const [typed, numeral = ""] = cursor.peek(COUNT_BEFORE, start) ?? [];
  if (typed === undefined) return undefined;
  const word = cursor.peek(WORD, start + typed.length)?.[0];
  if (word === undefined) return undefined;
  const end = start + typed.length + word.length;
  if (cursor.peek(/[\d骰]/y, end) || (cursor.follows(/[a-z]/, end) && cursor.peek(/[a-z]/y, end))) return undefined;
  return { flag: bonusFlag(word, NUMERALS.get(numeral) ?? Number(numeral)), counted: true, end };
}

/** `b`, `p2`, `2b`, `惩罚骰` or `两个奖励骰`. It may be only the start of a word, as in `brawl`: the caller must judge that. */
function bonusDiceAt(cursor: Cursor, start = cursor.at): BonusDiceWord | undefined {
  const word = cursor.peek(WORD, start)?.[0];
  if (word === undefined) return countFirstAt(cursor, start);
  const digits = cursor.peek(COUNT_AFTER, start + word.length)?.[0] ?? "";
  const end = start + word.length + digits.length;
  return { flag: bonusFlag(word, Number(digits || 1)), counted: digits !== "", end };
}

/** Whether no Latin letter runs on from the dice, unless it is the second flag of `bp`. */
function endsWord(cursor: Cursor, end: number): boolean {
  if (!cursor.peek(/[a-z]/y, end)) return true;
  return cursor.peek(/[bp](?![a-z])/y, end) !== undefined && cursor.folded[end] !== cursor.folded[end - 1];
}

/** The count of `b 2 侦查`, which is told from a target by the target that follows it. */
function readSpacedCount(cursor: Cursor, startsName: (at: number) => boolean): number | undefined {
  const found = cursor.peek(SPACED_COUNT);
  if (found === undefined || Number(found[1]) > MOST_LIKELY_DICE) return undefined;
  const end = cursor.at + found[0].length;
  if (!cursor.peek(/\d/y, end) && !startsName(end)) return undefined;
  cursor.at = end;
  return Number(found[1]);
}

/** What the command knows of the words that may follow its bonus dice. */
export interface Vocabulary {
  startsName(at: number): boolean;
  /** Any other word that may be joined to the dice, as `hard` is in `bhard`. */
  startsKeyword?(at: number): boolean;
}

/** A `b2` or `p` before what is rolled. A whole name beats it: `brawl` is not `b rawl`. */
export function readLeadingBonusDice(cursor: Cursor, { startsName, startsKeyword }: Vocabulary): BonusFlag | undefined {
  cursor.skipSpaces();
  const found = bonusDiceAt(cursor);
  if (found === undefined || startsName(cursor.at)) return undefined;
  const { flag, counted, end } = found;
  if (!endsWord(cursor, end) && !startsName(end) && !startsKeyword?.(end)) return undefined;
  cursor.at = end;
  return counted ? flag : { ...flag, count: readSpacedCount(cursor, startsName) ?? 1 };
}

/** A `b2`, `p` or `(奖励骰)` after what is rolled, where it must be a word of its own. */
export function readTrailingBonusDice(cursor: Cursor): BonusFlag | undefined {
  const found = bonusDiceAt(cursor, cursor.past(OPENING));
  const end = found && cursor.endOf(CLOSING, found.end);
  if (found === undefined || end === undefined) return undefined;
  cursor.at = end;
  return found.flag;
}
