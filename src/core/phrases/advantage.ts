import type { Cursor } from "./cursor.ts";

export interface AdvantageWord {
  readonly edge: "advantage" | "disadvantage";
  readonly end: number;
}

const LATIN_LEAD = /(?:with|at) +|-/y;
/** The word must end there: `dis` is not the start of `disguise`. */
const LATIN = /(?:(adv(?:antage)?)|dis(?:adv(?:antage)?)?)(?![a-z])/y;
const ADVANTAGE_OF = /advantage +of(?![a-z])/y;
const CHINESE_LEAD = /带|具?有/y;
const CHINESE = /(优)势|劣势/y;

const LATIN_DENIAL = /(?:no|not|without) +(?:(?:any|have|having|using) +)?/y;
const AFTER_LATIN_DENIAL = /(?<=(?:\b(?:no|not|without)|n't) {1,4}(?:(?:with|at|any|have|having|using) {1,4})?)/y;
const CHINESE_DENIAL = /[无没不][要用]?/y;

function wordAt(cursor: Cursor, pattern: RegExp, start: number): AdvantageWord | undefined {
  const found = cursor.peek(pattern, start);
  return found && { edge: found[1] === undefined ? "disadvantage" : "advantage", end: start + found[0].length };
}

function latinAt(cursor: Cursor, start: number): AdvantageWord | undefined {
  const word = cursor.past(LATIN_LEAD, start);
  return cursor.peek(ADVANTAGE_OF, word) ? undefined : wordAt(cursor, LATIN, word);
}

function chineseAt(cursor: Cursor, start: number): AdvantageWord | undefined {
  return wordAt(cursor, CHINESE, cursor.past(CHINESE_LEAD, start));
}

/** `adv`, `with disadvantage`, `-dis` or `带优势`, but not the word in `no advantage` or `advantage of the dark`. */
export function advantageAt(cursor: Cursor, start = cursor.at): AdvantageWord | undefined {
  const latin = cursor.peek(AFTER_LATIN_DENIAL, start) ? undefined : latinAt(cursor, start);
  return latin ?? chineseAt(cursor, start);
}

/** A bare `优势` or `劣势`. Chinese has no spaces, so it may run on from a name, whose last character could be `带`. */
export function joinedAdvantageAt(cursor: Cursor, start = cursor.at): AdvantageWord | undefined {
  return wordAt(cursor, CHINESE, start);
}

/** Where `no advantage` or `没有优势` ends. It asks for a plain roll. */
export function deniedAdvantageEnd(cursor: Cursor, start = cursor.at): number | undefined {
  const latin = cursor.endOf(LATIN_DENIAL, start);
  if (latin !== undefined) return latinAt(cursor, latin)?.end;
  const chinese = cursor.endOf(CHINESE_DENIAL, start);
  return chinese === undefined ? undefined : chineseAt(cursor, chinese)?.end;
}
