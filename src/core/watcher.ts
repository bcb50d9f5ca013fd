import type { Action } from "./action.ts";
import type { Context } from "./context.ts";
import type { Snapshot } from "./store/snapshot.ts";
import type { Store, Write } from "./store/store.ts";

/** What one command has just saved. */
export interface Saved {
  readonly context: Context;
  /** The records as they were before. */
  readonly snapshot: Snapshot;
  readonly writes: readonly Write[];
  /** Those that the command asked for itself. */
  readonly actions: readonly Action[];
}

/** Lets a feature act on what any command changed. It runs after the commit, so it can read but never write. */
export type Watcher = (saved: Saved, store: Pick<Store, "load">) => Promise<readonly Action[]>;
