import type { Scanner } from "./scanner.ts";
import type { Operator } from "./syntax.ts";

const LATIN = String.raw`[\p{Script=Latin}_]`;
const COMPARATOR = "[<>=≥≤≧≦⩾⩽]";
const CONDITION = String.raw`\s*${COMPARATOR}=?\s*[-+]?\d+`;
const ADVANTAGE_WORD = "adv|dis|[优優劣][势勢]";
const TARGET = String.raw`(?:\d+|${CONDITION})`;
const MODIFIER = [
  String.raw`(?:k[hl]?|q|d[hl])(?![kq])\d*`,
  "s[ad]|s(?![a-z])",
  String.raw`(?:a|tl?|min?|max?)\d+`,
  `(?:r[or]?|f|cs)${TARGET}`,
  `(?:![!p]?(?!!)|i?e(?![a-z]))${TARGET}?`,
].join("|");
/** `d1` drops a die only where the count of dice allows it, so a word that starts with it is judged apart. */
const MORE_MODIFIERS = String.raw`(?:${MODIFIER}|d\d+){0,7}`;
const WORD_END = String.raw`(?=$|[-+*/%^),;}[\]\s]|${COMPARATOR}|x\d|(?<=\d)[.:;(\P{ASCII}])`;

function sticky(pattern: string): RegExp {
  return new RegExp(pattern, "uy");
}

/** A die with no count, as against a word that begins with d. */
export const BARE_DIE = sticky(
  String.raw`df?(?:(?!${LATIN}|['&])|(?:k[hl]?|q|d[hl]|r[or]?|a|x|tl?|min?|max?|cs)(?:\d|${COMPARATOR}))`,
);
export const ADVANTAGE = sticky(
  String.raw`(?:adv|dis)(?:(?!${LATIN})|(?=r[or]?${COMPARATOR}|(?:r[or]?|min?|max?|x)\d))|[优優劣][势勢]`,
);
export const FUNCTION = sticky(String.raw`(?:min|max|if|floor|ceil|round|abs)\s*\(`);
/** Whether or not this notation has it. `goblin(2)` is no function, but a word with dice in its brackets is. */
export const ANY_FUNCTION = sticky(
  String.raw`(?:sqrt|cbrt|pow|exp|log\d{0,2}|ln|sin|cos|tan|sign|trunc|int|sum|avg|mean|mod|rand|clamp)\(|[a-z]{2,12}\(\d{0,4}d[\d%]`,
);
/** `奖励骰`, `惩罚骰2` or `两个奖励骰`. Without 骰 the words mean a reward and a punishment, which are reasons. */
export const CHINESE_BONUS = sticky(String.raw`(?:([\d一二两兩三])[个個]?)?(?:([奖獎][励勵])|[惩懲][罚罰])骰`);
const SHORTHAND = sticky(String.raw`(?:[bp]\d*(?:[bp]\d*)?|f)(?:(?![\d'&]|[-.]?${LATIN})|(?=x\d|-d[\d%]))`);
const DAMAGE_BONUS = sticky(String.raw`db(?:(?!${LATIN})|x\d)`);
/** A word that holds nothing but modifiers. */
export const MODIFIER_WORD = sticky(`(?:(?:${MODIFIER})${MORE_MODIFIERS}|${ADVANTAGE_WORD})${WORD_END}`);
export const DROP_WORD = sticky(String.raw`d\d+${MORE_MODIFIERS}${WORD_END}`);
export const BONUS_WORD = sticky(String.raw`(?:[bp]\d*){1,2}${WORD_END}`);

const NAME = /[\p{L}_](?:[\p{L}\p{M}\d_]|:(?=\p{L})){0,63}/uy;
/** Where a name may end although letters follow: `力量x5`, `str:push`, `db伤害`. */
const NAME_BREAK = /x[\d(]|:|(?<=[a-z\d])\P{ASCII}/uy;

export interface Name {
  readonly typed: string;
  readonly end: number;
  /** Undefined if the name is not known. */
  readonly notation: string | undefined;
}

/** The longest known name there, or else the whole unknown word. */
export function nameAt(scanner: Scanner, start: number): Name | undefined {
  if (!scanner.sees(NAME, start)) return undefined;
  const wordEnd = NAME.lastIndex;
  for (let end = wordEnd; end > start; end--) {
    if (end < wordEnd && !scanner.sees(NAME_BREAK, end)) continue;
    const typed = scanner.source.slice(start, end);
    const notation = scanner.options.names?.(typed);
    if (notation !== undefined) return { typed, end, notation };
  }
  return { typed: scanner.source.slice(start, wordEnd), end: wordEnd, notation: undefined };
}

/** Whether a name that no card has would still roll something. */
export function isShorthandWord(word: string): boolean {
  return /^(?:(?:[bp]\d*){1,2}|f|(?:[奖獎][励勵]|[惩懲][罚罰])骰\d*)$/i.test(word);
}

/** Whether `b2`, `p`, `奖励骰` or `f` stands there for dice. A card may have a name of that spelling, which comes first. */
export function isShorthand(scanner: Scanner, at: number): boolean {
  if (!scanner.sees(SHORTHAND, at) && !scanner.sees(CHINESE_BONUS, at)) return false;
  return nameAt(scanner, at)?.notation === undefined;
}

/** Whether the word there belongs to the notation itself, whatever names are known. */
export function isKeyword(scanner: Scanner, at: number): boolean {
  return (
    scanner.sees(BARE_DIE, at) ||
    scanner.sees(ADVANTAGE, at) ||
    scanner.sees(FUNCTION, at) ||
    scanner.sees(DAMAGE_BONUS, at)
  );
}

const PLAINLY_OPERAND = /\s*[-+]?[\d(]|d[\d%]|\s*$|\s+\P{ASCII}/uy;

/** Whether an `x` that follows a space multiplies (`d6 x 2`), or begins a reason (`d6 x marks the spot`). */
function spacedXMultiplies(scanner: Scanner, at: number): boolean {
  if (scanner.sees(PLAINLY_OPERAND, at + 1)) return true;
  const operand = scanner.next(at + 1);
  return (operand > at + 1 && isKeyword(scanner, operand)) || nameAt(scanner, operand)?.notation !== undefined;
}

export function operatorAt(scanner: Scanner, at: number, spaced: boolean): Operator | undefined {
  const character = scanner.peek(at);
  switch (character) {
    case "+":
    case "-":
    case "/":
    case "%":
    case "^":
      return character;
    case "*":
      return scanner.peek(at + 1) === "*" ? "^" : "*";
    case "x":
      return !spaced || spacedXMultiplies(scanner, at) ? "*" : undefined;
    default:
      return undefined;
  }
}
