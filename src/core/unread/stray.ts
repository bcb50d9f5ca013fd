import { fold } from "../../text/fold.ts";
import { advantageAt } from "../phrases/advantage.ts";
import { Cursor } from "../phrases/cursor.ts";
import { countsAThing } from "../phrases/reason.ts";

/** Where a stray part that begins at the cursor ends, if one does. */
type Shape = (cursor: Cursor) => number | undefined;

const LATIN_OR_DIGIT = /[a-z\d]/;
const HAN = /\p{Script=Han}/u;
const WORD_CHARACTER = /[\p{L}\d]/u;
const WORD_END = /(?![\p{L}\d])/uy;

const DICE = /(?:[-+*] ?)?(?:\d{0,9}d(?:\d{1,9}|%)|\d{1,9}df(?![a-z]))[a-z\d!]{0,12}/y;
/** Dice may touch a word, as in `fire2d6`, but `R2D2` is a name. */
const DICE_AFTER_WORD = /(?<=[a-z]{2})\d{1,3}d\d/y;
const SIGNED_NUMBER = /[-+*/➕➖] ?\d{1,9}(?![\d:])%?/y;
const SIGNED_NAME = /\+\p{L}{1,20}/uy;
const BRACKETED_NUMBER = /\( ?[-+*/] ?\d{1,9}%? ?\)/y;
const BRACKETED_NOTE = /\([^()]{0,60}\)/y;
const ANY_DICE = /(?<![a-z])d[\d%]/;

const ARGUMENTS = [
  /(?:dc|ac|难度) ?[:=]? ?\d{1,3}(?!\d)/y,
  /[<>≥≤]=? ?-?\d{1,9}/y,
  /(?:k[hl]|d[hl]|r[or]|mi|ma)\d{1,3}(?![a-z\d])/y,
  /(?:--[a-z]{2,20}(?:=\d{1,9})?|-[a-z]{1,3})(?![^\s,;])/y,
  /\d{1,3}#(?![\p{L}\d])/uy,
  /(?:bonus|penalty) di(?:e|ce)(?![a-z])/y,
  /(?:困难|极难)(?![\p{L}\d])/uy,
];
/** Arithmetic in words. A number that counts a thing, as in `加2个人`, is no modifier. */
const WORDED_SIGN = /(?:加[上值]?|减[去值]?|[乘除]以?|plus|minus) ?(?=\d)/y;
const WORDED_NUMBER = /\d{1,9}(?![\p{L}\d])/uy;
const HALVED = /(?:的一半|减半|翻倍|加倍)(?![\p{L}\d])/uy;
const BONUS_DIE = /(?:奖励|惩罚)骰/y;
const BONUS_FLAG = /[bp][1-9]?(?![^\s,;])/y;
const AFTER_PLACE = /(?<=(?:room|cell|floor|level|deck|gate|on|in|to|at|地下|房间) )/y;
const ONLY_A_NUMBER = /^\d{1,9}%?$/;
/** In a longer reason, such as `knock twice`, these words count something else. */
const ONLY_A_COUNT = /^(?:twice|thrice|(?:\d{1,3}|two|three|four|five|six|seven|eight|nine|ten)(?: times| dice)?)$/;

const NUMERAL = String.raw`(?:\d{1,3}|[一两二三四五六七八九十百]{1,3})`;
const WORDED_DICE = new RegExp(
  `(?:${NUMERAL}[个颗枚粒])?${NUMERAL}面骰子?|(?![1一][个颗枚粒])${NUMERAL}[个颗枚粒]骰子?`,
  "y",
);
const BARE_COUNT = new RegExp(String.raw`(?![1一][个颗枚粒次遍])${NUMERAL}([个颗枚粒次遍])(?![\p{L}\d])`, "uy");
/** A number after these is part of a longer one, or picks out or counts something in the story. */
const BEFORE_OTHER_COUNT = /[\d一两二三四五六七八九十百第这那哪了]/;

function dice(cursor: Cursor): number | undefined {
  const insideWord = cursor.follows(LATIN_OR_DIGIT) && !cursor.peek(/[+*]/y) && !cursor.peek(DICE_AFTER_WORD);
  return insideWord ? undefined : cursor.endOf(DICE);
}

function spacedModifier(cursor: Cursor): number | undefined {
  if (cursor.follows(/[^\s,;]/)) return undefined;
  const end = cursor.endOf(SIGNED_NUMBER);
  if (end === undefined) return cursor.endOf(SIGNED_NAME);
  // A spaced dash or slash before a counted thing is punctuation: `door - 2nd try`.
  const isPunctuation = cursor.peek(/[-/] /y) && cursor.peek(/ ?\p{L}/uy, end);
  return isPunctuation ? undefined : end;
}

