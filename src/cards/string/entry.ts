import type { Message } from "../../core/messages/message.ts";
import type { Phrase } from "../../core/messages/voice.ts";
import type { DiceError } from "../../dice/error.ts";
import type { Attack, CardState, Proficiency } from "../card.ts";
import type { Term } from "../vocabulary.ts";

export const LONGEST_STRING = 6000;
export const LONGEST_NAME = 32;
/** Of changes, rolled values and saved rolls in one string: each is parsed as notation. */
export const MOST_EXPRESSIONS = 50;

export interface Name {
  readonly key: string;
  /** As the card keeps it, or will. */
  readonly name: string;
  readonly term: Term | undefined;
  readonly base: number | undefined;
  /** The game, the card or an earlier part of the string has it. */
  readonly known: boolean;
  /** What was typed, where it was only near the term's name. */
  readonly near?: string;
}

export type CardEntry =
  | { readonly kind: "set"; readonly name: Name; readonly value: number }
  | { readonly kind: "roll"; readonly name: Name; readonly notation: string }
  | { readonly kind: "change"; readonly name: Name; readonly sign: 1 | -1; readonly notation: string }
  | { readonly kind: "save"; readonly name: string; readonly notation: string }
  | { readonly kind: "attack"; readonly name: string; readonly attack: Attack }
  | { readonly kind: "note"; readonly name: string; readonly text: string }
  /** The name in a spreadsheet's name column. */
  | { readonly kind: "title"; readonly text: string }
  | { readonly kind: "train"; readonly name: string; readonly share: Proficiency | 0 }
  | { readonly kind: "casting"; readonly ability: string }
  | { readonly kind: "mark"; readonly name: string }
  | { readonly kind: "state"; readonly state: CardState }
  /** The string's damage comes from a critical hit. */
  | { readonly kind: "critical" };

export type Cause =
  | {
      readonly kind: "unreadable" | "fraction" | "longName" | "rollName" | "ranges" | "alternatives" | "gaveUp";
    }
  | { readonly kind: "longNote" | "columns" | "laterRows" }
  /** A name with no value, and a part of a stat block that is not for the card. Neither is a mistake. */
  | { readonly kind: "empty" | "passed" }
  /** A cause that only a game knows. With `wrongGame` the string is another game's, so none of it is stored. */
  | { readonly kind: "game"; readonly why: Message<{ part: string }>; readonly wrongGame?: boolean }
  | { readonly kind: "notation"; readonly error: DiceError }
  | { readonly kind: "range"; readonly min: number; readonly max: number }
  /** A change to a name with digits, which the card does not have. */
  | { readonly kind: "unset"; readonly name: string }
  /** Digits that may belong to a name. `whole` and `apart` are the two ways to write it plainly. */
  | { readonly kind: "ambiguous"; readonly whole: string; readonly apart: string | undefined };

/** A part of the string that was not taken, as it was typed. */
export interface Unread {
  readonly text: string;
  readonly cause: Cause;
}

export interface Reading {
  readonly entries: readonly CardEntry[];
  readonly unread: readonly Unread[];
  /** It sets enough characteristics to be a whole character. */
  readonly isSheet: boolean;
  /** It is a stat block. */
  readonly isBlock?: boolean;
  /** Most of it is rows from a spreadsheet. */
  readonly isRows?: boolean;
  /** The name on a block's first line, or in a spreadsheet's name column. */
  readonly title?: string | undefined;
  /** Why its changes are made. */
  readonly reason?: string | undefined;
  readonly warnings?: readonly Phrase[];
}

/** What was found from some place up to `end`. */
export type Step = { readonly end: number } & ({ readonly entries: readonly CardEntry[] } | { readonly cause: Cause });

export function unreadable(end: number): Step {
  return { end, cause: { kind: "unreadable" } };
}
