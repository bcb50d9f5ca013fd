import { sql } from "drizzle-orm";
import { index, integer, primaryKey, real, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { EventKind } from "../core/store/log-events.ts";

// D1 bills each index entry as a row written, so the indexes are few, and leave out the rows that they cannot find.
// For the same reason the migrations make every table but `records` WITHOUT ROWID, which Drizzle cannot express.

export const records = sqliteTable(
  "records",
  {
    key: text("key").primaryKey(),
    /** NOT NULL is the guard: a write against the wrong version tries to store NULL, which aborts its batch. */
    version: integer("version").notNull(),
    format: integer("format").notNull(),
    body: text("body").notNull(),
    /** A JSON array of keys, or NULL for none. */
    links: text("links"),
    owner: text("owner"),
    channel: text("channel"),
    expiresAt: integer("expires_at"),
  },
  (table) => [
    index("records_by_owner").on(table.owner, table.key).where(sql`owner is not null`),
    index("records_by_channel").on(table.channel).where(sql`channel is not null`),
    index("records_by_expiry").on(table.expiresAt).where(sql`expires_at is not null`),
  ],
);

/** The sweep scans this table: that costs reads, which are fifty times as plentiful as the writes of an index. */
export const receipts = sqliteTable("receipts", {
  id: text("id").primaryKey(),
  at: integer("at").notNull(),
  /** The public reply to a change, whose it is and where. A column costs no more rows written, as a record would. */
  reply: text("reply"),
  owner: text("owner"),
  channel: text("channel"),
});

/** Entries of the first format, each as its two exports. None is added, and moving them could spend a day's writes. */
export const logEntries = sqliteTable(
  "log_entries",
  {
    log: text("log").notNull(),
    page: integer("page").notNull(),
    number: integer("number").notNull(),
    owner: text("owner").notNull(),
    line: text("line").notNull(),
    csv: text("csv").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.log, table.page, table.number] }),
    index("log_entries_by_owner").on(table.owner),
  ],
);

/** A log's events, as `core/store/log-events.ts` describes them. Appends list the columns in this order. */
export const logEvents = sqliteTable(
  "log_events",
  {
    log: text("log").notNull(),
    page: integer("page").notNull(),
    number: integer("number").notNull(),
    /** These three are running totals, and only those of a log's last event are kept true. */
    entries: integer("entries").notNull(),
    bytes: integer("bytes").notNull(),
    pageBytes: integer("page_bytes").notNull(),
    size: integer("size").notNull(),
    ref: text("ref"),
    at: real("at").notNull(),
    owner: text("owner").notNull(),
    kind: text("kind").$type<EventKind>().notNull(),
    name: text("name").notNull(),
    text: text("text").notNull(),
    reply: text("reply").notNull(),
    data: text("data").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.log, table.page, table.number] }),
    // This one index serves `.forget me` and recalls, and stands in for the receipt of a line of chat.
    uniqueIndex("log_events_by_owner").on(table.owner, table.ref),
  ],
);
