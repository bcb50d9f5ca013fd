import fc from "fast-check";
import { expect, test } from "vitest";
import { cards } from "../../src/core/records/card.ts";
import { idsIn } from "../../src/core/records/record.ts";
import { rosters } from "../../src/core/records/roster.ts";
import { seats } from "../../src/core/records/seat.ts";
import { MemoryStore } from "../../src/core/store/memory-store.ts";
import { offlineSnapshot, snapshotOf } from "../../src/core/store/snapshot.ts";

const SEAT = { name: "ann", cards: { d100: "gone" } };
const ROSTER = { cards: [] };
const seat = seats.at("table", "ann");
const NOT_LOADED = "used without being loaded";

async function read(query) {
  const store = new MemoryStore();
  await store.commit(snapshotOf([]).writesFor([seat.put(SEAT), rosters.at("ann").put(ROSTER)], 1));
  return snapshotOf((await store.load(query)).rows, query);
}

test("a key that was asked for reads as present or absent, and so does what it links to", async () => {
  const records = await read({ keys: [seat.key, seats.at("table", "bob").key] });
  expect(records.get(seat)).toEqual(SEAT);
  expect(records.get(seats.at("table", "bob"))).toBeUndefined();
  expect(records.get(cards.at("gone"))).toBeUndefined();
  expect(() => records.get(rosters.at("ann"))).toThrow(`A roster record was ${NOT_LOADED}`);
  expect(() => records.list(seats.under("table"))).toThrow(NOT_LOADED);
});

test("a whole range settles every key in it, but brings no links", async () => {
  const records = await read({ keys: [], prefixes: [seats.under("table").prefix] });
  expect(records.list(seats.under("table")).map(({ value }) => value)).toEqual([SEAT]);
  expect(records.get(seats.at("table", "bob"))).toBeUndefined();
  expect(() => records.get(cards.at("gone"))).toThrow(NOT_LOADED);
  expect(() => records.list(seats.under())).toThrow(NOT_LOADED);
});

test("part of a range settles only the rows that came back", async () => {
  const records = await read({ keys: [], owned: [{ prefix: "roster/", owner: "ann", account: "", limit: 5 }] });
  expect(records.list(rosters.under())).toHaveLength(1);
  expect(records.get(rosters.at("ann"))).toEqual(ROSTER);
  expect(() => records.get(rosters.at("bob"))).toThrow(NOT_LOADED);
});

test("a record that was not loaded cannot be updated or removed, and a put expects its key to be new", async () => {
  const records = await read({ keys: [] });
  expect(() => records.writesFor([seat.update((old) => old)], 2)).toThrow(NOT_LOADED);
  expect(() => records.writesFor([seat.remove()], 2)).toThrow(NOT_LOADED);
  expect(records.writesFor([seat.put(SEAT), seat.update((old) => old)], 2)).toMatchObject([
    { type: "put", expected: 0 },
  ]);
});

test("with no storage every record reads as absent", () => {
  expect(offlineSnapshot().get(seat)).toBeUndefined();
  expect(offlineSnapshot().list(cards.under())).toEqual([]);
});

test("a slash or a percent sign in an id is escaped in the key, as it is in stored ones", () => {
  const { key } = seats.at("a/b", "50%2F");
  expect([key, idsIn(key)]).toEqual(["seat/a%2Fb/50%252F", ["a/b", "50%2F"]]);
});

test("a slot is that of its own ids, whichever were asked for before", () => {
  const id = fc.constantFrom("a", "b", "");
  fc.assert(
    fc.property(fc.array(fc.tuple(id, id)), (asked) => {
      expect(asked.map((ids) => idsIn(seats.at(...ids).key))).toEqual(asked);
    }),
    { seed: 1 },
  );
});
