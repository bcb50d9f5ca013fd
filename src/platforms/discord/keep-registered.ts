import type { Locale } from "../../core/messages/locale.ts";
import { report } from "../../core/request/report.ts";
import type { Env } from "../../env.ts";
import { d1Store } from "../../store/d1-store.ts";
import { workshopNamed } from "../../workshops.ts";
import type { Background } from "../inbound.ts";
import {
  type Application,
  FIRST_WAIT_MS,
  LONGEST_WAIT_MS,
  type Pending,
  type Registrar,
  registrarOn,
  registrations,
} from "./registrar.ts";

/** When this isolate next has reason to look, for each set of settings. */
const nextChecks = new WeakMap<Env, number>();

function registrarOf(env: Env): Registrar {
  return workshopNamed<Registrar>(env, "discord commands") ?? registrarOn(d1Store(env.DB));
}

function applicationOf(env: Env, applicationId: string): Application {
  return { applicationId, botToken: env.DISCORD_BOT_TOKEN, apiBase: env.DISCORD_API_BASE, games: env.LISTED_GAMES };
}

async function check(env: Env, applicationId: string, longestWaitMs: number): Promise<number> {
  return registrarOf(env).checkCommands(applicationOf(env, applicationId), longestWaitMs);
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
  return registrarOf(env).registerCommands(applicationOf(env, env.DISCORD_APPLICATION_ID?.trim() ?? ""), locale);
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
