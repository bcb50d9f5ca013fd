import { narrow } from "../../text/width.ts";
import { HP, termByKey } from "../vocabulary.ts";
import type { Name, Step } from "./entry.ts";
import type { Names } from "./names.ts";
import type { Source } from "./source.ts";
import { termAt } from "./words.ts";

const NEXT_PIECE = /[-.]?(\d+)(\p{L}*)/uy;
/** Letters, digits and joining marks before a colon and a value. */
const BEFORE_COLON = /[\p{L}\d._×*-]{1,64}(?= *[:=] *[-+(]?d?\d)/uy;
const LONGEST_JOINED = 64;
const NUMBER_AND_COLON = /[-.]?\d+ *[:=]/y;
const WORD = /[\p{L}\d._-]{1,64}/uy;
const MODEL_LETTERS = /(?<![a-z])(?!(?:e?xp|[gscpe]p|ki)$)[a-z]{1,3}$/;
const AFTER_A_NUMBER =
  /^(?:[号型式]|口径|毫米|mm|[环级阶发](?:$|法术|子弹|弹)|弹药|子弹|弹[匣夹鼓]|[残备]弹|弹$|ammo|rounds|mags?$)/;
const MP_MODELS = ["5", "7", "18", "28", "38", "40"];

function isTerm({ card }: Names, letters: string): boolean {
  return termByKey(card.rules, letters) !== undefined;
}

/** Whether the number between two runs of letters reads as part of one name: `M16弹药`, `法术位1环`, `MP5弹匣`. */
function mayJoin(names: Names, before: string, known: boolean, number: string, after: string): boolean {
  if (after === "") return false;
  if (known) return before === "mp" && MP_MODELS.includes(number) && !isTerm(names, after);
  return MODEL_LETTERS.test(before) || AFTER_A_NUMBER.test(after);
}

function ambiguous(source: Source, start: number, end: number): Step {
  const text = source.cut(start, end);
  const number = /(?<!\p{Nd})\p{Nd}+$/u.exec(text);
  const [name, value] = [text.slice(0, number?.index).trimEnd(), number?.[0] ?? "1"];
  // The 1 of `M16弹药-1` is no value to suggest.
  if (/[-+]$/.test(narrow(name))) return { end, cause: { kind: "unset", name: name.slice(0, -1).trim() } };
  const whole = `${name}:${value}`;
  const isSeveral = /^(?:\p{L}+ ?\p{Nd}+){2,}$/u.test(text);
  const apart = isSeveral ? text.replace(/ ?(\p{Nd}+)/gu, ":$1 ").trimEnd() : undefined;
  return { end, cause: { kind: "ambiguous", whole, apart } };
}

/** For a word that starts with a digit: the end of the name that a colon makes it, or else why it is not read. */
export function readDigitFirst(source: Source, start: number): number | Step {
  const nameEnd = source.past(BEFORE_COLON, start);
  if (/\p{L}/u.test(source.folded.slice(start, nameEnd))) return nameEnd;
  const end = source.past(/[^\s,;]+(?: \d+(?![^\s,;]))?/y, start);
  const word = source.folded.slice(start, end);
  return /^[\d.]+(?!d\d)\p{L}{1,16} ?\d+$/u.test(word)
    ? ambiguous(source, start, end)
    : { end, cause: { kind: "unreadable" } };
}

/**
 * For letters that run into digits. A colon settles that the digits belong to the name, and gives its end.
 * Without one, a doubt is reported. Undefined if the digits are plainly a value.
 */
export function readDigitsInName(
  source: Source,
  names: Names,
  name: Name,
  start: number,
  at: number,
): number | Step | undefined {
  const mayBeModel = name.term !== undefined && at - start === 2 && source.folded.startsWith("mp", start);
  if (name.known && !mayBeModel && !source.sees(NUMBER_AND_COLON, at)) return undefined;
  const found = source.match(NEXT_PIECE, at);
  if (found === null) return undefined;
  const [piece, number, after] = [found[0], found[1] ?? "", found[2] ?? ""];
  const doubtful = mayJoin(names, source.folded.slice(start, at), name.known, number, after);
  const pieceEnd = at + piece.length;
  if (name.known && !doubtful && after !== "") return undefined;
  const nameEnd = source.colonWithin(at, LONGEST_JOINED) ? source.past(BEFORE_COLON, at) : at;
  if (nameEnd >= pieceEnd && (!name.known || doubtful || nameEnd === pieceEnd)) {
    const later = source.folded.slice(at, nameEnd).split(/[\d.-]+/);
    if (doubtful || !later.some((part) => isTerm(names, part))) return nameEnd;
  }
  if (doubtful) return ambiguous(source, start, doubtEnd(source, names, pieceEnd, after));
  if (name.known || after !== "") return undefined;
  const strayEnd = source.past(/ \d+(?![^\s,;])/y, pieceEnd);
  return strayEnd > pieceEnd && source.past(WORD, start) === pieceEnd ? ambiguous(source, start, strayEnd) : undefined;
}

/** The end of the value that follows the last doubtful piece: `M16A2弹药30`. */
function doubtEnd(source: Source, names: Names, from: number, letters: string): number {
  let [end, before] = [from, letters];
  for (;;) {
    const [piece, number = "", after = ""] = source.match(NEXT_PIECE, end) ?? [];
    if (piece === undefined || !mayJoin(names, before, isTerm(names, before), number, after)) break;
    [end, before] = [end + piece.length, after];
  }
  return source.past(/ ?[-+]?\d+/y, end);
}

/** `邪教徒1hp10` may be two values, or the HP of someone called 邪教徒1, which must not go on the speaker's card. */
export function readNumbered(source: Source, names: Names, name: Name, start: number, at: number): Step | undefined {
  if (name.known || start > 0) return undefined;
  const numberEnd = source.past(/\d{1,2}/y, at);
  const next = numberEnd > at ? termAt(source, names.card.rules, numberEnd) : undefined;
  if (next === undefined || (numberEnd - at > 1 && next.term.name !== HP)) return undefined;
  const end = source.past(/[^\s,;]*/y, next.end);
  const [number, rest] = [source.cut(at, numberEnd), source.cut(numberEnd, end)];
  const whole = source
    .cut(start, end)
    .replace(/(?<=\p{L})(?=\p{Nd}{1,9}$)/u, ":")
    .replace(/^([^:]*):/, '"$1":');
  return { end, cause: { kind: "ambiguous", whole, apart: `${name.name}:${number} ${rest}` } };
}
