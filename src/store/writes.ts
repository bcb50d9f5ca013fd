import { and, eq, type Placeholder, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { authorField, type Write } from "../core/store/store.ts";
import type { Buildable } from "./log-reads.ts";
import { append, dropEntries, forgetEntries, recall } from "./log-writes.ts";
import { prepared } from "./prepared.ts";
import { startsWith } from "./reads.ts";
import { receipts, records } from "./schema.ts";

/** The receipt itself stays, so that its event still applies once. */
const NOTHING_KEPT = { reply: null, owner: null, channel: null };

const GUARD_FAILED = /constraint failed: (records\.version|receipts\.id)/;

export function isConflict(error: unknown): boolean {
  return error instanceof Error && (GUARD_FAILED.test(error.message) || isConflict(error.cause));
}

/** `next` if the record is still at the version that was read, else NULL. */
function guarded(key: string | Placeholder, expected: number | Placeholder, next: number | Placeholder): SQL {
  const current = sql`coalesce((select version from ${records} as current where current.key = ${key}), 0)`;
  return sql`(case when ${current} = ${expected} then ${next} end)`;
}

const upsert = prepared(
  ["key", "expected", "version", "format", "body", "links", "owner", "channel", "expiresAt"],
  (db, { expected, version, ...row }) =>
    db
      .insert(records)
      .values({ ...row, version: guarded(row.key, expected, version) })
      .onConflictDoUpdate({
        target: records.key,
        set: {
          version: sql`${version}`,
          links: sql`excluded.links`,
          format: sql`excluded.format`,
          body: sql`excluded.body`,
          expiresAt: sql`excluded.expires_at`,
        },
      }),
);

const insertReceipt = prepared(["id", "at", "reply", "owner", "channel"], (db, row) => db.insert(receipts).values(row));

function put(db: DrizzleD1Database, { key, expected, version, record }: Write & { type: "put" }): Buildable {
  const links = record.links.length === 0 ? null : JSON.stringify(record.links);
  return upsert(db, { ...record, key, expected, version, links });
}

/** This scans the range. It is rare, whereas an index of authors would cost a write at every change. */
function anonymise(db: DrizzleD1Database, { prefix, person }: Write & { type: "anonymise" }): Buildable {
  const unnamed = sql`json_patch(${records.body}, ${JSON.stringify({ authors: { [person]: null } })})`;
  return db
    .update(records)
    .set({
      version: sql`${records.version} + 1`,
      body: sql`replace(${unnamed}, ${authorField(person)}, ${authorField("")})`,
    })
    .where(and(startsWith(records.key, prefix), sql`instr(${records.body}, ${authorField(person)}) > 0`));
}

function trim(db: DrizzleD1Database, { owner, prefix, keep }: Write & { type: "trim" }): Buildable {
  const theirs = and(eq(records.owner, owner), startsWith(records.key, prefix));
  const oldest = sql`select rowid from ${records} where ${theirs} order by rowid desc limit -1 offset ${keep}`;
  return db.delete(records).where(sql`rowid in (${oldest})`);
}

export function statementsFor(db: DrizzleD1Database, write: Write): Buildable[] {
  switch (write.type) {
    case "put":
      return [put(db, write)];
    case "remove": {
      const { key, expected } = write;
      // This insert never adds a row: either its guard fails, or the key is taken.
      const guard = db.insert(records).values({ key, version: guarded(key, expected, 0), format: 0, body: "" });
      return [guard.onConflictDoNothing(), db.delete(records).where(eq(records.key, key))];
    }
    case "receipt":
      return [insertReceipt(db, { id: write.id, at: write.at, ...write.kept })];
    case "append":
      return [append(db, write)];
    case "recall":
      return recall(db, write);
    case "trim":
      return [trim(db, write)];
    case "dropEntries":
      return dropEntries(db, (log) => eq(log, write.log));
    case "forget":
      return [
        db.update(receipts).set(NOTHING_KEPT).where(eq(receipts.owner, write.owner)),
        db.delete(records).where(eq(records.owner, write.owner)),
        ...forgetEntries(db, write.owner),
      ];
    case "anonymise":
      return [anonymise(db, write)];
    case "abandon":
      return [
        db.delete(records).where(eq(records.channel, write.channel)),
        db.update(receipts).set(NOTHING_KEPT).where(eq(receipts.channel, write.channel)),
        ...dropEntries(db, (log) => startsWith(log, write.logs)),
      ];
  }
}
