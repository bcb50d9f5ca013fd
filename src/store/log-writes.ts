import { and, eq, inArray, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { type Append, PAGE_BYTES, REMOVED_BYTES, type Recall } from "../core/store/log-events.ts";
import { type Buildable, lastEvent } from "./log-reads.ts";
import { logEntries, logEvents, records } from "./schema.ts";

const PLACE = sql.raw("(log_events.log, log_events.page, log_events.number)");

/** SQLite runs one statement at a time, so each append counts on from the true last event and none can conflict. */
export function append(db: DrizzleD1Database, { log, logId, event, ref, size, shown, room }: Append): Buildable {
  const { at, owner, kind, name, text, reply, data } = event;
  const last = sql`select * from (${lastEvent("page, number, entries, bytes, page_bytes", log)})
    union all select 1, 0, 0, 0, 0 order by number desc limit 1`;
  const turnsPage = sql`(page_bytes > 0 and page_bytes + ${shown} > ${PAGE_BYTES})`;
  return db
    .insert(logEvents)
    .select(
      sql`select ${log}, page + ${turnsPage}, number + 1, entries + 1, bytes + ${size},
        iif(${turnsPage}, 0, page_bytes) + ${shown}, ${size}, ${ref ?? null},
        ${at}, ${owner}, ${kind}, ${name}, ${text}, ${reply}, ${data}
      from (${last}) where entries < ${room.entries} and bytes < ${room.bytes}
        and (select body ->> 'id' from records where key = ${log}) = ${logId}`,
    )
    .onConflictDoNothing();
}

export function recall(db: DrizzleD1Database, { logs, owner, ref }: Recall): Buildable[] {
  const withId = sql`from log_events as said indexed by log_events_by_owner
    where owner = ${owner} and ref >= ${ref} and ref < ${`${ref.slice(0, -1)};`} and instr(log, ${logs}) = 1`;
  // Some clients use a message id again, so only the latest is meant. It has an event for each command in it.
  const recalled = sql`${withId} and at = (select max(at) ${withId})`;
  const isRecalled = sql`${PLACE} in (select log, page, number ${recalled})`;
  const leaving = sql`${recalled} and kind in ('chat', 'note')`;
  return [
    db
      .update(logEvents)
      .set({ entries: sql`entries - (select count(*) ${leaving})` })
      .where(sql`${PLACE} = (${lastEvent("log, page, number", sql`(select log ${leaving})`)})`),
    db
      .update(logEvents)
      .set({ kind: "removed", name: "", text: "", data: "" })
      .where(and(isRecalled, inArray(logEvents.kind, ["chat", "note"]))),
    db
      .update(logEvents)
      .set({ text: "" })
      .where(and(isRecalled, eq(logEvents.kind, "command"))),
  ];
}

/** A log's last event may be among those deleted, so the corrected totals go in an empty event after it. */
export function forgetEntries(db: DrizzleD1Database, owner: string): Buildable[] {
  const rendered = sql`(select log, count(*) as entries, sum(length(cast(line as blob))) as bytes
    from log_entries where owner = ${owner} group by log) as theirs`;
  return [
    db.insert(logEvents).select(
      sql`select theirs.log, page, number + 1, entries - theirs.count, bytes - theirs.total + ${REMOVED_BYTES},
        page_bytes, 0, null, 0, '', 'removed', '', '', '', ''
      from (select log, sum(kind <> 'removed') as count, sum(size) as total
        from log_events indexed by log_events_by_owner where owner = ${owner} group by log) as theirs
      cross join log_events on ${PLACE} = (${lastEvent("log, page, number", sql.raw("theirs.log"))})`,
    ),
    db.delete(logEvents).where(eq(logEvents.owner, owner)),
    db
      .update(records)
      .set({
        version: sql`version + 1`,
        body: sql`json_set(body, '$.entries', (body ->> 'entries') - theirs.entries, '$.bytes', (body ->> 'bytes') - theirs.bytes)`,
      })
      .from(rendered)
      .where(sql`records.key = theirs.log`),
    db.delete(logEntries).where(eq(logEntries.owner, owner)),
  ];
}

export function dropEntries(db: DrizzleD1Database, isDropped: (log: SQLWrapper) => SQL | undefined): Buildable[] {
  return [db.delete(logEvents).where(isDropped(logEvents.log)), db.delete(logEntries).where(isDropped(logEntries.log))];
}
