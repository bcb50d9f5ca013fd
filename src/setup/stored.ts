import * as v from "valibot";
import { type Change, defineRecord, type Placement } from "../core/records/record.ts";
import { loadSnapshot, snapshotOf } from "../core/store/snapshot.ts";
import type { Store } from "../core/store/store.ts";
import { superusers } from "../features/superuser/index.ts";
import { seal, unseal } from "./sealed.ts";
import { type Choices, PLATFORMS, type Platform, type Secrets, type SetupStatus } from "./shapes.ts";

const MOST_TRIES = 3;

/** Backups leave this kind out. */
const sealedSecrets = defineRecord({
  kind: "credential",
  format: 1,
  schema: v.object({ iv: v.string(), data: v.string() }),
  place: (_ids: [platform: Platform]): Placement => ({}),
});

export const choices = defineRecord<Choices, [name: string]>({
  kind: "setup",
  format: 1,
  schema: v.object({ games: v.array(v.string()), lang: v.optional(v.string()) }),
  place: (): Placement => ({}),
}).at("choices");

/** All that the operator has set from the page. */
export interface Setup {
  /** It differs whenever any of the rest does. */
  readonly revision: string;
  readonly secrets: Partial<Record<Platform, Secrets | "locked">>;
  readonly choices?: Choices;
  readonly superusers: SetupStatus["superusers"];
}

/** `known` is given back if nothing has changed, which spares the decryption. */
export async function loadSetup(store: Store, operatorKey: string, known?: Setup): Promise<Setup> {
  const keys = [choices.key, ...PLATFORMS.map((platform) => sealedSecrets.at(platform).key)];
  const query = { keys, prefixes: [superusers.under().prefix] };
  const { rows } = await store.load(query);
  const revision = rows.map(({ key, version }) => `${key}@${version}`).join();
  if (revision === known?.revision) return known;
  const records = snapshotOf(rows, query);
  const secrets: Setup["secrets"] = {};
  for (const platform of PLATFORMS) {
    const sealed = records.get(sealedSecrets.at(platform));
    if (sealed === undefined) continue;
    const text = await unseal(sealed, operatorKey, platform);
    secrets[platform] = text === undefined ? "locked" : JSON.parse(text);
  }
  const people = records.list(superusers.under()).map(({ value }) => value);
  return { revision, secrets, choices: records.get(choices), superusers: people };
}

export async function putSecrets(platform: Platform, secrets: Secrets, operatorKey: string): Promise<Change> {
  return sealedSecrets.at(platform).put(await seal(JSON.stringify(secrets), operatorKey, platform));
}

export function removeSecrets(platform: Platform): Change {
  return sealedSecrets.at(platform).remove();
}

/** Changes one record, whatever it holds. */
export async function save(store: Store, change: Change): Promise<void> {
  const query = { keys: change.type === "edit" ? [change.key] : [] };
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const writes = (await loadSnapshot(store, query)).writesFor([change], Date.now());
    if ((await store.commit(writes)) === "committed") return;
  }
  throw new Error("A set-up record kept changing");
}
