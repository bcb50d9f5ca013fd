import { isForeignModifier, leftoverError } from "./leftover.ts";
import type { Scanner } from "./scanner.ts";
import type { Expression } from "./syntax.ts";
import { ANY_FUNCTION, isKeyword, isShorthand, MODIFIER_WORD, nameAt, operatorAt } from "./words.ts";

const OPENING_BRACKETS = /(?:[({\s]|\[\[)*/y;
/** `3号门` and `2nd floor`, but not `3d6`, `2x力量` or a slip such as `2s6`. */
const NUMBERED_WORD = /\d+(?:(?!\p{ASCII})\p{L}|(?![dfx])[a-z]{2,}(?![a-z\d]))/uy;
/** A sign, or what can only be notation with its start missing. */
const SIGN_OR_FRAGMENT = /[-+)]|$|[*/%^<>=≥≤.]+\s*\d|[[{]\s*\d*d[\d%]/y;
const RELATION = /[<>=≥≤]=?\s*-?\d/y;

/** Whether the text from `start` is meant as notation, sound or broken, and not as a reason. */
export function opensNotation(scanner: Scanner, start: number): boolean {
  if (start === scanner.text.length) return false;
  scanner.sees(OPENING_BRACKETS, start);
  const at = OPENING_BRACKETS.lastIndex;
  if (scanner.isDigit(at)) return !scanner.sees(NUMBERED_WORD, at);
  // `(a)` and `(b)` number the items of a list.
  if (isShorthand(scanner, at)) return at === start || !scanner.sees(/.\)/y, at);
  return (
    scanner.sees(SIGN_OR_FRAGMENT, at) ||
    scanner.sees(ANY_FUNCTION, at) ||
    isKeyword(scanner, at) ||
    nameOpensNotation(scanner, at)
  );
}

function nameOpensNotation(scanner: Scanner, at: number): boolean {
  const name = nameAt(scanner, at);
  if (name === undefined) return false;
  const known = name.notation !== undefined;
  if (known && scanner.options.isRoll?.(name.typed)) return true;
  const next = scanner.next(name.end);
  if (scanner.sees(RELATION, next)) return true;
  const operator = operatorAt(scanner, next, next > name.end);
  if (operator === undefined) return known && scanner.sees(/[<>=≥≤](?![@#:])/y, next);
  if (known) return true;
  // A value missing from the card must not turn `敏捷*5` into a reason, yet `hide-and-seek` is one.
  if (scanner.peek(next) === "x") return scanner.sees(/x\s*\d+\s*$/y, next);
  const operand = scanner.next(next + 1);
  if (operator === "+" || operator === "*") return true;
  return scanner.isDigit(operand) ? !scanner.sees(NUMBERED_WORD, operand) : isKeyword(scanner, operand);
}

const FOREIGN_MATHS = /[≠±➕➖➗²³¹½]|!=/y;
const LONE_NUMBER = /\d+(?:$|[-+*/\s])/y;
const DICE = /[(\s]*\d*d[\d%]/y;
/** Alone after a number, these are as likely to be a reason as a modifier. */
const SLIGHT_MODIFIER = /[!a](?!dv)|[kq](?![hl\d])|[es](?![a-z\d])/y;
const SEPARATOR = /[,.:;](?![,.:;])/y;
const MAY_TOUCH = /[[{"'?~@(#,.:;\P{ASCII}]|<[@#:]/uy;

/** The text after the expression just read. Throws if that text looks like more of the expression, gone wrong. */
export function cutReason(scanner: Scanner, root: Expression): string {
  const at = scanner.next();
  if (at === scanner.text.length) return "";
  if (scanner.sees(/[)}]/y, at) || scanner.sees(FOREIGN_MATHS, at)) throw leftoverError(scanner, at);
  if (scanner.sees(MODIFIER_WORD, at) && !scanner.sees(SLIGHT_MODIFIER, at)) {
    throw scanner.error("misplacedModifier", at);
  }
  if (at === scanner.at) return cutTouchingReason(scanner);
  if (isForeignModifier(scanner, at)) throw scanner.error("unknownModifier", at);
  if (scanner.omitted === scanner.at && scanner.sees(LONE_NUMBER, at)) throw scanner.error("straySpace", at);
  if (root.kind === "constant" || scanner.isDigit(scanner.at - 1)) checkSplitDice(scanner, root, at);
  return scanner.source.slice(at).trimEnd();
}

/** `2 d6` and `1d8+2 d6` have lost a die to a space, but `d20 d6` has a reason. */
function checkSplitDice(scanner: Scanner, root: Expression, at: number): void {
  let last = root;
  while (last.kind === "arithmetic") last = last.right;
  if (last.kind === "constant" && scanner.sees(/d\s?[\d%]/y, at)) throw scanner.error("straySpace", at);
  if (root.kind === "constant" && scanner.sees(DICE, at)) throw scanner.error("expectedOperator", at);
}

function cutTouchingReason(scanner: Scanner): string {
  const { at } = scanner;
  const separated = scanner.sees(SEPARATOR);
  const continues = separated
    ? scanner.sees(DICE, at + 1) || (scanner.isDigit(at + 1) && opensNotation(scanner, at + 1))
    : scanner.sees(/[(#]/y) && opensNotation(scanner, at + 1);
  if (continues || !scanner.sees(MAY_TOUCH)) throw leftoverError(scanner, at);
  return scanner.source.slice(separated ? at + 1 : at).trim();
}
