import type { Card } from "../card.ts";
import type { CardEntry, Cause } from "../string/entry.ts";
import type { Names } from "../string/names.ts";
import type { Source } from "../string/source.ts";
import type { Term } from "../term.ts";

/**
 * How sure it is that a field starts at a place. It is `field` after another field, a heading or a finished line,
 * `line` where a line or a sentence starts in running prose, and `inside` anywhere else.
 */
export type Place = "field" | "line" | "inside";

/** A bonus that a block prints whole, and a card keeps in parts. */
export interface Total {
  readonly name: string;
  readonly value: number;
  readonly text: string;
}

/** What one part of a block says. A heading says nothing. */
export interface Finding {
  readonly end: number;
  readonly entries?: readonly CardEntry[];
  readonly totals?: readonly Total[];
  /** Why the part is not taken. */
  readonly cause?: Cause;
}

/** A block while it is read. Its text has single spaces, single line breaks and no Markdown. */
export interface Block {
  readonly source: Source;
  readonly names: Names;
  readonly rules: BlockRules;
  /** Whether a characteristic has been read. */
  started: boolean;
}

export type Reader = (block: Block, at: number, place: Place) => Finding | undefined;

export interface Settled {
  readonly entries: readonly CardEntry[];
  /** The totals that the card cannot keep. */
  readonly dropped: readonly Total[];
}

/** How a game's stat blocks are laid out. Every pattern is for folded text. */
export interface BlockRules {
  /** Matches words that a stat block has and a card string does not. */
  readonly signs: RegExp;
  /** Matches what may be in either, and so counts only beside three characteristics. */
  readonly hints: RegExp;
  /** Sticky. The headings and column titles. */
  readonly headings: RegExp;
  /** The game's own fields, tried before a name with a number is. */
  readonly readers: readonly Reader[];
  /** Whether a plain number is a skill's value, the player's own skills included. */
  readonly plainSkills: boolean;
  /** What the game prints after a value, such as its modifier or an attack's damage. */
  readAfter?(
    block: Block,
    at: number,
    value: { term: Term | undefined; label: string; number: number },
  ): Finding | undefined;
  /** Turns totals into entries. `card` has the block's values. */
  settle?(card: Card, entries: readonly CardEntry[], totals: readonly Total[]): Settled;
}
