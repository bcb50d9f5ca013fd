import type { Scanner } from "./scanner.ts";

const LATIN = String.raw`[\p{Script=Latin}_]`;
const COMPARATOR = "[<>=≥≤≧≦⩾⩽]";
const CONDITION = String.raw`\s*${COMPARATOR}=?\s*[-+]?\d+`;
const ADVANTAGE_WORD = "adv|dis|[优優劣][势勢]";
const MODIFIER = String.raw`(?:k[hl]?|q|d[hl])(?![kq])\d*|s[ad]|a\d+|ro?\d+|(?:ro?|f)${CONDITION}|![!p]?(?!!)(?:${CONDITION})?`;
const WORD_END = String.raw`(?=$|[-+*/%^),\s]|${COMPARATOR}|x\d|(?<=\d)[.:;(\P{ASCII}])`;

function sticky(pattern: string): RegExp {
  return new RegExp(pattern, "uy");
}

/** A die with no count, as against a word that begins with d. */
export const BARE_DIE = sticky(String.raw`df?(?:(?!${LATIN}|['&])|(?:k[hl]?|q|d[hl]|ro?|a|x)(?:\d|${COMPARATOR}))`);
export const ADVANTAGE = sticky(String.raw`(?:adv|dis)(?:(?!${LATIN})|(?=ro?${COMPARATOR}|x\d))|[优優劣][势勢]`);
export const FUNCTION = sticky(String.raw`(?:min|max|if)\s*\(`);
const DAMAGE_BONUS = sticky(String.raw`db(?:(?!${LATIN})|x\d)`);
/** A word that holds nothing but modifiers. */
export const MODIFIER_WORD = sticky(`(?:(?:${MODIFIER}){1,8}|${ADVANTAGE_WORD})${WORD_END}`);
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
export function spacedXMultiplies(scanner: Scanner, at: number): boolean {
  if (scanner.sees(PLAINLY_OPERAND, at + 1)) return true;
  const operand = scanner.next(at + 1);
  return (operand > at + 1 && isKeyword(scanner, operand)) || nameAt(scanner, operand)?.notation !== undefined;
}
