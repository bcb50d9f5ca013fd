import { version } from "../package.json";
import { CATALOGUE } from "./catalogue.ts";
import { readDefaults } from "./core/settings/defaults.ts";
import type { Env } from "./env.ts";
import { registrationState, retryRegistration } from "./platforms/discord/keep-registered.ts";
import type { Background } from "./platforms/inbound.ts";
import { readiness } from "./platforms/index.ts";
import { within } from "./platforms/outbound.ts";
import { environmentOf } from "./setup/configured.ts";
import { ensureMigrated, migrate } from "./store/migrate.ts";
import { isMigrated } from "./store/upkeep.ts";

const LONGEST_WAIT_MS = 3000;

async function hasTables(database: D1Database): Promise<boolean> {
  await ensureMigrated(database);
  if (await isMigrated(database)) return true;
  return migrate(database).then(
    () => isMigrated(database),
    () => false,
  );
}

/** What `/healthz` answers. Anyone may read it, so it names settings and never gives their values. */
export async function health(env: Env, background: Background): Promise<Response> {
  const migrated = await hasTables(env.DB);
  const ignoredDefaults = readDefaults(environmentOf(env).DEFAULTS, CATALOGUE).ignored;
  const retried = migrated ? retryRegistration(env) : Promise.resolve();
  background.waitUntil(retried);
  await within(LONGEST_WAIT_MS, retried);
  const discordCommands = await registrationState(env);
  return Response.json(
    { ok: migrated, version, migrated, platforms: readiness(env), ignoredDefaults, discordCommands },
    { status: migrated ? 200 : 503, headers: { "Cache-Control": "no-store" } },
  );
}
