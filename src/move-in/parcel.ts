import { toStoredJson } from "../core/records/record.ts";
import type { Persona } from "../features/persona/index.ts";
import type { Kind } from "./kinds.ts";
import type { Item } from "./shapes.ts";

/** One item that is ready to send. */
export interface Parcel<Of extends Kind> {
  /** How many cards, teams or entries it holds. */
  readonly count: number;
  /** The most rows that storing it can write. */
  readonly writes: number;
  readonly characters: number;
  /** It may not share a batch with the parcel before it. */
  readonly startsBatch?: boolean;
  item(): Item<Of>;
}

/** D1 counts a record twice, and once more for each of its owner and its channel. */
export const ROWS = { loose: 2, owned: 3, placed: 3, seat: 4, event: 2 } as const;

export function parcelOf<Of extends Kind>(item: Item<Of>, writes: number, count = 1): Parcel<Of> {
  return { count, writes, characters: toStoredJson(item).length, item: (): Item<Of> => item };
}

/** The bot's name counts as one. */
export function textsIn({ name, texts }: Persona): number {
  return texts.size + (name === undefined ? 0 : 1);
}
