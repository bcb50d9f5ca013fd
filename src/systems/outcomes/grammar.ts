import type { Range } from "../../cards/limits.ts";
import type { AdvantageWord } from "../../core/phrases/advantage.ts";

/** A number that follows a word, as in `dc3`, `h 2` and `难度：3`. */
export interface KeyedNumber extends Range {
  /** The words are folded. */
  readonly words: readonly string[];
  /** The canonical name of the card's value that is used when none is typed. */
  readonly onCard?: string;
  /** A modifier may run on from it, as in `d8+1`. Otherwise `dc3+1` is refused, since it could mean either. */
  readonly takesModifier?: boolean;
  /** It is the size of one die, so the 2 of `2d6` is a count, which is refused, and no modifier. */
  readonly isDie?: boolean;
}

/** What may be typed after a game's word, in any order. Rounds (`3#`) and a closing reason need no declaration. */
export interface Grammar<Key extends string = string, Flag extends string = string> {
  /** A pool, a target or a modifier: a sum of numbers and the card's values. It must be typed unless `optional`. */
  readonly amount?: Range & { readonly optional?: boolean };
  /** The sums that may follow that one, as in `3 2 1`. In a game with none, a later `+1` adds to the amount. */
  readonly further?: readonly Range[];
  readonly numbers?: Readonly<Record<Key, KeyedNumber>>;
  /** Each flag's folded words. */
  readonly flags?: Readonly<Record<Flag, readonly string[]>>;
  /** The folded words of each kind of die that follows its count, as in `2p 1a`. */
  readonly dice?: Readonly<Record<string, readonly string[]>>;
  /** The folded names of the dice that a check always rolls. They may be typed before its modifier, as in `d20+7`. */
  readonly ownDice?: readonly string[];
  /** The folded names of a pool's die. One may follow the pool's size, as in `7d10`. */
  readonly poolDice?: readonly string[];
  /** Sticky. A reason that opens so is likely a rule of the game which the check does not apply, and gets a warning. */
  readonly unapplied?: RegExp;
  /** It takes `adv`, `dis`, `优势` and their like. */
  readonly advantage?: boolean;
}

/** What was typed. Every number is within its range. */
export interface Arguments<Key extends string = string, Flag extends string = string> {
  /** It is 0 if an optional one was left out. */
  readonly amount: number;
  readonly further: readonly number[];
  /** The signed parts of `amount`, for a game in which the first is not like the others. */
  readonly parts: readonly number[];
  readonly numbers: Readonly<Partial<Record<Key, number>>>;
  readonly flags: ReadonlySet<Flag>;
  /** The kind of each die, in the order written: `2p 1a` is three entries. */
  readonly dice: readonly string[];
  /** Advantage and disadvantage together cancel. */
  readonly edge: AdvantageWord["edge"] | undefined;
}

/** The words for a difficulty that every game takes. */
export const DIFFICULTY_WORDS: readonly string[] = ["dc", "difficulty", "diff", "vs", "难度"];
