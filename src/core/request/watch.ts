import type { Action } from "../action.ts";
import type { Reply } from "../reply.ts";
import type { Loaded, Query, Write } from "../store/store.ts";
import type { Allowance } from "./attempts.ts";
import type { Situation } from "./load.ts";
import type { Services } from "./services.ts";

/** What the watchers want done about these writes. They are saved already, so a fault loses only the actions. */
export async function actionsAfter(
  writes: readonly Write[],
  { context, snapshot }: Situation,
  { catalogue, store, report }: Services,
  actions: readonly Action[] = [],
  allowance: Allowance = { left: 0 },
): Promise<Action[]> {
  const load = (query: Query): Promise<Loaded> => {
    // An attempt stands for two calls.
    allowance.left -= 0.5;
    return store.load(query);
  };
  try {
    const found = catalogue.watchers.map((watcher) => watcher({ context, snapshot, writes, actions }, { load }));
    return (await Promise.all(found)).flat();
  } catch (error) {
    report("watcher_failed", error);
    return [];
  }
}

/** The replies, with the actions that the watchers add. */
export function watched(
  replies: readonly Reply[],
  situation: Situation,
  writes: readonly Write[],
  services: Services,
  allowance: Allowance,
): readonly Reply[] | Promise<readonly Reply[]> {
  const last = replies.at(-1);
  if (last === undefined || writes.length === 0) return replies;
  const { actions = [] } = last;
  return actionsAfter(writes, situation, services, actions, allowance).then((added) =>
    added.length === 0 ? replies : [...replies.slice(0, -1), { ...last, actions: [...actions, ...added] }],
  );
}
