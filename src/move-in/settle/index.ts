import { botText } from "../../core/messages/bot.ts";
import { refusal } from "../../core/refusal.ts";
import { loadSnapshot } from "../../core/store/snapshot.ts";
import type { Query, Store, Write } from "../../core/store/store.ts";
import type { Done, Kind, Settled, Tally } from "../kinds.ts";
import { progress } from "../records.ts";
import type { Batch } from "../shapes.ts";
import { deckSettler, textSettler } from "./files.ts";
import { banSettler, groupSettler, teamSettler } from "./groups.ts";
import { logSettler } from "./logs.ts";
import { cardSettler, nameplateSettler, nameSettler } from "./people.ts";
import type { Settler, Site } from "./settler.ts";

const MOST_TRIES = 3;

const SETTLERS: { readonly [Of in Kind]: Settler<Of> } = {
  cards: cardSettler,
  names: nameSettler,
  nameplates: nameplateSettler,
  groups: groupSettler,
  teams: teamSettler,
  bans: banSettler,
  decks: deckSettler,
  texts: textSettler,
  logs: logSettler,
};

export interface Destination extends Pick<Site, "store" | "voice" | "superusers"> {
  /** Applies all the writes or none, and gives the rows written. */
  commit(writes: readonly Write[]): Promise<number | "conflict">;
}

export async function readProgress(store: Store, backup: string): Promise<Done> {
  const slot = progress.at(backup);
  const query = { keys: [slot.key] };
  return (await loadSnapshot(store, query)).get(slot) ?? {};
}

/** Stores a batch along with the mark of progress, so that an interruption leaves neither without the other. */
export async function settleBatch<Of extends Kind>(kind: Of, batch: Batch<Of>, to: Destination): Promise<Settled> {
  const settler: Settler<Of> = SETTLERS[kind];
  const mark = progress.at(batch.backup);
  const reads = batch.items.map(settler.reads);
  const query: Query = {
    keys: [mark.key, ...new Set(reads.flatMap(({ slots = [] }) => slots.map(({ key }) => key)))],
    prefixes: [...new Set(reads.flatMap(({ ranges = [] }) => ranges.map(({ prefix }) => prefix)))],
  };
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const records = await loadSnapshot(to.store, query);
    const tally: Tally = { added: 0, kept: 0, refused: [] };
    const changes = await settler.settle(batch.items, { ...to, records, tally });
    const marked = mark.update((done) => ({ ...done, [kind]: batch.done }));
    const written = await to.commit(records.writesFor([...changes, marked], Date.now()));
    if (written !== "conflict") return { ...tally, written };
  }
  throw refusal(botText.tooBusy);
}
