import type { Scanner } from "./scanner.ts";
import { BARE_DIE, MODIFIER_WORD } from "./words.ts";

/** Modifiers of other tools that take no number. */
const FOREIGN_WORD = /(?:c[sf]|uo?|ir?|xo|km|rr|ro?|sf|df|ms|even|odd)(?![a-z\d])/y;
/** A few letters and a number or a condition, perhaps several times over: `km2`, `cf<3`, `t7ds10`. */
const NUMBERED = /(?:[a-z]{1,3}(?:[<>]=?|=)?\d{1,5}){1,8}(?![a-z\d])/y;
/** Words of that shape which name a thing or a target: `orc2`, `npc1`, `dc15`, `lv3`, and dice. */
const NUMBERED_THING =
  /(?:d|dc|ac|[hms]p|pc|npc|lvl?|no|vs|(?!irg|adv|dis|min|max)(?=[a-z]{0,2}[aeiouy])[a-z]{3})\d+(?![a-z\d])/y;

/** Whether a word after a space has the shape of a modifier, though it is none of ours. Capitals name things: `M16`. */
export function isForeignModifier(scanner: Scanner, at: number): boolean {
  if (/\p{Lu}/u.test(scanner.source.charAt(at)) || scanner.sees(MODIFIER_WORD, at)) return false;
  if (scanner.sees(FOREIGN_WORD, at)) return scanner.sees(/\s*(?:$|[-+*/])/y, FOREIGN_WORD.lastIndex);
  return scanner.sees(NUMBERED, at) && !scanner.sees(NUMBERED_THING, at);
}

/** The `k` of `4d6km2` has been read as a modifier, but the error is about the whole word. */
function wordStart(scanner: Scanner, at: number): number {
  let start = at;
  while (start > 0 && scanner.sees(/[a-z]{2}/y, start - 1)) start--;
  return start > 0 && scanner.isDigit(start - 1) && scanner.peek(start) !== "d" ? start : at;
}

/** Why the text cannot go on as it does after a finished expression. */
export function leftoverError(scanner: Scanner, at: number): Error {
  const character = scanner.peek(at);
  if (character === ")" || character === "}") return scanner.error("unopenedBracket", at);
  if (character === "#") return scanner.error("misplacedRounds", at);
  if (character === "(" || character === "{" || scanner.isDigit(at) || scanner.sees(BARE_DIE, at)) {
    return scanner.error("expectedOperator", at);
  }
  const start = wordStart(scanner, at);
  if (scanner.sees(MODIFIER_WORD, start)) return scanner.error("misplacedModifier", start);
  const touches = at === scanner.at;
  const foreign = touches
    ? scanner.sees(NUMBERED, start) || scanner.sees(FOREIGN_WORD, start)
    : isForeignModifier(scanner, at);
  return scanner.error(foreign ? "unknownModifier" : "unexpected", start);
}

export function expectEnd(scanner: Scanner): void {
  const at = scanner.next();
  if (at < scanner.text.length) throw leftoverError(scanner, at);
}

export function closeBracket(scanner: Scanner, opening: number, closing = ")"): void {
  scanner.at = scanner.next();
  if (scanner.take(closing)) return;
  throw scanner.peek() === "" ? scanner.error("unclosedBracket", opening) : leftoverError(scanner, scanner.at);
}
