import { getTableConfig, type SQLiteColumn, type SQLiteTable } from "drizzle-orm/sqlite-core";
import { sumBy } from "es-toolkit/math";
import type { Tally } from "../backup/shapes.ts";
import { logEntries, logEvents, records } from "./schema.ts";

/** A table as a backup sees it. All of its names come from the schema, so they are safe to put in SQL. */
export interface HeldTable {
  readonly name: string;
  readonly columns: readonly string[];
  /** The columns that a row cannot be inserted without. */
  readonly required: readonly string[];
  /** The columns by which it is paged. */
  readonly order: readonly string[];
  /** The condition on the rows that a backup holds. A restore neither deletes nor writes any other. */
  readonly kept: string;
  /** Each row is written this many times, and once more for each of these columns that it fills. */
  readonly writes: { readonly always: number; readonly ifFilled: readonly string[] };
}

/** The tables that no backup holds, and why. */
export const LEFT_OUT: Readonly<Record<string, string>> = {
  receipts: "They last a day, and only keep this deployment from handling an event twice.",
  d1_migrations: "Each database migrates itself.",
};

/** The record that marks an unfinished restore. */
export const RESTORING_KIND = "restoring";

const KINDS_LEFT_OUT = [
  // These are the platforms' secrets, and the code that makes a superuser.
  "credential",
  // An open round's secret may have been revealed since, and must not decide rolls again.
  "fair",
  // These are codes and confirmations, which last minutes.
  "link-code",
  "linking",
  "forgetting",
  "web-pass",
  // A session that was ended must not come back with a restore.
  "web-access",
  // It holds a token with which a Discord message can be edited.
  "posted-board",
  // It says what this deployment has sent to Discord.
  "discord-commands",
  RESTORING_KIND,
];

const KEPT_RECORDS = `substr("key", 1, instr("key", '/') - 1) not in ('${KINDS_LEFT_OUT.join("', '")}')`;

function held(table: SQLiteTable, kept = "true"): HeldTable {
  const { name, columns, primaryKeys, indexes } = getTableConfig(table);
  const names = (some: readonly SQLiteColumn[]): string[] => some.map((column) => column.name);
  const partial = indexes.filter(({ config }) => config.where !== undefined);
  // Only `records` has rowids. They keep the order of making, by which a person's oldest hidden rolls are dropped.
  const hasRowid = table === records;
  return {
    name,
    columns: names(columns),
    required: names(columns.filter(({ notNull, hasDefault }) => notNull && !hasDefault)),
    order: hasRowid ? ["rowid"] : names(primaryKeys[0]?.columns ?? columns.filter(({ primary }) => primary)),
    kept,
    writes: {
      always: (hasRowid ? 2 : 1) + indexes.length - partial.length,
      ifFilled: names(partial.map(({ config }) => config.columns[0] as SQLiteColumn)),
    },
  };
}

/** Cards come before logs, so that they are back first when a restore takes days. */
export const HELD: readonly HeldTable[] = [held(records, KEPT_RECORDS), held(logEntries), held(logEvents)];

export function heldTable(name: string): HeldTable | undefined {
  return HELD.find((table) => table.name === name);
}

export function listed(columns: readonly string[]): string {
  return columns.map((column) => `"${column}"`).join(", ");
}

/** The rows that D1 counts as written when these are inserted. Deleting them costs no more. */
export function writesFor(tallies: readonly Tally[]): number {
  return sumBy(tallies, ({ table, rows, filled }) => {
    const { always = 0, ifFilled = [] } = heldTable(table)?.writes ?? {};
    const indexed = filled.filter(([column]) => ifFilled.includes(column));
    return rows * always + sumBy(indexed, ([, count]) => count);
  });
}

const MOST_BOUND_VALUES = 100;
const MOST_INSERTS = 40;

export function rowsPerInsert(columns: readonly string[]): number {
  return Math.floor(MOST_BOUND_VALUES / columns.length);
}

/** A page is restored in one batch, which this keeps under 50 statements. */
export function rowsPerPage({ columns }: HeldTable): number {
  return MOST_INSERTS * rowsPerInsert(columns);
}
