export const CELL_KINDS = [
  "name",
  "value",
  "training",
  "mark",
  "roll",
  "toHit",
  "lethality",
  "note",
  "casting",
  "wound",
  "deathSaves",
] as const;

export type CellKind = (typeof CELL_KINDS)[number];

/** One thing on a card that can be edited by itself. */
export interface Address {
  readonly kind: CellKind;
  /** The name under which the card keeps it. Empty for a kind of which a card has only one. */
  readonly name: string;
}

export type Option = readonly [stored: string, label: string];

export interface Cell extends Address {
  readonly label: string;
  /** Empty if the card sets nothing there. */
  readonly stored: string;
  /** What counts while nothing is stored: a derived value, or a base one. */
  readonly fallback?: string;
  /** All that it can hold, for a cell that is chosen and not typed. */
  readonly options?: readonly Option[];
  /** It is a number that may be below zero. */
  readonly signed?: boolean;
}

/** One tile or line of a sheet. */
export interface Item {
  readonly label: string;
  /** Absent for a figure that only follows from others. */
  readonly cell?: Cell;
  readonly maximum?: Cell;
  /** A growth mark or a proficiency. */
  readonly tick?: Cell;
  readonly details?: readonly Cell[];
  /** What a roll uses, where that is not the number in the cell. */
  readonly figure?: string;
  /** Small print, such as a half and a fifth. */
  readonly aside?: string;
  /** Its other names with `|` between them, for a search. */
  readonly aliases?: string;
  /** It is an untrained skill, which a long list folds away. */
  readonly untrained?: boolean;
}

export interface Section {
  readonly shape: "pools" | "tiles" | "list" | "rolls" | "notes";
  readonly title: string;
  readonly hint?: string;
  readonly items: readonly Item[];
  /** The kind of cell that a player can add here, under a name of their own. */
  readonly adds?: "value" | "roll" | "note";
}

export function cellsOf({ cell, maximum, tick, details = [] }: Item): Cell[] {
  return [cell, maximum, tick, ...details].filter((each) => each !== undefined);
}

export function sameAddress(one: Address, other: Address): boolean {
  return one.kind === other.kind && one.name === other.name;
}
