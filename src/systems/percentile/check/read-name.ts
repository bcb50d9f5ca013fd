import type { Card } from "../../../cards/card.ts";
import { lookUp, namesByKey } from "../../../cards/values.ts";
import { meaningOf } from "../../../cards/vocabulary.ts";
import { BONUS_DIE_WORD } from "../../../core/phrases/bonus-dice.ts";
import { type Cursor, unreadable } from "./cursor.ts";

const LONGEST_NAME = 48;

/** A name holds no comma, and at most six words. */
const NAME_REACH = /[^, ]*(?: +[^, ]+){0,5}/y;
const SPECIALISED = /^[^(]+\([^()\d]+\)$/;
const SPECIALISATION = /:\s*\p{L}/uy;
const LETTER = /\p{L}/uy;
const CHECK_WORD = /[检鉴]定/y;
/** Chinese joins these to a name with no space, as in `侦查困难`. */
const JOINED_KEYWORD = new RegExp(`困难|极[难限]|${BONUS_DIE_WORD}`, "y");

/** What carries a word on: a letter, a mark that joins two letters, or letters in brackets. */
const MORE_OF_WORD = /[\p{L}\p{M}_'·&]+|[-/:.]\p{L}|\([\p{L} ]+\)/uy;
const BEFORE_ANY_WORD = / +/y;
const BEFORE_LATIN_WORD = / +(?=[a-z])/y;
const VALUE = / *(?:[:=] *)?\d/y;
const SPACED_VALUE = / +\d+(?![\d\p{L}])/uy;

/** Whether a word that is not part of the name starts there, though no space comes before it. */
function startsJoinedWord(cursor: Cursor, at: number): boolean {
  if (cursor.peek(/[a-z]/y, at)) return !cursor.follows(/[a-z]/, at);
  if (cursor.peek(CHECK_WORD, at)) return true;
  const end = cursor.endOf(JOINED_KEYWORD, at);
  return end !== undefined && !cursor.peek(LETTER, end);
}

/** A name cannot end after a space, inside a word or a number, or before its specialisation. */
function canEndName(cursor: Cursor, at: number): boolean {
  if (cursor.follows(/\s/, at) || cursor.peek(SPECIALISATION, at)) return false;
  if (cursor.follows(/\d/, at)) return !cursor.peek(/[\da-z]/y, at);
  const betweenLetters = cursor.follows(/\p{L}/u, at) && cursor.peek(LETTER, at);
  return !betweenLetters || startsJoinedWord(cursor, at);
}

function wordEnd(cursor: Cursor, start: number): number | undefined {
  let end: number | undefined;
  for (let next = cursor.endOf(LETTER, start); next !== undefined; next = cursor.endOf(MORE_OF_WORD, next)) end = next;
  return end;
}

/** Where the words end that follow the one ending at `firstEnd`, each after a `gap`. */
function lastWordEnd(cursor: Cursor, firstEnd: number, gap: RegExp): number {
  for (let end = firstEnd; ; ) {
    const start = cursor.endOf(gap, end);
    const next = start === undefined ? undefined : wordEnd(cursor, start);
    if (next === undefined) return end;
    end = next;
  }
}

function namesSomething({ rules, values }: Card, name: string): boolean {
  const { key, term, base } = meaningOf(rules, name);
  if (term !== undefined || namesByKey(rules, values).has(key)) return true;
  // Anything at all after `科学:` has a base value, a reason included, so only a closing bracket can end such a name.
  return base !== undefined && SPECIALISED.test(name);
}

/** Where the longest name that the card or its game knows ends, if one starts there. */
export function knownNameEnd(cursor: Cursor, card: Card, start = cursor.at): number | undefined {
  const reach = cursor.peek(NAME_REACH, start)?.[0].slice(0, LONGEST_NAME) ?? "";
  let acrossSpace: number | undefined;
  for (let length = reach.length; length > 0; length--) {
    const name = reach.slice(0, length);
    if (!canEndName(cursor, start + length) || /^\d+$|\d +\d/.test(name) || !namesSomething(card, name)) continue;
    // `技能 1` is 技能 at 1, even on a card that also has 技能1.
    if (!/ \d/.test(name)) return start + length;
    acrossSpace ??= start + length;
  }
  return acrossSpace;
}

/** A name that nothing knows takes in every word before its number, or else what its refusal should quote. */
function unknownNameEnd(cursor: Cursor, card: Card): number | undefined {
  const first = wordEnd(cursor, cursor.at);
  if (first === undefined || lookUp(card, cursor.folded.slice(cursor.at, first)) !== undefined) return first;
  // In `技能1 60` the first number is part of the name.
  const numbered = cursor.endOf(/\d+/y, first);
  if (numbered !== undefined && cursor.peek(SPACED_VALUE, numbered)) return numbered;
  const last = lastWordEnd(cursor, first, BEFORE_ANY_WORD);
  return cursor.peek(VALUE, last) ? last : lastWordEnd(cursor, first, BEFORE_LATIN_WORD);
}

/** The name there, known or not, as it was typed. */
export function readName(cursor: Cursor, card: Card): string | undefined {
  const known = knownNameEnd(cursor, card);
  const end = known ?? unknownNameEnd(cursor, card);
  if (end === undefined) return undefined;
  // `d100` and `h 60` are not skills with a number.
  if (known === undefined && cursor.peek(/[a-z](?![^\s\d])/y) && end === cursor.at + 1) throw unreadable(cursor);
  const name = cursor.takeTo(end);
  cursor.take(CHECK_WORD);
  return name;
}
