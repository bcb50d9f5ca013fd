import * as v from "valibot";
import { HOUR_MS } from "../../core/durations.ts";
import type { Locale } from "../../core/messages/locale.ts";
import { defineRecord, type Placement } from "../../core/records/record.ts";
import { report } from "../../core/request/report.ts";
import { loadSnapshot, type Snapshot } from "../../core/store/snapshot.ts";
import type { Env } from "../../env.ts";
import { d1Store } from "../../store/d1-store.ts";
import { sha256Hex } from "../../text/hex.ts";
import type { Background } from "../inbound.ts";
import { definitions } from "./definitions.ts";
import { RegistrationRefused, registerCommands } from "./register.ts";

const FIRST_WAIT_MS = 60_000;
const LONGEST_WAIT_MS = 6 * HOUR_MS;
const NEVER = Number.POSITIVE_INFINITY;

const PendingSchema = v.object({
  /** A hash that also covers the token, so a new token is tried at once. */
  attempt: v.string(),
  tries: v.number(),
  retryAt: v.number(),
  triedAt: v.optional(v.number()),
  /** Discord's HTTP status, or 0 if it gave none. */
  status: v.optional(v.number()),
});

type Pending = v.InferOutput<typeof PendingSchema>;

/** `hash` is of the definitions that Discord has, or is being given. `pending` is absent once it has them. */
const RegistrationSchema = v.object({ hash: v.string(), pending: v.optional(PendingSchema) });

const registrations = defineRecord({
  kind: "discord-commands",
  format: 1,
  schema: RegistrationSchema,
  place: (_ids: [application: string]): Placement => ({}),
});

/** When this isolate next has reason to look, for each set of settings. */
const nextChecks = new WeakMap<Env, number>();
const hashes = new Map<string | undefined, string>();

async function hashOf(games: string | undefined): Promise<string> {
  const hash = hashes.get(games) ?? (await sha256Hex(JSON.stringify(definitions(games))));
  hashes.set(games, hash);
  return hash;
}

async function load(env: Env, applicationId: string): Promise<Snapshot> {
  const query = { keys: [registrations.at(applicationId).key] };
  return loadSnapshot(d1Store(env.DB), query);
}

async function attemptOf(env: Env): Promise<string> {
  return (await sha256Hex((await hashOf(env.LISTED_GAMES)) + env.DISCORD_BOT_TOKEN)).slice(0, 8);
}

/** Registers the commands and stores how that went. It throws if Discord refuses. */
async function register(env: Env, applicationId: string, pending: Pending, locale?: Locale): Promise<number> {
  const { DISCORD_BOT_TOKEN: botToken, DISCORD_API_BASE: apiBase, LISTED_GAMES: games } = env;
  const store = async (left?: Pending): Promise<unknown> => {
    const change = registrations.at(applicationId).put({ hash: await hashOf(games), pending: left });
    return d1Store(env.DB).commit((await load(env, applicationId)).writesFor([change], Date.now()));
  };
  try {
    const count = await registerCommands({ applicationId, botToken, apiBase, games }, locale);
    await store();
    return count;
  } catch (error) {
    const status = error instanceof RegistrationRefused ? error.status : 0;
    await store({ ...pending, status });
    report("discord_registration_failed", error, { status });
    throw error;
  }
}

/** Registers the commands if they have changed, and gives the time at which to look again. */
async function check(env: Env, applicationId: string, longestWaitMs: number): Promise<number> {
  const slot = registrations.at(applicationId);
  const before = await load(env, applicationId);
  const known = before.get(slot);
  const hash = await hashOf(env.LISTED_GAMES);
  if (known?.hash === hash && known.pending === undefined) return NEVER;

  const attempt = await attemptOf(env);
  const earlier = known?.pending?.attempt === attempt ? known.pending : undefined;
  const due = Math.min(earlier?.retryAt ?? 0, (earlier?.triedAt ?? 0) + longestWaitMs);
  const [now, tries] = [Date.now(), earlier?.tries ?? 0];
  if (due > now) return due;
  const retryAt = now + Math.min(FIRST_WAIT_MS * 2 ** tries, LONGEST_WAIT_MS);
  const pending = { attempt, tries: tries + 1, retryAt, triedAt: now };
  // The failure is written first, so that of many isolates one tries, and all of them back off.
  if ((await d1Store(env.DB).commit(before.writesFor([slot.put({ hash, pending })], now))) === "conflict")
    return retryAt;
  return register(env, applicationId, pending).then(
    () => NEVER,
    () => retryAt,
  );
}

/** Keeps Discord's slash commands in step with the code, off the reply's path. Call it only for a signed request. */
export function keepRegistered(env: Env, signedFor: string | undefined, background: Background): void {
  if (!env.DISCORD_BOT_TOKEN || Date.now() < (nextChecks.get(env) ?? 0)) return;
  const applicationId = signedFor ?? env.DISCORD_APPLICATION_ID?.trim();
  if (!applicationId) return;
  nextChecks.set(env, Date.now() + FIRST_WAIT_MS);
  background.waitUntil(
    check(env, applicationId, LONGEST_WAIT_MS).then(
      (time) => nextChecks.set(env, time),
      (error: unknown) => report("discord_registration_failed", error),
    ),
  );
}

/** Registers the commands at the operator's word, and gives their number. */
export async function registerNow(env: Env, locale: Locale): Promise<number> {
  const now = Date.now();
  const pending = { attempt: await attemptOf(env), tries: 1, retryAt: now + FIRST_WAIT_MS, triedAt: now };
  return register(env, env.DISCORD_APPLICATION_ID?.trim() ?? "", pending, locale);
}

export interface RegistrationState {
  readonly registered: boolean;
  /** Discord's HTTP status at the last failure, or 0 if it gave none. */
  readonly status?: number;
}

/** The application's id is optional among the settings, since a signed request names it. */
async function latest(env: Env): Promise<{ applicationId: string; pending?: Pending } | undefined> {
  if (!env.DISCORD_BOT_TOKEN) return undefined;
  const { prefix, slotOf } = registrations.under();
  const { rows } = await d1Store(env.DB).load({ keys: [], prefixes: [prefix] });
  const wanted = env.DISCORD_APPLICATION_ID?.trim();
  const [row] = rows.filter(({ key }) => !wanted || key === prefix + wanted).sort((a, b) => b.version - a.version);
  return row && { applicationId: row.key.slice(prefix.length), pending: slotOf(row.key).decode(row).pending };
}

/** Undefined until a registration has been tried. */
export async function registrationState(env: Env): Promise<RegistrationState | undefined> {
  const found = await latest(env).catch(() => undefined);
  return found && { registered: found.pending === undefined, status: found.pending?.status };
}

/** With no commands registered no signed request can come, so the cron and `/healthz` retry, once a minute at most. */
export async function retryRegistration(env: Env): Promise<void> {
  try {
    const found = await latest(env);
    if (found?.pending !== undefined) await check(env, found.applicationId, FIRST_WAIT_MS);
  } catch (error) {
    report("discord_registration_failed", error);
  }
}
