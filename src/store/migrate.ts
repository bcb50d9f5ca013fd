import { report } from "../core/request/report.ts";
import { MIGRATIONS } from "./migrations.ts";

interface Statement {
  bind(...values: unknown[]): Statement;
}

/** The part of D1 that migrating needs, which Miniflare's binding in Node has too. */
export interface Database {
  prepare(sql: string): Statement;
  batch(statements: Statement[]): Promise<{ readonly results: unknown[] }[]>;
}

/** The table in which wrangler notes the migrations that it has applied, so that either may go on where the other stopped. */
const LEDGER = `create table if not exists d1_migrations (
  id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)`;

const OUTDATED = /no such table|no such column|has no column named/;

const migrated = new WeakSet<Database>();

async function appliedNames(database: Database): Promise<string[]> {
  const [, ledger] = await database.batch([
    database.prepare(LEDGER),
    database.prepare("select name from d1_migrations"),
  ]);
  return ((ledger?.results ?? []) as { name: string }[]).map(({ name }) => name);
}

/** Applies each migration that the database lacks, whole or not at all. Many copies of the Worker may run it at once. */
export async function migrate(database: Database): Promise<void> {
  const applied = await appliedNames(database);
  for (const { name, statements } of MIGRATIONS) {
    if (applied.includes(name)) continue;
    // The ledger's names are unique, so the loser of a race fails at this insert and its batch is rolled back.
    const entry = database.prepare("insert into d1_migrations (name) values (?)").bind(name);
    try {
      await database.batch([entry, ...statements.map((statement) => database.prepare(statement))]);
    } catch (error) {
      if (!(await appliedNames(database)).includes(name)) throw error;
    }
  }
  migrated.add(database);
}

/** Migrates unless this copy of the Worker has done so. A failure is logged, since the tables at hand may still serve. */
export async function ensureMigrated(database: Database): Promise<void> {
  if (!migrated.has(database)) await migrate(database).catch((error: unknown) => report("migration_failed", error));
}

function isOutdated(error: unknown): boolean {
  return error instanceof Error && (OUTDATED.test(error.message) || isOutdated(error.cause));
}

/** Runs one query or batch, and again after migrating if it met a missing table or column. Cloudflare has no deploy hook. */
export async function migrating<Result>(database: Database, work: () => PromiseLike<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!isOutdated(error)) throw error;
    await migrate(database);
    return work();
  }
}
