import { sumBy } from "es-toolkit/math";
import type { Voice } from "../core/messages/voice.ts";
import { toStoredJson } from "../core/records/record.ts";
import { KINDS, type Kind } from "./kinds.ts";
import { type Parcel, ROWS } from "./parcel.ts";
import type { LeftList, LeftOut } from "./sealdice/left-out.ts";
import { MOST_ITEMS } from "./shapes.ts";

const BATCH_CHARACTERS = 200_000;

export interface BatchSize {
  readonly count: number;
  readonly writes: number;
}

/** What a backup holds. It is plain data, so that it can leave a Web Worker. */
export interface Preview {
  readonly backup: string;
  readonly batches: Readonly<Record<Kind, readonly BatchSize[]>>;
  /** The count of the kind `logs` is of entries, which are in this many logs. */
  readonly logs: number;
  readonly left: readonly LeftList[];
}

/** A backup that has been read and cut into requests. */
export interface Cargo {
  preview(voice: Voice): Preview;
  /** The items of one batch, as JSON. */
  items(kind: Kind, batch: number): string;
}

function batchesOf(kind: Kind, parcels: readonly Parcel<Kind>[]): Parcel<Kind>[][] {
  const batches: Parcel<Kind>[][] = [];
  let characters = 0;
  for (const parcel of parcels) {
    const last = batches.at(-1);
    characters += parcel.characters;
    if (last && !parcel.startsBatch && last.length < MOST_ITEMS[kind] && characters <= BATCH_CHARACTERS)
      last.push(parcel);
    else {
      batches.push([parcel]);
      characters = parcel.characters;
    }
  }
  return batches;
}

/** Each batch also writes the mark of progress. */
function sizeOf(batch: readonly BatchSize[]): BatchSize {
  return { count: sumBy(batch, ({ count }) => count), writes: sumBy(batch, ({ writes }) => writes) + ROWS.loose };
}

function byKind<Value>(make: (kind: Kind) => Value): Record<Kind, Value> {
  return Object.fromEntries(KINDS.map((kind) => [kind, make(kind)])) as Record<Kind, Value>;
}

export function cargoOf(
  backup: string,
  parcels: { readonly [Of in Kind]: readonly Parcel<Of>[] },
  logs: number,
  left: LeftOut,
): Cargo {
  const batches = byKind((kind) => batchesOf(kind, parcels[kind]));
  const sizes = byKind((kind) => batches[kind].map(sizeOf));
  return {
    preview: (voice: Voice): Preview => ({ backup, batches: sizes, logs, left: left.describe(voice) }),
    items: (kind: Kind, batch: number): string => toStoredJson(batches[kind][batch]?.map(({ item }) => item()) ?? []),
  };
}
