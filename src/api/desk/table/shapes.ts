// What the Table part of the page is sent.
import type { Field } from "../../../core/view.ts";

export interface PartyCell {
  readonly text: string;
  /** It is the game's base value, which the card does not set. */
  readonly base?: boolean;
}

export interface PartyRow {
  readonly name: string;
  /** The row's other names with `|` between them, for a search. */
  readonly aliases: string;
  /** One for each member. */
  readonly cells: PartyCell[];
}

export interface Party {
  readonly game: string;
  readonly teams: readonly string[];
  /** The position in `teams` of the one that is shown, or -1 for everyone who has a card here. */
  readonly team: number;
  readonly members: readonly { readonly name: string; readonly player: string }[];
  readonly sections: readonly { readonly title: string; readonly rows: PartyRow[] }[];
  /** Those whose card is on loan, which is not the keeper's to lay out. */
  readonly onLoan: readonly string[];
  readonly cardless: readonly string[];
  /** How many more there are than can be shown. */
  readonly more: number;
}

export interface NonPlayer {
  readonly name: string;
  readonly game: string;
  readonly fields: readonly Field[];
  /** A card string that makes it again. */
  readonly values: string;
}

/** What came of a change, in the words that chat would use. */
export interface Report {
  readonly text: string;
  readonly warnings: readonly string[];
}

export interface TableDeck {
  readonly name: string;
  readonly source: "place" | "operator" | "builtIn";
  readonly entries: number;
  readonly names: readonly string[];
}

export interface TableSetting {
  readonly key: string;
  readonly meaning: string;
  readonly value: string | undefined;
  readonly allowed:
    | { readonly choices: readonly (readonly [value: string, name: string])[] }
    | { readonly min: number; readonly max: number };
  /** What each choice does, where its name does not say. */
  readonly explained: readonly (readonly [value: string, meaning: string])[];
  readonly isFamily: boolean;
  /** The visitor may change it from the page. Any other takes an admin, whom only chat can tell. */
  readonly editable: boolean;
}
