import * as v from "valibot";
import { defineRecord, type Placement } from "../../core/records/record.ts";
import { report } from "../../core/request/report.ts";
import { type Snapshot, snapshotOf } from "../../core/store/snapshot.ts";
import type { Store } from "../../core/store/store.ts";
import type { Env } from "../../env.ts";
import { d1Store } from "../../store/d1-store.ts";
import { sha256Hex } from "../../text/hex.ts";
import type { Background } from "../inbound.ts";
import { definitions } from "./definitions.ts";
import { registerCommands } from "./register.ts";

const FIRST_WAIT_MS = 60_000;
const LONGEST_WAIT_MS = 6 * 3_600_000;
const NEVER = Number.POSITIVE_INFINITY;

const RegistrationSchema = v.object({
  /** Of the definitions that Discord has, or is being given. */
  hash: v.string(),
  /** Absent once Discord has them. `attempt` is a hash that also covers the token, so a new token is tried at once. */
  pending: v.optional(v.object({ attempt: v.string(), tries: v.number(), retryAt: v.number() })),
});

const registrations = defineRecord({
  kind: "discord-commands",
  format: 1,
  schema: RegistrationSchema,
  place: (_ids: [application: string]): Placement => ({}),
});

/** When this isolate next has reason to look. */
let nextCheck = 0;

/** Registers the commands if they have changed, and gives the time at which to look again. */
async function check(store: Store, env: Env, applicationId: string): Promise<number> {
  const slot = registrations.at(applicationId);
  const query = { keys: [slot.key] };
  const load = async (): Promise<Snapshot> => snapshotOf((await store.load(query)).rows, query);
  const before = await load();
  const known = before.get(slot);
  const hash = await sha256Hex(JSON.stringify(definitions()));
  if (known?.hash === hash && known.pending === undefined) return NEVER;

  const attempt = (await sha256Hex(hash + env.DISCORD_BOT_TOKEN)).slice(0, 8);
  const earlier = known?.pending?.attempt === attempt ? known.pending : { tries: 0, retryAt: 0 };
  const now = Date.now();
  if (earlier.retryAt > now) return earlier.retryAt;
  const retryAt = now + Math.min(FIRST_WAIT_MS * 2 ** earlier.tries, LONGEST_WAIT_MS);
  // The failure is written first, so that of many isolates one tries, and all of them back off.
  const claim = slot.put({ hash, pending: { attempt, tries: earlier.tries + 1, retryAt } });
  if ((await store.commit(before.writesFor([claim], now))) === "conflict") return retryAt;

  await registerCommands({ applicationId, botToken: env.DISCORD_BOT_TOKEN, apiBase: env.DISCORD_API_BASE });
  await store.commit((await load()).writesFor([slot.put({ hash })], Date.now()));
  return NEVER;
}

/** Keeps Discord's slash commands in step with the code, off the reply's path. Call it only for a signed request. */
export function keepRegistered(env: Env, signedFor: string | undefined, background: Background): void {
  if (!env.DISCORD_BOT_TOKEN || Date.now() < nextCheck) return;
  const applicationId = signedFor ?? env.DISCORD_APPLICATION_ID?.trim();
  if (!applicationId) return;
  nextCheck = Date.now() + FIRST_WAIT_MS;
  background.waitUntil(
    check(d1Store(env.DB), env, applicationId).then(
      (time) => {
        nextCheck = time;
      },
      (error: unknown) => report("discord_registration_failed", error),
    ),
  );
}
