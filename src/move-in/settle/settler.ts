import type { Reads } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import type { Change, Records } from "../../core/records/record.ts";
import type { Store } from "../../core/store/store.ts";
import type { Kind, Tally } from "../kinds.ts";
import { refusedText } from "../messages.ts";
import type { Item } from "../shapes.ts";

export interface Site {
  readonly records: Records;
  readonly store: Store;
  readonly voice: Voice;
  readonly superusers: ReadonlySet<string>;
  readonly tally: Tally;
}

/** Lays one kind's items beside what is stored. It only fills what is empty, so to send an item twice does no harm. */
export interface Settler<Of extends Kind> {
  reads(item: Item<Of>): Reads;
  settle(items: readonly Item<Of>[], site: Site): Change[] | Promise<Change[]>;
}

/** Counts one thing as added if it makes any change, and otherwise as kept. */
export function counted({ tally }: Site, changes: Change[]): Change[] {
  tally[changes.length > 0 ? "added" : "kept"]++;
  return changes;
}

export function refuse({ tally, voice }: Site, what: string, why: string): [] {
  tally.refused.push(voice.say(refusedText.line, { what, why }));
  return [];
}

/** The QQ number in an id. */
export function numberOf(id: string): string {
  return id.slice(id.lastIndexOf(":") + 1);
}
