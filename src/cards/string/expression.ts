import type { Source } from "./source.ts";

const MODIFIER = String.raw`(?:k[hl]?|q|d[hl]|r[or]?|[bp]|![!p]?|(?:d|min?|max?)(?=\d))(?![a-z])(?:[<>]=?)?\d*`;
/** A `d` is a die only before its faces, so `70dex` is 70. */
const DICE = new RegExp(String.raw`\d*d(?:\d+|%)(?:${MODIFIER})*`, "y");
/** What may follow brackets, as in `(1d4)d6` and `{d4,d6}kh1`. */
const AFTER_BRACKETS = new RegExp(`(?:${MODIFIER}){1,4}`, "y");
const NUMBER = /\d+/y;
const SIGN = /[-+] */y;
const OPERATOR = / *(?:[-+*/]|x(?= *[\d(])) */y;
const FUNCTION = /(?:min|max|if|floor|ceil|round|abs|\d*d)(?=\()/y;
/** Other braces and square brackets frame a card string, or quote a name. */
const OPENS_VALUE = /\(|\{\d{0,3}d\d/y;
/** A name inside an expression. One that is given a value of its own begins the next entry. */
const OPERAND_NAME = /[\p{L}_]{1,32}(?![\p{L}_]| *[:=]|[ \t]*\d)|[\p{L}_]{1,32}(?=x\d)/uy;
const ROLL_PART = /[^\s,;&(){[]+/y;
const NEXT_ROLL = / ?; ?(?=(?:\d{1,3}#)?[({]?\d{0,3}d[\d%])/y;
const SPACED_PART =
  / (?=\[|(?:k[hl]?|d[hl]?|tl?|i?e|r[or]?|min?|max?|f)\d{1,5}(?![\p{L}\d:=])|(?:dis)?advantage\b|[奖惩][励罚]骰)/uy;
const CLOSING: Readonly<Record<string, string>> = { "(": ")", "{": "}", "[": "]" };
const ROLL_JOINT = /(?<=[-+*/<>=#]) +(?=[^\s&])| +(?=[-+*/<>=]|(?:adv|dis|[优劣]势)(?![\p{L}:=\d]))/uy;
const LONGEST_BRACKET = 500;

function bracketEnd({ folded }: Source, start: number): number {
  const opening = folded.charAt(start);
  const closing = CLOSING[opening];
  if (closing === undefined) return start;
  let depth = 0;
  for (let at = start; at < start + LONGEST_BRACKET && at < folded.length && folded[at] !== "\n"; at++) {
    if (folded[at] === opening) depth++;
    else if (folded[at] === closing && --depth === 0) return at + 1;
  }
  return start;
}

function operandEnd(source: Source, at: number, mayBeName: boolean): number {
  const opening = source.past(FUNCTION, at);
  const closed = source.sees(OPENS_VALUE, opening) ? bracketEnd(source, opening) : opening;
  if (closed > opening) return source.past(AFTER_BRACKETS, closed);
  const end = Math.max(source.past(DICE, at), source.past(NUMBER, at));
  return end === at && mayBeName ? source.past(OPERAND_NAME, at) : end;
}

/** Where the value that starts there ends, in a string whose next name may follow with no space. `start` if none does. */
export function expressionEnd(source: Source, start: number, mayBeName: boolean): number {
  const first = source.past(SIGN, start);
  let end = operandEnd(source, first, mayBeName);
  if (end === first) return start;
  for (;;) {
    const operand = source.past(OPERATOR, end);
    const next = operand === end ? end : operandEnd(source, operand, true);
    if (next === operand) return end;
    end = next;
  }
}

/** A saved roll may be any notation, so it runs to a comma, or to a space with no operator beside it. */
export function savedRollEnd(source: Source, start: number): number {
  const parts = [ROLL_PART, ROLL_JOINT, NEXT_ROLL, SPACED_PART];
  let end = start;
  for (;;) {
    const next = Math.max(bracketEnd(source, end), ...parts.map((part) => source.past(part, end)));
    if (next > end) end = next;
    else return source.past(/[(){[][^\s&]*/y, end);
  }
}
