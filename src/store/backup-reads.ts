import type { Cell, Cursor, Page, Tally } from "../backup/shapes.ts";
import { HELD, type HeldTable, listed, rowsPerPage } from "./backup-tables.ts";

/** A page ends with the row that takes it past this size. */
const PAGE_BYTES = 512 * 1024;

async function readTable(database: D1Database, table: HeldTable, after: readonly Cell[]): Promise<Page | undefined> {
  const { name, columns, order, kept } = table;
  const onward = after.length === 0 ? "true" : `(${listed(order)}) > (${order.map(() => "?").join()})`;
  const select = <Row extends unknown[]>(what: string, limit: number): Promise<Row[]> =>
    database
      .prepare(`select ${what} from "${name}" where ${onward} and ${kept} order by ${listed(order)} limit ?`)
      .bind(...after, limit)
      .raw<Row>();

  // Rows run from a few bytes to 2 MB, so their sizes are read first.
  const size = columns.map((column) => `coalesce(length(cast("${column}" as blob)), 0)`).join(" + ");
  let count = 0;
  let bytes = 0;
  for (const [rowBytes] of await select<[number]>(`${size} as bytes`, rowsPerPage(table))) {
    if (bytes >= PAGE_BYTES) break;
    bytes += rowBytes;
    count++;
  }
  const place = order.map((column, at) => `"${column}" as place${at}`).join();
  const rows = await select<Cell[]>(`${listed(columns)}, ${place}`, count);
  const last = rows.at(-1);
  if (last === undefined) return undefined;
  const next = { table: name, after: last.slice(columns.length) };
  return { table: name, columns: [...columns], rows: rows.map((row) => row.slice(0, columns.length)), next };
}

/** The first page, or the one after the cursor. Undefined when every table has been read. */
export async function readPage(database: D1Database, cursor: Cursor | undefined): Promise<Page | undefined> {
  const first = cursor === undefined ? 0 : HELD.findIndex(({ name }) => name === cursor.table);
  for (const table of HELD.slice(first)) {
    const page = await readTable(database, table, table.name === cursor?.table ? cursor.after : []);
    if (page !== undefined) return page;
  }
  return undefined;
}

/** What a restore would have to delete. Only the columns that cost writes are counted. */
export function tallyTables(database: D1Database): Promise<Tally[]> {
  return Promise.all(
    HELD.map(async ({ name, kept, writes }): Promise<Tally> => {
      const counts = ["count(*)", ...writes.ifFilled.map((column) => `count("${column}")`)];
      const query = database.prepare(`select ${counts.join()} from "${name}" where ${kept}`);
      const [rows = 0, ...filled] = (await query.raw<number[]>())[0] ?? [];
      return { table: name, rows, filled: writes.ifFilled.map((column, at) => [column, filled[at] ?? 0]) };
    }),
  );
}
