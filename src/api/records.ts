import type { Change, Records } from "../core/records/record.ts";
import { Refusal } from "../core/refusal.ts";
import { MOST_ATTEMPTS, pauseAfterConflict } from "../core/request/retry.ts";
import { loadSnapshot, type Snapshot } from "../core/store/snapshot.ts";
import type { Query } from "../core/store/store.ts";
import type { Env } from "../env.ts";
import { erasingEverywhere } from "../metering.ts";
import { d1Store } from "../store/d1-store.ts";
import { Problem } from "./problem.ts";

export function read(env: Env, query: Query): Promise<Snapshot> {
  return loadSnapshot(d1Store(env.DB), query);
}

/** Commits the changes that follow from what is stored, under the guard that commands have. A refusal becomes a 409. */
export async function revise(env: Env, query: Query, plan: (records: Records) => readonly Change[]): Promise<void> {
  const store = erasingEverywhere(env, d1Store(env.DB));
  try {
    for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
      const snapshot = await read(env, query);
      if ((await store.commit(snapshot.writesFor(plan(snapshot), Date.now()))) === "committed") return;
      await pauseAfterConflict(attempt);
    }
  } catch (error) {
    throw error instanceof Refusal ? new Problem(409, "refused", error.explain) : error;
  }
  throw new Error("A record kept changing");
}
