import type { Address, Section } from "../../../cards/layout/shapes.ts";
import type { PastChange } from "../../../features/sheet/history.ts";

export const MOST_EDITS = 100;
/** Longer than any cell can hold, so that a long paste is refused by name and not cut short. */
export const LONGEST_TYPED = 2000;

/** A new content for one cell. It applies only while the card stores `was` there. */
export interface Replacement extends Address {
  readonly was: string;
  /** As it was typed. Empty text clears the cell. */
  readonly to: string;
}

/** A gain or a loss in play. It applies to whatever the value is by then, with all that the game says it causes. */
export interface Adjustment extends Address {
  readonly by: number;
}

export type Edit = Replacement | Adjustment;

/** Why one edit, by its place in the list, was not made. */
export type Hitch = { readonly index: number } & ({ readonly why: string } | { readonly found: string });

export interface Sheet {
  readonly id: string;
  readonly name: string;
  /** The title of its game. */
  readonly game: string;
  readonly sections: readonly Section[];
  /** The latest first. */
  readonly history: readonly PastChange[];
  /** It stands for the history as shown, so that an undo never takes back a change that its owner has not seen. */
  readonly stamp: string;
}

/** With any hitch, none of the edits was made. */
export interface Edited {
  readonly sheet: Sheet;
  readonly hitches: readonly Hitch[];
  /** What the edits caused, such as a major wound. */
  readonly warnings: readonly string[];
}

export interface CardSummary {
  readonly id: string;
  readonly name: string;
  readonly gameId: string;
  readonly game: string;
  /** A place can use the cards whose seat is its own. */
  readonly seat: string;
}

export interface PlaceUse {
  readonly id: string;
  readonly name: string;
  readonly game: string;
  readonly seat: string;
  /** The id of the card in use there. */
  readonly card?: string;
  /** That card is there by default, and was not chosen. */
  readonly loaned: boolean;
  /** Nothing can be chosen there until its server is known. */
  readonly unplaced?: boolean;
}

export interface Collection {
  readonly cards: readonly CardSummary[];
  readonly deleted: readonly CardSummary[];
  readonly places: readonly PlaceUse[];
  readonly games: readonly (readonly [id: string, title: string])[];
}