/** `attack+5` and `翻墙-10`, but not `B-12`, `3-4` or `第2层-3号房`. */
function joinedModifier(cursor: Cursor): number | undefined {
  const adds = cursor.peek(/[+➕]/y) && cursor.follows(/[^+]/);
  if (!adds && !(cursor.peek(/[-*➖]/y) && cursor.follows(HAN))) return undefined;
  return countsAThing(cursor, cursor.at + 1) ? undefined : cursor.endOf(SIGNED_NUMBER);
}

/** `加2`, `除以 2` and `减半`, but not the ends of longer words such as `参加2`. */
function wordedModifier(cursor: Cursor): number | undefined {
  if (cursor.follows(WORD_CHARACTER)) return undefined;
  const signEnd = cursor.endOf(WORDED_SIGN);
  return signEnd === undefined ? cursor.endOf(HALVED) : cursor.endOf(WORDED_NUMBER, signEnd);
}

/** The `两个` of `两个d6`, `3次` and `6面骰`, but not `第2个`, `两个人` or `敲门三次`. */
function wordedCount(cursor: Cursor): number | undefined {
  if (cursor.follows(BEFORE_OTHER_COUNT)) return undefined;
  const countsTimes = /[次遍]/.test(cursor.peek(BARE_COUNT)?.[1] ?? "");
  if (countsTimes && cursor.follows(WORD_CHARACTER)) return undefined;
  return cursor.endOf(WORDED_DICE) ?? cursor.endOf(BARE_COUNT);
}

function advantage(cursor: Cursor): number | undefined {
  const end = cursor.follows(WORD_CHARACTER) ? undefined : advantageAt(cursor)?.end;
  return end !== undefined && cursor.peek(WORD_END, end) ? end : undefined;
}

/** `b2` and a lone `p`, but not the letters of `plan b`, `Goblin B` or `room b2`. */
function bonusDice(cursor: Cursor): number | undefined {
  const end = cursor.follows(/\S/) ? undefined : cursor.endOf(BONUS_FLAG);
  if (end === undefined) return cursor.endOf(BONUS_DIE);
  if (cursor.at === 0) return end;
  if (!/[bp]/.test(cursor.text.charAt(cursor.at)) || cursor.peek(AFTER_PLACE)) return undefined;
  return end > cursor.at + 1 || cursor.follows(HAN, cursor.at - 1) ? end : undefined;
}

function argument(cursor: Cursor): number | undefined {
  if (cursor.follows(WORD_CHARACTER) && !(cursor.follows(HAN) && cursor.peek(/[da]c/y))) return undefined;
  return ARGUMENTS.map((pattern) => cursor.endOf(pattern)).find((end) => end !== undefined);
}

const IN_A_NAME: readonly Shape[] = [dice, spacedModifier];
const IN_A_REASON: readonly Shape[] = [
  ...IN_A_NAME,
  joinedModifier,
  wordedModifier,
  wordedCount,
  (cursor: Cursor): number | undefined => cursor.endOf(BRACKETED_NUMBER),
  advantage,
  bonusDice,
  argument,
];

/** Words in brackets explain a number that was counted already, as in `翻墙（下雨-10）`. Dice there are still strays. */
function noteEnd(cursor: Cursor): number | undefined {
  const note = cursor.peek(BRACKETED_NOTE)?.[0];
  if (note === undefined || ANY_DICE.test(note)) return undefined;
  const inside = new Cursor(note.slice(1, -1).trim());
  const isOneArgument = [advantage, bonusDice, argument].some((shape) => shape(inside) === inside.text.length);
  return isOneArgument ? undefined : cursor.at + note.length;
}

function partsOf(text: string, shapes: readonly Shape[]): string[] {
  const cursor = new Cursor(text);
  const parts: string[] = [];
  let lastEnd = -1;
  while (cursor.at < text.length) {
    const end = shapes.reduce<number | undefined>((found, shape) => found ?? shape(cursor), undefined);
    if (end === undefined) {
      cursor.at = noteEnd(cursor) ?? cursor.at + 1;
      continue;
    }
    // Parts that touch, as in `1d8+3`, are quoted as one.
    const touching = cursor.at === lastEnd ? parts.pop() : "";
    parts.push(`${touching}${cursor.takeTo(end)}`);
    lastEnd = end;
  }
  return parts;
}

/** The parts of a single-spaced reason that look like dice, a modifier or an argument, as they were typed. */
export function straysInReason(reason: string): string[] {
  const folded = fold(reason);
  return ONLY_A_NUMBER.test(folded) || ONLY_A_COUNT.test(folded) ? [reason] : partsOf(reason, IN_A_REASON);
}

/** A name may hold any word, so only dice and a modifier that stands apart count. */
export function straysInName(name: string): string[] {
  return partsOf(name, IN_A_NAME);
}
