import type { Change, Encoded, Range, Records, Slot } from "../records/record.ts";
import { Coverage } from "../request/coverage.ts";
import type { Query, Row, Store, Write } from "./store.ts";

/** The rows of one read: decoded when first asked for, and the base against which changes are guarded. */
export interface Snapshot extends Records {
  /** Whether the query could bring nothing that is not here. */
  includes(query: Query): boolean;
  /** As `get`, but a record that was not read is undefined too. */
  peek<Value>(slot: Slot<Value>): Value | undefined;
  /** Those of the range that happen to be here. */
  peekAll: Records["list"];
  /** The writes that make the changes. An edit that leaves its record as it was needs none. */
  writesFor(changes: readonly Change[], now: number): Write[];
}

function writesForRecord(key: string, row: Row | undefined, record: Encoded | undefined, now: number): Write[] {
  const expected = row?.version ?? 0;
  if (record === undefined) return row === undefined ? [] : [{ type: "remove", key, expected }];
  if (record.body === row?.body && record.format === row.format) return [];
  // Counting from the clock keeps a record that was deleted and made again from repeating a version.
  const put = { type: "put", key, expected, version: Math.max(expected + 1, now), record } as const;
  // A put leaves a row's owner alone, which spares a write to that index.
  const changesHands = row !== undefined && row.owner !== (record.owner ?? null);
  return changesHands
    ? [
        { type: "remove", key, expected },
        { ...put, expected: 0 },
      ]
    : [put];
}

/** It names only the kind, since the rest of a key may be a link code or a user's text. */
function notLoaded(key: string): Error {
  return new Error(`A ${key.split("/")[0]} record was used without being loaded`);
}

/** The rows that `query` brought. */
export function snapshotOf(loaded: readonly Row[], query: Query = { keys: [] }): Snapshot {
  const rows = new Map<string, Row>();
  for (const row of loaded) rows.set(row.key, row);
  const coverage = new Coverage(query, rows);
  const decoded = new Map<string, unknown>();

  function get<Value>(slot: Slot<Value>): Value | undefined {
    if (!coverage.hasKey(slot.key)) throw notLoaded(slot.key);
    return peek(slot);
  }

  function peek<Value>(slot: Slot<Value>): Value | undefined {
    const row = rows.get(slot.key);
    if (row === undefined) return undefined;
    if (!decoded.has(slot.key)) decoded.set(slot.key, slot.decode(row));
    return decoded.get(slot.key) as Value | undefined;
  }

  function list<Value>(range: Range<Value>): { slot: Slot<Value>; value: Value }[] {
    if (!coverage.hasRange(range.prefix)) throw notLoaded(range.prefix);
    return peekAll(range);
  }

  function peekAll<Value>(range: Range<Value>): { slot: Slot<Value>; value: Value }[] {
    const keys = [...rows.keys()].filter((key) => key.startsWith(range.prefix)).sort();
    return keys.map((key) => range.slotOf(key)).map((slot) => ({ slot, value: get(slot) as Value }));
  }

  function writesFor(changes: readonly Change[], now: number): Write[] {
    if (changes.length === 0) return [];
    const edited = new Map<string, Encoded | undefined>();
    const bulk: Write[] = [];
    for (const change of changes) {
      if (change.type !== "edit") bulk.push(change);
      else if (edited.has(change.key)) edited.set(change.key, change.apply(edited.get(change.key)));
      else if (change.creates || coverage.hasKey(change.key))
        edited.set(change.key, change.apply(rows.get(change.key)));
      else throw notLoaded(change.key);
    }
    return [...[...edited].flatMap(([key, record]) => writesForRecord(key, rows.get(key), record, now)), ...bulk];
  }

  return { get, list, peek, peekAll, includes: (other: Query): boolean => coverage.includes(other), writesFor };
}

/** Stands in for a read that failed. Every key starts with the empty prefix, so every record reads as absent. */
export function offlineSnapshot(): Snapshot {
  return snapshotOf([], { keys: [], prefixes: [""] });
}

export async function loadSnapshot(store: Pick<Store, "load">, query: Query): Promise<Snapshot> {
  return snapshotOf((await store.load(query)).rows, query);
}
