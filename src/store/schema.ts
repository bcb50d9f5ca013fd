import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

// D1 bills each index entry as a row written, so the indexes are few, and leave out the rows that they cannot find.
// For the same reason the migration makes `receipts` and `log_entries` WITHOUT ROWID, which Drizzle cannot express.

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
});

/** Each entry is kept ready in both export forms, so that an export is one concatenation inside SQLite. */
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
