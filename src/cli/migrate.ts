import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Miniflare } from "miniflare";
import { ROOT } from "./project.ts";

/** The table in which wrangler notes the migrations that it has applied, so that a backup from either side suits the other. */
const LEDGER = `create table if not exists d1_migrations (
  id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)`;

/** Applies each migration that the local database lacks, whole or not at all. */
export async function migrate(miniflare: Miniflare): Promise<void> {
  const database = await miniflare.getD1Database("DB");
  await database.prepare(LEDGER).run();
  const applied = (await database.prepare("select name from d1_migrations").raw<[string]>()).flat();
  const folder = join(ROOT, "migrations");
  for (const name of readdirSync(folder).sort()) {
    if (!name.endsWith(".sql") || applied.includes(name)) continue;
    const statements = readFileSync(join(folder, name), "utf8").split("--> statement-breakpoint");
    await database.batch([
      ...statements.map((statement) => database.prepare(statement)),
      database.prepare("insert into d1_migrations (name) values (?)").bind(name),
    ]);
  }
}
