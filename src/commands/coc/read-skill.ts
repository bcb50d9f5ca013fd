import type { Card } from "../../cards/card.ts";
import { lookUp, namesByKey } from "../../cards/values.ts";
import { meaningOf } from "../../cards/vocabulary.ts";
import type { Difficulty } from "../../rules/coc/difficulty.ts";
import { readSteps } from "../../rules/steps.ts";
import type { Cursor } from "./cursor.ts";
import { unreadable } from "./cursor.ts";
import { readNumber } from "./read-number.ts";
import type { TargetSpec } from "./target.ts";

export const DEFAULT_TARGET = 50;

const LONGEST_NAME = 48;

/** One thing to check, as it was asked for. */
export type Entry = TargetSpec & { readonly difficulty: Difficulty };

const DIFFICULTIES: readonly (readonly [RegExp, Difficulty])[] = [
  [/困难(?:成功|难度)?|hard/y, "hard"],
  [/极[难限](?:成功|难度)?|extreme/y, "extreme"],
  [/大成功/y, "criticalOnly"],
  [/大失败/y, "unlessFumble"],
  [/自动成功/y, "certain"],
  [/自动失败/y, "impossible"],
];

/** Between these a name cannot end: inside a word or a number, or before its specialisation. */
const MID_NAME =
  /(?<=\s)|(?<=\d)[\da-z]|(?<=[a-z])[a-z]|(?<=\p{L})(?![a-z]|[检鉴]定|(?:困难|极[难限]|奖励骰?|惩罚骰?)(?!\p{L}))\p{L}|:\s*\p{L}/uy;
/** A name holds no comma, and at most six words. */
const NAME_REACH = /[^, ]*(?: +[^, ]+){0,5}/y;
const SPECIALISED = /^[^(]+\([^()\d]+\)$/;
const WORD = String.raw`\p{L}(?:[\p{L}\p{M}_'·&]|[-/:.](?=\p{L})|\([\p{L} ]+\))*`;
const ONE_WORD = new RegExp(WORD, "uy");
const LATIN_WORDS = new RegExp(`${WORD}(?: +(?=[a-z])${WORD})*`, "uy");
const WORDS_BEFORE_NUMBER = new RegExp(
  String.raw`${WORD}\d+(?= +\d+(?![\d\p{L}]))|${WORD}(?: +${WORD})*(?= *[:=]? *\d)`,
  "uy",
);

function namesSomething({ game, values }: Card, name: string): boolean {
  const { key, term, base } = meaningOf(game, name);
  if (term !== undefined || namesByKey(game, values).has(key)) return true;
  // Anything at all after `科学:` has a base value, a reason included, so only a closing bracket can end such a name.
  return base !== undefined && SPECIALISED.test(name);
}

/** Where the longest name that the card or its game knows ends, if one starts there. */
export function knownNameEnd(cursor: Cursor, card: Card, start = cursor.at): number | undefined {
  const reach = cursor.peek(NAME_REACH, start)?.[0].slice(0, LONGEST_NAME) ?? "";
  let acrossSpace: number | undefined;
  for (let length = reach.length; length > 0; length--) {
    const name = reach.slice(0, length);
    if (cursor.peek(MID_NAME, start + length) || /^\d+$|\d +\d/.test(name) || !namesSomething(card, name)) continue;
    // `技能 1` is 技能 at 1, even on a card that also has 技能1.
    if (!/ \d/.test(name)) return start + length;
    acrossSpace ??= start + length;
  }
  return acrossSpace;
}

/** The difficulty word there, unless it is only the start of a longer English word. */
export function difficultyAt(
  cursor: Cursor,
  card: Card,
  start = cursor.at,
): { readonly difficulty: Difficulty; readonly end: number } | undefined {
  for (const [pattern, difficulty] of DIFFICULTIES) {
    const end = start + (cursor.peek(pattern, start)?.[0].length ?? 0);
    if (end === start) continue;
    const runsOn = cursor.peek(/(?<=[a-z])[a-z]/y, end) && knownNameEnd(cursor, card, end) === undefined;
    return runsOn ? undefined : { difficulty, end };
  }
  return undefined;
}

/** A name that nothing knows takes in every word before its number, or else what its refusal should quote. */
function unknownNameEnd(cursor: Cursor, card: Card): number | undefined {
  const word = cursor.peek(ONE_WORD)?.[0];
  if (word === undefined) return undefined;
  if (lookUp(card, word) !== undefined) return cursor.at + word.length;
  return cursor.at + ((cursor.peek(WORDS_BEFORE_NUMBER) ?? cursor.peek(LATIN_WORDS))?.[0] ?? word).length;
}

/** The name there, known or not, as it was typed. */
export function readName(cursor: Cursor, card: Card): string | undefined {
  const known = knownNameEnd(cursor, card);
  const end = known ?? unknownNameEnd(cursor, card);
  if (end === undefined) return undefined;
  // `d100` and `h 60` are not skills with a number.
  if (known === undefined && cursor.peek(/[a-z](?![^\s\d])/y) && end === cursor.at + 1) throw unreadable(cursor);
  const name = cursor.takeTo(end);
  cursor.take(/[检鉴]定/y);
  return name;
}

/** `困难侦查60+10`, of which any part may be missing. Undefined if there is no part at all. */
export function readEntry(cursor: Cursor, card: Card, spacedNumber = true): Entry | undefined {
  cursor.skipSpaces();
  const asked = knownNameEnd(cursor, card) === undefined ? difficultyAt(cursor, card) : undefined;
  cursor.at = asked?.end ?? cursor.at;
  cursor.skipSpaces();
  const difficulty = asked?.difficulty ?? "regular";
  const name = readName(cursor, card);
  const number = readNumber(cursor, spacedNumber);
  if (name === undefined && number === undefined) return asked && { number: DEFAULT_TARGET, difficulty };
  const { steps, end } = readSteps(cursor.folded, cursor.at);
  cursor.at = end;
  return name === undefined ? { number: number ?? 0, steps, difficulty } : { name, number, steps, difficulty };
}
