/** In the order in which they are sent. Logs are last, so that play can begin while they take days. */
export const KINDS = ["cards", "names", "nameplates", "groups", "teams", "bans", "decks", "texts", "logs"] as const;

export type Kind = (typeof KINDS)[number];

/** For each kind, how many of one backup's batches are in. */
export type Done = Partial<Record<Kind, number>>;

/** What came of some items. */
export interface Tally {
  added: number;
  /** They were here already, or something else held their place. */
  kept: number;
  /** Each names something that found no room, and why. */
  readonly refused: string[];
}

export interface Settled extends Tally {
  /** The rows that count against the day's writes. */
  readonly written: number;
}
