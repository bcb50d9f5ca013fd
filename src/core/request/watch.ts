import type { Reply } from "../reply.ts";
import type { Loaded, Query, Write } from "../store/store.ts";
import type { Allowance } from "./attempts.ts";
import type { Situation } from "./load.ts";
import type { Services } from "./services.ts";

/** The replies, with the actions that the watchers add. The command is saved already, so a fault only loses those. */
export async function watched(
  replies: readonly Reply[],
  { context, snapshot }: Situation,
  writes: readonly Write[],
  { catalogue, store, report }: Services,
  allowance: Allowance,
): Promise<readonly Reply[]> {
  const last = replies.at(-1);
  if (last === undefined || writes.length === 0) return replies;
  const { actions = [] } = last;
  const load = (query: Query): Promise<Loaded> => {
    // An attempt stands for two calls.
    allowance.left -= 0.5;
    return store.load(query);
  };
  try {
    const found = catalogue.watchers.map((watcher) => watcher({ context, snapshot, writes, actions }, { load }));
    const added = (await Promise.all(found)).flat();
    return added.length === 0 ? replies : [...replies.slice(0, -1), { ...last, actions: [...actions, ...added] }];
  } catch (error) {
    report("watcher_failed", error);
    return replies;
  }
}
