import type { CardRules } from "./card-rules.ts";
import { type Term, termByKey } from "./vocabulary.ts";

export interface Range {
  readonly min: number;
  readonly max: number;
}

const LARGEST = 999_999_999;

export const ANY_NUMBER: Range = { min: -LARGEST, max: LARGEST };
export const ANY_COUNT: Range = { min: 0, max: LARGEST };

/** The name of a maximum is that of its value with this after it. */
export const MAXIMUM = "上限";

export function rangeOf(rules: CardRules, term: Term | undefined): Range {
  return (term && rules.rangeOf?.(term)) ?? ANY_NUMBER;
}

/** The name of the value that caps this one, if the game has such a term. */
export function maximumName(rules: CardRules, name: string): string | undefined {
  return termByKey(rules, name + MAXIMUM)?.name;
}
