import { fold } from "../../text/fold.ts";
import { maximumName, rangeOf } from "../limits.ts";
import { type CardEntry, LONGEST_NAME, type Name } from "../string/entry.ts";
import { termAt, type Word } from "../string/words.ts";
import { bonusRollNamed } from "../values.ts";
import { termByKey } from "../vocabulary.ts";
import type { Block, Finding, Place } from "./block-rules.ts";
import { startsField } from "./labels.ts";

const NAME = /\p{L}(?:[\p{L} /'.·]|-(?=\p{L})|\([^()\d]{1,32}\)|:(?=\p{L})|\n(?=[\p{L}(])){0,47}/uy;
const OWN_NAME =
  /^(?:\p{Script=Han}{1,8}|[\p{Script=Latin}'/-]{1,20}(?: [\p{Script=Latin}'/-]{1,20}){0,3})(?: ?\([^)]{1,32}\))?$/u;
const PRINTED_BASE = / ?\(\d{1,2}%?\)(?= ?:? ?\d)/y;
const LINK = / ?(?:[:=]|- (?=\d))?\s?/y;
const EMPTY = / ?:?\s?(?:-{1,3}(?! ?\d)|n\/a|none|varies|无|不适用|\?{1,3})(?!\p{L})/uy;
const NUMBER = /([-+]?(?:\d{1,3},\d{3}|\d{1,6}))(?!\d|d\d|\.\d)( ?%)?/y;
/** The dice that a table of monsters prints beside an average. */
const DICE = String.raw`\(?\(?\d{0,3}d\d{1,3}(?: ?[-+] ?\d{1,3})?\)?(?: ?[x*] ?\d{1,2})?\)?`;
const DICE_BEFORE = new RegExp(String.raw`${DICE}\s?(?:= ?)?`, "y");
const DICE_AFTER = new RegExp(String.raw`\s?${DICE}`, "y");
const SHARES = /\s?[(/ ] ?(\d{1,3})%? ?[/ ,] ?(\d{1,3})%?(?!\d)\)?/y;
const OUT_OF = / ?\/ ?(\d{1,4})(?![\d/d])/y;
const BONUS = /(?:([-+]) ?)?(\d{0,3}d\d{1,3}(?:[-+]\d{1,3})?|\d{1,3})(?![\d/%d])/y;
const STOP = / ?(?:$|[\n,;([]|\.(?!\d))/y;
const NEXT_OWN = / ?(?:(?![点或以次的个米尺])\p{Script=Han}{2,8}[ :(]{0,2}\d|(?<=[%)] )[^\n,;%]{2,40}%)/uy;
const AFTER_NUMBER = /(?<=\d )/y;
/** Words that do not make the number before them a bound, a range or an amount. */
const PLAIN_REMARK = / (?!(?:or|to|and|points?)\b|[或至到以点])\p{L}/uy;
const CELL =
  /\s?(?:(\d{1,4})(?![\dd])%?(?:\s?\([^()]{1,12}\)|\s[-+]\d{1,2}(?=\s\d))?|([-+]\d{0,2}d?\d{1,2})|-(?!\d)|n\/a)/y;

const MOST_IN_A_ROW = 32;

export function setTo({ names }: Block, name: Name, value: number, end: number): Finding {
  const { min, max } = rangeOf(names.card.rules, name.term);
  if (value < min || value > max) return { end, cause: { kind: "range", min, max } };
  return { end, entries: [{ kind: "set", name, value }] };
}

/** Whether a value stops there. One that runs on, as in `STR 50 or more` and `STR 50 60 70`, is not the creature's. */
export function endsField(block: Block, at: number): boolean {
  const { source } = block;
  if (source.sees(STOP, at)) return true;
  const next = source.past(/ /y, at);
  return startsField(block, next) || (source.sees(NEXT_OWN, at) && !/[a-z]/.test(source.typed.charAt(next)));
}

/** The name that starts there. It goes on to the next line if it started in a list, or if the two halves make a term. */
function nameAt({ source, names }: Block, at: number): { name: Name; label: string; end: number } | undefined {
  const found = source.folded.slice(at, source.past(NAME, at));
  const end = at + found.trimEnd().length;
  const label = source
    .cut(at, end)
    .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, (space) => (found.includes("\n") ? "" : space));
  const name = label === "" ? undefined : names.loose(label, fold(label));
  if (name === undefined) return undefined;
  if (name.term !== undefined) return { name, label, end };
  // The last word of a description may be a group's name, as "pilot" is, with the first characteristic after it.
  const lastWord = found.trimEnd().split(/[ \n]/).at(-1) ?? "";
  if (termByKey(names.card.rules, lastWord)?.kind === "characteristic") return undefined;
  const inList = /[,;] ?$/.test(source.folded.slice(Math.max(0, at - 2), at));
  const isOne = !/\n(?![^(]*\))/.test(found) || inList;
  return isOne && label.length <= LONGEST_NAME && (name.known || OWN_NAME.test(fold(label)))
    ? { name, label, end }
    : undefined;
}

function sharesEnd({ source }: Block, value: number, at: number): number {
  const [shares, half, fifth] = source.match(SHARES, at) ?? [];
  const fits = Number(half) === Math.floor(value / 2) && Number(fifth) === Math.floor(value / 5);
  return shares !== undefined && (fits || /^\s?\(.*\)$/.test(shares)) ? at + shares.length : at;
}

/** A number, with the half and the fifth or the dice that are printed beside it. */
export function numberAt(block: Block, at: number): { value: number; percent: boolean; end: number } | undefined {
  const [found, digits = "", percent] = block.source.match(NUMBER, at) ?? [];
  if (found === undefined) return undefined;
  const value = Number(digits.replace(",", "")) + 0;
  return { value, percent: percent !== undefined, end: sharesEnd(block, value, at + found.length) };
}

function readBonus({ source }: Block, name: string, at: number): Finding | undefined {
  const [found, sign, amount = ""] = source.match(BONUS, at) ?? [];
  if (found === undefined) return undefined;
  const notation = sign === "-" && amount !== "0" ? `-${amount}` : amount;
  return { end: at + found.length, entries: [{ kind: "save", name, notation }] };
}

/** `HP 7/12`. A ceiling that is printed so is left to follow from the rules. */
function withMaximum({ source, names }: Block, name: Name, found: Finding): Finding {
  const { rules } = names.card;
  const [outOf, most] = source.match(OUT_OF, found.end) ?? [];
  const maximum = outOf === undefined ? undefined : maximumName(rules, name.name);
  if (outOf === undefined || maximum === undefined) return found;
  const more: CardEntry[] = rules.ceilings?.has(name.name)
    ? []
    : [{ kind: "set", name: names.exact(maximum), value: Number(most) }];
  return { ...found, end: found.end + outOf.length, entries: [...(found.entries ?? []), ...more] };
}

/** A name with its number, and whatever the game prints after that. */
export function readValue(block: Block, at: number, place: Place): Finding | undefined {
  const { source, names, rules } = block;
  const { name, label, end: nameEnd } = nameAt(block, at) ?? {};
  if (name === undefined || label === undefined || nameEnd === undefined) return undefined;
  const linkStart = source.past(PRINTED_BASE, nameEnd);
  const start = source.past(LINK, linkStart);
  const link = source.folded.slice(linkStart, start);
  if (place === "inside" && !(name.term?.kind === "other" && link.includes(":"))) return undefined;
  const isSigned = name.term !== undefined && rangeOf(names.card.rules, name.term).min < 0;
  const isBonus = bonusRollNamed(names.card.rules, name.name) !== undefined;
  // In `Build - 1` the dash may be a sign, and may be a leader.
  if ((isSigned || isBonus) && link.includes("-")) return undefined;
  if (isBonus) return readBonus(block, name.name, start);
  const isSkill = name.term === undefined || name.term.kind === "skill";
  const number = numberAt(block, isSkill ? start : source.past(DICE_BEFORE, start));
  if (number === undefined || (isSkill && !rules.plainSkills)) return undefined;
  if (source.sees(/[-+]/y, start) && !isSigned && !names.card.rules.strings?.signed?.includes(name.name))
    return undefined;
  const set = withMaximum(
    block,
    name,
    setTo(block, name, number.value, isSkill ? number.end : source.past(DICE_AFTER, number.end)),
  );
  const after = rules.readAfter?.(block, set.end, { term: name.term, label, number: number.value });
  if (after !== undefined) return { ...set, ...after, entries: [...(set.entries ?? []), ...(after.entries ?? [])] };
  const standsOut = number.percent || link.includes(":") || /\p{Script=Han}/u.test(label);
  if (!name.known && !(standsOut && place === "field" && (block.started || number.percent))) return undefined;
  // A wrapped sentence may end with a skill and a number.
  if (place === "line" && source.folded[at - 1] === "\n" && source.sees(/\./y, set.end)) return undefined;
  // The last of a row of characteristics is the creature's own, whatever is remarked after it.
  const closesRow = name.term?.kind === "characteristic" && place === "field" && source.sees(AFTER_NUMBER, at);
  return endsField(block, set.end) || (closesRow && source.sees(PLAIN_REMARK, set.end)) ? set : undefined;
}

/** `EDU —`. A bonus of "none" is 0, where a dash leaves it to follow from the characteristics. */
export function readEmpty({ source, names }: Block, at: number, place: Place): Finding | undefined {
  const word = place === "inside" ? undefined : termAt(source, names.card.rules, at);
  const [empty] = (word && source.match(EMPTY, word.end)) ?? [];
  if (word === undefined || empty === undefined) return undefined;
  const { name } = word.term;
  const end = word.end + empty.length;
  const isZero = bonusRollNamed(names.card.rules, name) !== undefined && /none|无/.test(empty);
  return isZero ? { end, entries: [{ kind: "save", name, notation: "0" }] } : { end, cause: { kind: "empty" } };
}

/** The names in a row, each once though it be printed in two languages. */
function namesInRow({ source, names }: Block, start: number): { words: Word[]; lastStart: number } {
  const words: Word[] = [];
  let [at, lastStart] = [start, start];
  for (let count = 0; ; count++) {
    const word = count < MOST_IN_A_ROW ? termAt(source, names.card.rules, at) : undefined;
    if (word === undefined || word.term.kind === "skill") return { words, lastStart };
    if (words.at(-1)?.term === word.term) words.pop();
    else lastStart = at;
    const end = source.past(/\)/y, word.end);
    words.push({ term: word.term, end });
    at = source.past(/\s?\(?/y, end);
  }
}

function entriesOfCell(
  block: Block,
  { term }: Word,
  [, plain, signed]: RegExpExecArray,
): readonly CardEntry[] | undefined {
  const cell = plain ?? signed;
  if (cell === undefined) return [];
  if (bonusRollNamed(block.names.card.rules, term.name))
    return [{ kind: "save", name: term.name, notation: cell.replace("+", "") }];
  if (cell.includes("d") || (signed !== undefined && term.kind === "characteristic")) return undefined;
  return setTo(block, block.names.exact(term.name), Number(cell) + 0, 0).entries;
}

/** A row of names over a row of values. Unless each name has its cell, none is taken. */
export function readRow(block: Block, at: number): Finding | undefined {
  const { source } = block;
  const { words, lastStart } = namesInRow(block, at);
  let end = words.at(-1)?.end;
  if (words.length < 2 || end === undefined) return undefined;
  const onOneLine = source.folded[end] !== "\n";
  const cells: RegExpExecArray[] = [];
  for (let cell = source.match(CELL, end); cell !== null; cell = source.match(CELL, end)) {
    if (cells.length >= words.length && cell[1] === undefined) break;
    cells.push(cell);
    end += cell[0].length;
  }
  if (cells.length === 0) return undefined;
  if (cells.length === 1 && (onOneLine || source.folded[lastStart - 1] === "\n"))
    return { end: lastStart, cause: { kind: "empty" } };
  const read = words.map((word, column) => cells[column] && entriesOfCell(block, word, cells[column]));
  if (cells.length !== words.length || read.includes(undefined)) return { end, cause: { kind: "columns" } };
  return { end, entries: read.flatMap((entries) => entries ?? []) };
}
