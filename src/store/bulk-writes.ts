// Thousands of writes in a few statements, since the free plan allows a request only 50.
import { sumBy } from "es-toolkit/math";
import { type Append, PAGE_BYTES } from "../core/store/log-events.ts";
import type { Write } from "../core/store/store.ts";
import { isConflict } from "./writes.ts";

/** D1 binds at most 2,000,000 bytes, and a character can take three. */
const MOST_CHARACTERS = 500_000;

/** The version is guarded as in `writes.ts`: the wrong one gives NULL, which aborts the batch. */
const PUT = `insert into records (key, version, format, body, links, owner, channel, expires_at)
  select put.value ->> 0,
    case when coalesce((select version from records as current where current.key = put.value ->> 0), 0) = put.value ->> 1
      then put.value ->> 2 end,
    put.value ->> 3, put.value ->> 4, put.value ->> 5, put.value ->> 6, put.value ->> 7, put.value ->> 8
  from json_each(?) as put where true
  on conflict (key) do update set version = excluded.version, format = excluded.format, body = excluded.body,
    links = excluded.links, expires_at = excluded.expires_at`;

/** The run's totals are added to those of the log's last event here, so it cannot conflict with another append. */
const APPEND = `insert into log_events
    (log, page, number, entries, bytes, page_bytes, size, at, owner, kind, name, text, reply, data)
  select ?1, last.page + (value ->> 0), last.number + key + 1, last.entries + key + 1, last.bytes + (value ->> 1),
    value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6, value ->> 7, value ->> 8, value ->> 9, value ->> 10
  from (select * from (select page, number, entries, bytes from log_events where log = ?1 order by page desc, number desc limit 1)
    union all select 0, 0, 0, 0 order by number desc limit 1) as last
  cross join json_each(?3)
  where (select body ->> 'id' from records where records.key = ?1) = ?2`;

function putRow({ key, expected, version, record }: Write & { type: "put" }): string {
  const { format, body, links, owner, channel, expiresAt } = record;
  const linked = links.length === 0 ? null : JSON.stringify(links);
  return JSON.stringify([key, expected, version, format, body, linked, owner, channel, expiresAt]);
}

function inRuns<Item>(items: readonly Item[], sizeOf: (item: Item) => number): Item[][] {
  const runs: Item[][] = [];
  let size = Number.POSITIVE_INFINITY;
  for (const item of items) {
    size += sizeOf(item);
    if (size > MOST_CHARACTERS) {
      runs.push([]);
      size = sizeOf(item);
    }
    runs.at(-1)?.push(item);
  }
  return runs;
}

/** A run begins a page of its own. */
function eventRows(run: readonly Append[]): unknown[][] {
  let [page, bytes, pageBytes] = [1, 0, 0];
  return run.map(({ event: { at, owner, kind, name, text, reply, data }, size, shown }) => {
    if (pageBytes > 0 && pageBytes + shown > PAGE_BYTES) [page, pageBytes] = [page + 1, 0];
    bytes += size;
    pageBytes += shown;
    return [page, bytes, pageBytes, size, at, owner, kind, name, text, reply, data];
  });
}

/**
 * Applies puts and then appends, all or none, and gives the rows written. Whether the appends fit their log is for
 * the caller to check.
 */
export async function commitInBulk(database: D1Database, writes: readonly Write[]): Promise<number | "conflict"> {
  const puts: string[] = [];
  const appends = new Map<string, Append[]>();
  for (const write of writes) {
    if (write.type === "put") puts.push(putRow(write));
    else if (write.type !== "append") throw new Error(`A ${write.type} cannot be written in bulk`);
    else if (appends.get(write.log)?.push(write) === undefined) appends.set(write.log, [write]);
  }
  const statements = [
    ...inRuns(puts, ({ length }) => length).map((rows) => database.prepare(PUT).bind(`[${rows.join()}]`)),
    ...[...appends]
      .flatMap(([, all]) => inRuns(all, ({ shown }) => shown))
      .map((run) => database.prepare(APPEND).bind(run[0]?.log, run[0]?.logId, JSON.stringify(eventRows(run)))),
  ];
  try {
    const results = statements.length === 0 ? [] : await database.batch(statements);
    return sumBy(results, ({ meta }) => meta.rows_written);
  } catch (error) {
    if (isConflict(error)) return "conflict";
    throw error;
  }
}
