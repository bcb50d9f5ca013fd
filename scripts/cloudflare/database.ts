import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { ROOT, readWranglerConfig } from "../../src/cli/project.ts";
import { listIn, stop, wrangler, wranglerOrStop } from "./wrangler.ts";

const CONFIG = join(".wrangler", "database.json");
const UNCHANGED = "Nothing was changed.";

const Listing = v.array(v.object({ uuid: v.string(), name: v.string() }));

function listDatabases(): string {
  const args = ["d1", "list", "--json"];
  const first = wrangler(args, "pipe");
  if (first.status === 0) return first.stdout;
  // Wrangler offers to log in, or to choose an account, only when it has the terminal to itself.
  wranglerOrStop(["d1", "list"], `${UNCHANGED} Log in with "npx wrangler login", or set CLOUDFLARE_API_TOKEN.`);
  return wranglerOrStop(args, UNCHANGED, ["ignore", "pipe", "inherit"]);
}

function findId(name: string): string | undefined {
  const listed = listIn(listDatabases(), Listing);
  if (listed === undefined) stop(`The list of databases from wrangler could not be read. ${UNCHANGED}`);
  return listed.find((database) => database.name === name)?.uuid;
}

function create(name: string, location: string | undefined): string {
  console.log(`Creating the database "${name}"…`);
  // Its advice to paste the id into wrangler.toml does not apply, so it is not shown.
  wranglerOrStop(["d1", "create", name, ...(location ? ["--location", location] : [])], UNCHANGED, [
    "ignore",
    "pipe",
    "inherit",
  ]);
  return findId(name) ?? stop(`Cloudflare does not list the new database "${name}" yet. Run this again.`);
}

/**
 * The arguments that point a `wrangler d1` command at the account's database, which is made if need be.
 * `wrangler deploy` finds a database by its name, but the `d1` commands refuse a binding with no id.
 * So the id is looked up each time and goes in a file of its own, and wrangler.toml stays as it is in git.
 */
export function databaseArguments(location?: string): string[] {
  const { name, account_id, d1_databases } = readWranglerConfig();
  const [database] = d1_databases;
  const existing = database.database_id || findId(database.database_name);
  if (existing && location) console.error("The database exists already, and --location cannot move it.");
  if (database.database_id) return [];
  const database_id = existing ?? create(database.database_name, location);
  const config = { name, account_id, d1_databases: [{ ...database, database_id, migrations_dir: "../migrations" }] };
  mkdirSync(dirname(join(ROOT, CONFIG)), { recursive: true });
  writeFileSync(join(ROOT, CONFIG), JSON.stringify({ ...config, send_metrics: false }, null, 2));
  return ["--config", CONFIG];
}
