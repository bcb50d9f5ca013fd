import type { Change, Encoded, Range, Records, Slot } from "../commands/records/record.ts";
import type { Row, Write } from "./store.ts";

/** The rows of one read: decoded when first asked for, and the base against which changes are guarded. */
export interface Snapshot extends Records {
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

export function snapshotOf(loaded: readonly Row[]): Snapshot {
  const rows = new Map(loaded.map((row) => [row.key, row]));
  const decoded = new Map<string, unknown>();

  function get<Value>(slot: Slot<Value>): Value | undefined {
    const row = rows.get(slot.key);
    if (row !== undefined && !decoded.has(slot.key)) decoded.set(slot.key, slot.decode(row));
    return decoded.get(slot.key) as Value | undefined;
  }

  function list<Value>(range: Range<Value>): { slot: Slot<Value>; value: Value }[] {
    const keys = [...rows.keys()].filter((key) => key.startsWith(range.prefix)).sort();
    return keys.map((key) => range.slotOf(key)).map((slot) => ({ slot, value: get(slot) as Value }));
  }

  function writesFor(changes: readonly Change[], now: number): Write[] {
    const edited = new Map<string, Encoded | undefined>();
    const bulk: Write[] = [];
    for (const change of changes) {
      if (change.type !== "edit") bulk.push(change);
      else edited.set(change.key, change.apply(edited.has(change.key) ? edited.get(change.key) : rows.get(change.key)));
    }
    return [...[...edited].flatMap(([key, record]) => writesForRecord(key, rows.get(key), record, now)), ...bulk];
  }

  return { get, list, writesFor };
}
