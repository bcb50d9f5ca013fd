// Decks managed with no chat message, as the page does. The caller has checked who is asking.

import { type CommandRecords, MoreReadsNeeded, type Reads } from "../../core/context.ts";
import { botText } from "../../core/messages/bot.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { loadSnapshot } from "../../core/store/snapshot.ts";
import type { Query, Store } from "../../core/store/store.ts";
import { compileFile } from "./file/compile.ts";
import { filesIn, listedIn } from "./library.ts";
import { shelfSlots, shelves } from "./records.ts";
import { addDeck, removeDeck, type Shelving } from "./shelve.ts";

const MOST_TRIES = 6;

export interface StoredShelf {
  readonly store: Store;
  /** A place's id, or `WHOLE_BOT`. */
  readonly id: string;
  readonly voice: Voice;
}

export interface DeckSummary {
  readonly name: string;
  readonly title: string;
  readonly bytes: number;
  readonly entries: number;
  readonly names: readonly string[];
}

export type DeckReport = Pick<Shelving, "text" | "warnings">;

function queryOf(reads: readonly Reads[]): Query {
  return {
    keys: reads.flatMap(({ slots = [] }) => slots.map(({ key }) => key)),
    prefixes: reads.flatMap(({ ranges = [] }) => ranges.map(({ prefix }) => prefix)),
  };
}

async function apply({ store, id }: StoredShelf, change: (records: CommandRecords) => Shelving): Promise<DeckReport> {
  const reads: Reads[] = [{ slots: shelfSlots(id) }];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const query = queryOf(reads);
    const snapshot = await loadSnapshot(store, query);
    const need = (more: Reads): void => {
      if (!snapshot.includes(queryOf([more]))) throw new MoreReadsNeeded(more);
    };
    try {
      const { changes, ...report } = change({ get: snapshot.get, list: snapshot.list, need });
      if ((await store.commit(snapshot.writesFor(changes, Date.now()))) === "committed") return report;
    } catch (error) {
      if (!(error instanceof MoreReadsNeeded)) throw error;
      reads.push(error.reads);
    }
  }
  throw refusal(botText.tooBusy);
}

export async function storedDecks({ store, id }: StoredShelf): Promise<DeckSummary[]> {
  const query = queryOf([{ slots: [shelves.at(id)] }]);
  const files = (await loadSnapshot(store, query)).get(shelves.at(id)) ?? [];
  return files.map((file) => ({
    name: file.name,
    title: file.title,
    bytes: file.bytes,
    entries: file.entries,
    names: listedIn(file),
  }));
}

/** Throws a `Refusal` for a file that cannot be taken. It is heavy work. */
export async function storeDeck(shelf: StoredShelf, fileName: string, text: string): Promise<DeckReport> {
  const { id, voice } = shelf;
  const deck = await compileFile(fileName, text);
  return apply(shelf, (records) => {
    const others = filesIn({ place: id, records, voice }).filter((file) => file.shelf !== id);
    return addDeck({ id, voice, records }, deck, others);
  });
}

export function deleteDeck(shelf: StoredShelf, name: string): Promise<DeckReport> {
  return apply(shelf, (records) => removeDeck({ ...shelf, records }, name));
}
