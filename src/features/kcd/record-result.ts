import { DAY_MS } from "../../core/durations.ts";
import { pauseAfterConflict } from "../../core/request/retry.ts";
import { snapshotOf } from "../../core/store/snapshot.ts";
import type { Store, Write } from "../../core/store/store.ts";
import { type MatchResult, standingChanges, standings } from "./standings.ts";

/** How long a result may be retried. It outlasts a day on which the store's quota is spent. */
export const RESULT_LIFE_MS = 3 * DAY_MS;

const MOST_ATTEMPTS = 4;

/** Adds a match to its channel's standings, under a receipt that makes a repeat harmless. Throws if it could not. */
export async function recordResult(store: Store, channel: string, result: MatchResult, now: number): Promise<void> {
  // Dated ahead, so that the sweep of old receipts spares it for as long as a retry may come.
  const receipt: Write = { type: "receipt", id: `kcd:${result.id}`, at: now + RESULT_LIFE_MS };
  const keys = result.players.map(({ id }) => standings.at(channel, id).key);
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const { rows, seen } = await store.load({ keys, receipt: receipt.id });
    if (seen) return;
    const writes = snapshotOf(rows, { keys }).writesFor(standingChanges(channel, result), now);
    if ((await store.commit([receipt, ...writes])) === "committed") return;
    await pauseAfterConflict(attempt);
  }
  throw new Error("The standings kept changing");
}
