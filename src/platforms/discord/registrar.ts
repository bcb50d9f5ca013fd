// Brings Discord's slash commands in step with the code. Building them takes over 10 ms, so this runs in a workshop.

import * as v from "valibot";
import { HOUR_MS, MINUTE_MS } from "../../core/durations.ts";
import type { Locale } from "../../core/messages/locale.ts";
import { defineRecord, type Placement } from "../../core/records/record.ts";
import { report } from "../../core/request/report.ts";
import { loadSnapshot, type Snapshot } from "../../core/store/snapshot.ts";
import type { Store } from "../../core/store/store.ts";
import { sha256Hex } from "../../text/hex.ts";
import { definitions } from "./definitions.ts";
import { type Registration, RegistrationRefused, registerCommands } from "./register.ts";

export const FIRST_WAIT_MS = MINUTE_MS;
export const LONGEST_WAIT_MS = 6 * HOUR_MS;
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

export type Pending = v.InferOutput<typeof PendingSchema>;

/** `hash` is of the definitions that Discord has, or is being given. `pending` is absent once it has them. */
const RegistrationSchema = v.object({ hash: v.string(), pending: v.optional(PendingSchema) });

export const registrations = defineRecord({
  kind: "discord-commands",
  format: 1,
  schema: RegistrationSchema,
  place: (_ids: [application: string]): Placement => ({}),
});

export interface Application extends Registration {
  readonly applicationId: string;
}

export interface Registrar {
  /** Registers the commands if they have changed, and gives the time at which to look again. */
  checkCommands(application: Application, longestWaitMs: number): Promise<number>;
  /** Registers the commands whether or not they have changed, and gives their number. It throws if Discord refuses. */
  registerCommands(application: Application, locale: Locale): Promise<number>;
}

const hashes = new Map<string | undefined, string>();

async function hashOf({ games }: Application): Promise<string> {
  const hash = hashes.get(games) ?? (await sha256Hex(JSON.stringify(definitions(games))));
  hashes.set(games, hash);
  return hash;
}

async function attemptOf(application: Application): Promise<string> {
  return (await sha256Hex((await hashOf(application)) + application.botToken)).slice(0, 8);
}

function load(store: Store, { applicationId }: Application): Promise<Snapshot> {
  return loadSnapshot(store, { keys: [registrations.at(applicationId).key] });
}

/** Registers the commands and stores how that went. It throws if Discord refuses. */
async function register(store: Store, application: Application, pending: Pending, locale?: Locale): Promise<number> {
  const keep = async (left?: Pending): Promise<unknown> => {
    const change = registrations.at(application.applicationId).put({ hash: await hashOf(application), pending: left });
    return store.commit((await load(store, application)).writesFor([change], Date.now()));
  };
  try {
    const count = await registerCommands(application, locale);
    await keep();
    return count;
  } catch (error) {
    const status = error instanceof RegistrationRefused ? error.status : 0;
    await keep({ ...pending, status });
    report("discord_registration_failed", error, { status });
    throw error;
  }
}

async function check(store: Store, application: Application, longestWaitMs: number): Promise<number> {
  const slot = registrations.at(application.applicationId);
  const before = await load(store, application);
  const known = before.get(slot);
  const hash = await hashOf(application);
  if (known?.hash === hash && known.pending === undefined) return NEVER;

  const attempt = await attemptOf(application);
  const earlier = known?.pending?.attempt === attempt ? known.pending : undefined;
  const due = Math.min(earlier?.retryAt ?? 0, (earlier?.triedAt ?? 0) + longestWaitMs);
  const [now, tries] = [Date.now(), earlier?.tries ?? 0];
  if (due > now) return due;
  const retryAt = now + Math.min(FIRST_WAIT_MS * 2 ** tries, LONGEST_WAIT_MS);
  const pending = { attempt, tries: tries + 1, retryAt, triedAt: now };
  // The failure is written first, so that of many callers one tries, and all of them back off.
  if ((await store.commit(before.writesFor([slot.put({ hash, pending })], now))) === "conflict") return retryAt;
  return register(store, application, pending).then(
    () => NEVER,
    () => retryAt,
  );
}

export function registrarOn(store: Store): Registrar {
  return {
    checkCommands: (application: Application, longestWaitMs: number): Promise<number> =>
      check(store, application, longestWaitMs),
    async registerCommands(application: Application, locale: Locale): Promise<number> {
      const now = Date.now();
      const pending = { attempt: await attemptOf(application), tries: 1, retryAt: now + FIRST_WAIT_MS, triedAt: now };
      return register(store, application, pending, locale);
    },
  };
}
