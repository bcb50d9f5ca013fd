import type { Phrase } from "./messages/voice.ts";

/** What the sender may still ask of storage today. Each phrase says why not, and when that ends. */
export interface Budget {
  /** The database is nearly full, and what is left is kept for cards. */
  readonly storageLow: boolean;
  /** Learns what they have spent through other copies of the bot, unless that is known well enough. */
  refresh(): Promise<void>;
  /** The refusal, once their allowance is spent. A `vital` command is let through for longer. */
  spent(vital?: boolean): Phrase | undefined;
  /** A line for a roll that is shown but not saved, once their allowance is spent. */
  unsaved(): Phrase | undefined;
  /** The same for a line of chat. `notice` is there once a day. */
  unlogged(): { readonly notice?: Phrase } | undefined;
  /** Sets rows aside for one large read or deletion, or says that there are too few. */
  reserve(kind: "reading" | "deleting", rows: number): Phrase | undefined;
}

/** Where nothing is counted, as in memory. */
export const UNLIMITED: Budget = {
  storageLow: false,
  refresh: (): Promise<void> => Promise.resolve(),
  spent: (): undefined => undefined,
  unsaved: (): undefined => undefined,
  unlogged: (): undefined => undefined,
  reserve: (): undefined => undefined,
};
