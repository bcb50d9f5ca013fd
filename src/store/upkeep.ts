import { lt } from "drizzle-orm";
import { drizzle } from "drizzle-orm/d1";
import { DAY_MS } from "../core/durations.ts";
import { logEntries, logEvents, receipts, records } from "./schema.ts";

/** Far longer than any platform goes on redelivering an event. */
const RECEIPT_LIFE_MS = DAY_MS;

/** Deletes old receipts, and the records that have expired: link codes, hidden rolls and deleted cards. */
export async function sweep(database: D1Database, now: number): Promise<void> {
  const db = drizzle(database);
  await db.batch([
    db.delete(receipts).where(lt(receipts.at, now - RECEIPT_LIFE_MS)),
    db.delete(records).where(lt(records.expiresAt, now)),
  ]);
}

/** Whether the database answers, with every table and column that this version uses. It reads no row. */
export async function isMigrated(database: D1Database): Promise<boolean> {
  try {
    const db = drizzle(database);
    await db.batch([
      db.select().from(records).limit(0),
      db.select().from(receipts).limit(0),
      db.select().from(logEntries).limit(0),
      db.select().from(logEvents).limit(0),
    ]);
    return true;
  } catch {
    return false;
  }
}
