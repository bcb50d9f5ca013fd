import { version } from "../package.json";
import { CATALOGUE } from "./catalogue.ts";
import { readDefaults } from "./core/settings/defaults.ts";
import type { Env } from "./env.ts";
import { readiness } from "./platforms/index.ts";
import { ensureMigrated, migrate } from "./store/migrate.ts";
import { isMigrated } from "./store/upkeep.ts";

async function hasTables(database: D1Database): Promise<boolean> {
  await ensureMigrated(database);
  if (await isMigrated(database)) return true;
  return migrate(database).then(
    () => isMigrated(database),
    () => false,
  );
}

/** What `/healthz` answers. Anyone may read it, so it names settings and never gives their values. */
export async function health(env: Env): Promise<Response> {
  const migrated = await hasTables(env.DB);
  const ignoredDefaults = readDefaults(env.DEFAULTS, CATALOGUE).ignored;
  return Response.json(
    { ok: migrated, version, migrated, platforms: readiness(env), ignoredDefaults },
    { status: migrated ? 200 : 503, headers: { "Cache-Control": "no-store" } },
  );
}
