import { chunk } from "es-toolkit/array";
import type { Page, Restoring } from "../backup/shapes.ts";
import { HELD, type HeldTable, listed, RESTORING_KIND, rowsPerInsert } from "./backup-tables.ts";
import { isConflict } from "./writes.ts";

const KEY = `${RESTORING_KIND}/progress`;
const ROWS_PER_CLEARING = 2000;

export async function readRestoring(database: D1Database): Promise<Restoring | undefined> {
  const body = await database.prepare("select body from records where key = ?").bind(KEY).first<string>("body");
  return body === null ? undefined : JSON.parse(body);
}

/**
 * Does the work and notes it in one batch, so an interruption never leaves half a page. As with any record, a mark
 * that is not the one expected writes NULL as its version, which aborts the batch. Gives the mark that then stands.
 */
export async function advance(
  database: D1Database,
  from: Restoring | undefined,
  to: Restoring,
  work: readonly D1PreparedStatement[] = [],
): Promise<Restoring | undefined> {
  const mark = database
    .prepare(`insert into records (key, version, format, body)
      values (?1, case when (select body from records where key = ?1) is ?2 then 1 end, 1, ?3)
      on conflict (key) do update set body = excluded.body`)
    .bind(KEY, from === undefined ? null : JSON.stringify(from), JSON.stringify(to));
  try {
    await database.batch([mark, ...work]);
    return to;
  } catch (error) {
    if (!isConflict(error)) throw error;
    return readRestoring(database);
  }
}

export async function endRestoring(database: D1Database, id: string): Promise<void> {
  await database.prepare("delete from records where key = ? and body ->> 'id' = ?").bind(KEY, id).run();
}

/** Deletes some of what the database held before. Logs' entries go first, so that none is left without its log. */
export async function clearSome(database: D1Database, restoring: Restoring): Promise<Restoring | undefined> {
  for (const { name, order, kept } of HELD.toReversed()) {
    const some = `select ${listed(order)} from "${name}" where ${kept} limit`;
    if ((await database.prepare(`${some} 1`).first()) === null) continue;
    const deletion = `delete from "${name}" where (${listed(order)}) in (${some} ${ROWS_PER_CLEARING})`;
    return advance(database, restoring, restoring, [database.prepare(deletion)]);
  }
  return advance(database, restoring, { ...restoring, cleared: true });
}

/** Every value is bound, so no text is ever read as SQL. The page's columns must be the table's. */
export function insertsFor(database: D1Database, table: HeldTable, { columns, rows }: Page): D1PreparedStatement[] {
  // The table's condition may name a column that an older page lacks.
  const named = table.columns
    .map((column) => `${columns.includes(column) ? `column${columns.indexOf(column) + 1}` : "null"} as "${column}"`)
    .join();
  const places = `(${columns.map(() => "?").join()})`;
  return chunk(rows, rowsPerInsert(columns)).map((some) => {
    // A record that was deleted and made again while the backup ran is in it twice, and the later one wins.
    return database
      .prepare(`insert or replace into "${table.name}" (${listed(columns)})
        select ${listed(columns)} from (select ${named} from (values ${some.map(() => places).join()})) where ${table.kept}`)
      .bind(...some.flat());
  });
}
