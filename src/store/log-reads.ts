import { and, between, eq, ne, type Query, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { SpokenQuery, TranscriptQuery } from "../core/context.ts";
import { LOG_KEYS } from "../core/store/log-events.ts";
import { logEntries, logEvents } from "./schema.ts";

/** A statement for D1. The rows of a read come back under the names of its columns. */
export interface Buildable {
  toSQL(): Query;
}

/** Some columns of a log's last event, which is one step down the primary key. */
export function lastEvent(columns: string, log: SQLWrapper | string): SQL {
  return sql`select ${sql.raw(columns)} from log_events as last where last.log = ${log}
    order by last.page desc, last.number desc limit 1`;
}

const TOTALS = lastEvent("json_object('entries', entries, 'bytes', bytes, 'page', page)", sql.raw("records.key"));

/** A record's body, and in a log's the totals of its last event. */
export const BODY_WITH_TOTALS = sql<string>`case when records.key glob '${sql.raw(LOG_KEYS)}*'
  then json_set(records.body, '$.totals', json((${TOTALS}))) else records.body end`;

function onPages(column: SQLWrapper, first: number | undefined, more = 0): SQL | undefined {
  return first === undefined ? undefined : between(column, first, first + more);
}

export function readEvents(db: DrizzleD1Database, { log, page, morePages }: TranscriptQuery): Buildable {
  const { at, owner, kind, name, text, reply, data } = logEvents;
  return db
    .select({ at, owner, kind, name, text, reply, data })
    .from(logEvents)
    .where(and(eq(logEvents.log, log), onPages(logEvents.page, page, morePages), ne(kind, "removed")))
    .orderBy(logEvents.page, logEvents.number);
}

export function readRendered(
  db: DrizzleD1Database,
  { log, renderedPage: page, morePages }: TranscriptQuery,
): Buildable {
  const { owner, line, csv } = logEntries;
  return db
    .select({ owner, line, csv })
    .from(logEntries)
    .where(and(eq(logEntries.log, log), onPages(logEntries.page, page, morePages)))
    .orderBy(logEntries.page, logEntries.number);
}

/** Most of a log's speakers are heard within this many entries of its start. */
const OPENING_ENTRIES = 500;

/** The index on speakers is not ordered by log, so using it reads all that they have ever said. */
export function readSpoken(db: DrizzleD1Database, { owners, log }: SpokenQuery): Buildable {
  const theirs = sql`owner in (select value from json_each(${JSON.stringify(owners)}))`;
  const events = sql`log_events indexed by log_events_by_owner where ${theirs}`;
  const rendered = sql`log_entries indexed by log_entries_by_owner where ${theirs}`;
  const logsOf = (found: SQL): Buildable => db.select({ log: sql`log` }).from(sql`(${found})`);
  if (log === undefined) return logsOf(sql`select log from ${events} union select log from ${rendered}`);
  const opening = sql`select owner from log_events where log = ${log} order by page, number limit ${OPENING_ENTRIES}`;
  return logsOf(sql`select ${log} as log where exists (select 1 from (${opening}) where ${theirs})
    or exists (select 1 from ${events} and +log = ${log}) or exists (select 1 from ${rendered} and +log = ${log})`);
}
