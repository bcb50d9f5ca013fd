import { seesEdge } from "./edge.ts";
import { isForeignModifier } from "./leftover.ts";
import type { Scanner } from "./scanner.ts";
import type { Expression } from "./syntax.ts";
import { CHINESE_BONUS, isKeyword, MODIFIER_WORD, nameAt } from "./words.ts";

/** A label is shown beside a number, so it holds nothing with which to forge a result. */
const BRACKETED = /\[[^[\]=\p{C}\p{Zl}\p{Zp}]{1,40}\]/uy;
/** In `d20 [+2]` and `d20 [1d4]` the brackets hold more of the roll. */
const HOLDS_NOTATION = /^\s*$|^\s*[-+]\s*\d|(?<![a-z])d[\d%]/;
const GOES_ON = /\s*(?:[-+*/%^<>=≥≤),}\]]|x\s?\d)/y;

const WORD =
  /\p{Script=Latin}{1,20}(?:['-]\p{Script=Latin}{2,20})?(?![\p{Script=Latin}\d])|(?:(?![优優劣][势勢])\p{Lo}){1,10}/uy;
const MOST_WORDS = 3;
/** In `hit with +1 sword` and `用+1长剑` the number belongs to the words after it. */
const LEADS_ON = /(?:^| )(?:with|using|an?|the|my|his|her|their|of|for|at|to|and|or|vs)$|[用把的着著]$/;
const PREPOSITION = /(?:at|on|to|vs|against|for|from|with)\b/y;
const DICE = /[(\s]{0,9}\d{0,9}d[\d%(]/y;
/** A number that is not the start of `2nd` or `3号门`. */
const NUMBER = /\d+(?![\da-z号號楼樓层層室个個只次米点點])/y;

function label(scanner: Scanner, term: Expression, start: number, end: number, after: number): true {
  const name = scanner.source.slice(start, end).trim();
  if (term.kind === "group" && term.expansion === undefined && scanner.origin === undefined) {
    Object.assign(term, { expansion: scanner.source.slice(term.position + 1, scanner.at - 1) });
  }
  if (end === after) {
    scanner.imply(start, "[");
    scanner.imply(end, "]");
  }
  scanner.labels ??= new Map();
  // A saved roll is checked by noting the names that it asks for, and a label is none of them.
  const isValue = scanner.inChat && scanner.options.names?.(name) !== undefined;
  scanner.labels.set(term, { name, reachesBack: !isValue });
  scanner.at = after;
  return true;
}

/** Takes the label of the term just read, if one stands at `at`. */
export function parseLabel(scanner: Scanner, term: Expression, at: number): boolean {
  // A label belongs to the last operand, which has been offered it already.
  if (term.kind === "arithmetic" || term.kind === "negate" || scanner.labels?.has(term)) return false;
  if (scanner.peek(at) === "[") return parseBracketed(scanner, term, at);
  return scanner.inChat && parseBare(scanner, term, at);
}

function parseBracketed(scanner: Scanner, term: Expression, at: number): boolean {
  if (!scanner.sees(BRACKETED, at)) return false;
  const end = BRACKETED.lastIndex;
  if (HOLDS_NOTATION.test(scanner.text.slice(at + 1, end - 1)) || seesEdge(scanner, at + 1)) return false;
  // `d100【侦查】` and `1d20+5 [stealth]` name the whole roll, which is what a reason does.
  const namesAll = term.position === 0 || (term.kind === "constant" && at > scanner.at);
  const goesOn = scanner.sees(GOES_ON, end) || seesEdge(scanner, scanner.next(end));
  if (scanner.inChat && scanner.labels === undefined && namesAll && !goesOn) return false;
  return label(scanner, term, at + 1, end - 1, end);
}

/** Where each of the next few words ends, short of any that means something to the notation. */
function wordEnds(scanner: Scanner, start: number): number[] {
  const ends: number[] = [];
  for (let at = start; ends.length < MOST_WORDS; at = scanner.next(ends.at(-1))) {
    const reserved = scanner.sees(MODIFIER_WORD, at) || scanner.sees(CHINESE_BONUS, at) || seesEdge(scanner, at);
    if (reserved || isKeyword(scanner, at) || isForeignModifier(scanner, at) || !scanner.sees(WORD, at)) break;
    ends.push(WORD.lastIndex);
  }
  return ends;
}

/** Words are a label if the sum goes on after them, or if they end a sum that has other labels. */
function parseBare(scanner: Scanner, term: Expression, at: number): boolean {
  if (at === scanner.at && scanner.sees(/[a-z]/y, at)) return false;
  const ends = wordEnds(scanner, at);
  const [first] = ends;
  const last = ends.at(-1);
  if (first === undefined || last === undefined || /[\n\r]/.test(scanner.source.slice(scanner.at, last))) return false;
  const sign = scanner.next(last);
  if (scanner.sees(/[-+]/y, sign)) {
    const goesOn = !LEADS_ON.test(scanner.text.slice(at, last)) && termFollows(scanner, term, last, sign);
    return goesOn && label(scanner, term, at, last, last);
  }
  if (scanner.labels === undefined || scanner.sees(PREPOSITION, at)) return false;
  const beforeReason = scanner.sees(/[a-z]/y, at)
    ? ends.find((end) => scanner.sees(PREPOSITION, scanner.next(end)))
    : first;
  const end = beforeReason ?? (ends.length < MOST_WORDS ? last : undefined);
  const ended = end !== undefined && (scanner.sees(/$|[\s,.;)<>=≥≤]/y, end) || seesEdge(scanner, end));
  return ended && label(scanner, term, at, end, end);
}

function termFollows(scanner: Scanner, term: Expression, wordEnd: number, sign: number): boolean {
  const operand = scanner.next(sign + 1);
  if (scanner.sees(DICE, operand)) return true;
  const adds = scanner.peek(sign) === "+";
  if (!scanner.sees(NUMBER, operand)) {
    return adds && (isKeyword(scanner, operand) || nameAt(scanner, operand)?.notation !== undefined);
  }
  // The number in `d100 侦查+10` adjusts the skill, and the one in `d20 AK-47` is part of a name.
  const percentile = term.kind === "percentile" || (term.kind === "pool" && term.sides === 100);
  const hyphen = !adds && sign === wordEnd && scanner.sees(/[a-z]/y, wordEnd - 1);
  return scanner.labels !== undefined || !(percentile || hyphen);
}
