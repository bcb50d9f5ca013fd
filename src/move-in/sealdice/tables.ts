import type { Database, SqlJsStatic, SqlValue } from "sql.js";
import type * as v from "valibot";
import { refusal } from "../../core/refusal.ts";
import { parseJson, shaped } from "../../core/shape.ts";
import { archiveText } from "./messages.ts";

export type Row = Readonly<Record<string, SqlValue | undefined>>;

/** Where SQLite's header says whether a write-ahead log goes with the file. A backup has none. */
const JOURNAL_BYTES = [18, 20] as const;

/** One of a backup's SQLite files, opened in memory. */
export class Tables {
  readonly #database: Database;

  constructor(sqlite: SqlJsStatic, path: string, content: Uint8Array) {
    try {
      this.#database = new sqlite.Database(content.fill(1, ...JOURNAL_BYTES));
      const [verdict] = this.#database.exec("pragma quick_check(1)");
      if (verdict?.values[0]?.[0] === "ok") return;
    } catch {
      // What SQLite throws for a file that is no database says no more than the refusal does.
    }
    throw refusal(archiveText.badDatabase, { file: path.slice(path.lastIndexOf("/") + 1) });
  }

  has(table: string): boolean {
    return this.#database.exec("select 1 from sqlite_master where type = 'table' and name = ?", [table]).length > 0;
  }

  /** A table that is missing has no rows, and a column that is missing is undefined, since both come and go with versions. */
  *rows(table: string, condition = "", ...values: SqlValue[]): Generator<Row> {
    if (!this.has(table)) return;
    const statement = this.#database.prepare(`select * from ${table} ${condition}`, values);
    try {
      const columns = statement.getColumnNames();
      while (statement.step()) yield Object.fromEntries(statement.get().map((value, at) => [columns[at], value]));
    } finally {
      statement.free();
    }
  }

  index(table: string, column: string): void {
    if (this.has(table)) this.#database.run(`create index if not exists moving_${column} on ${table} (${column})`);
  }
}

const decoder = new TextDecoder();

export function textOf(value: SqlValue | undefined): string {
  return value instanceof Uint8Array ? decoder.decode(value) : String(value ?? "");
}

/** Undefined if the column does not hold JSON of that shape. */
export function jsonOf<Value>(schema: v.GenericSchema<unknown, Value>, value: SqlValue | undefined): Value | undefined {
  return shaped(schema, parseJson(textOf(value)));
}

/** Unix seconds as milliseconds. Anything else is 0. */
export function timeOf(seconds: unknown): number {
  const time = Number(seconds) * 1000;
  return time > 0 && time < Date.UTC(3000) ? time : 0;
}
