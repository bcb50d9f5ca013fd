import { fillPlaceholders, type Placeholder, type Query, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Buildable } from "./log-reads.ts";

/** A statement whose SQL is built once, for those in everyday use: building it takes longer than a command does. */
export function prepared<Name extends string>(
  names: readonly Name[],
  build: (db: DrizzleD1Database, values: Record<Name, Placeholder>) => Buildable,
): (db: DrizzleD1Database, values: Partial<Record<Name, unknown>>) => Buildable {
  const placeholders: Record<string, Placeholder> = Object.fromEntries(
    names.map((name) => [name, sql.placeholder(name)]),
  );
  let built: Query | undefined;
  return (db: DrizzleD1Database, values: Partial<Record<Name, unknown>>): Buildable => ({
    toSQL(): Query {
      built ??= build(db, placeholders).toSQL();
      const filled = Object.fromEntries(names.map((name) => [name, values[name] ?? null]));
      return { sql: built.sql, params: fillPlaceholders(built.params, filled) };
    },
  });
}
