import { type GameResult, standingChanges, standings } from "../commands/kcd/standings.ts";
import { pauseAfterConflict } from "./retry.ts";
import { snapshotOf } from "./snapshot.ts";
import type { Store } from "./store.ts";

const MOST_ATTEMPTS = 4;

/** Adds a game to its channel's standings, under a receipt that makes a repeat harmless. Throws if it could not. */
export async function recordResult(store: Store, channel: string, result: GameResult, now: number): Promise<void> {
  const receipt = `kcd:${result.id}`;
  const keys = result.players.map(({ id }) => standings.at(channel, id).key);
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const { rows, seen } = await store.load({ keys, receipt });
    if (seen) return;
    const writes = snapshotOf(rows).writesFor(standingChanges(channel, result), now);
    if ((await store.commit([{ type: "receipt", id: receipt, at: now }, ...writes])) === "committed") return;
    await pauseAfterConflict(attempt);
  }
  throw new Error("The standings kept changing");
}
