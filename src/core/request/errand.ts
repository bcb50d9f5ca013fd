import type { Action } from "../action.ts";
import type { Context, Reads } from "../context.ts";
import { botText } from "../messages/bot.ts";
import { voiceOf } from "../messages/voice.ts";
import type { Change } from "../records/record.ts";
import { Refusal, refusal, storageDown } from "../refusal.ts";
import { Attempts } from "./attempts.ts";
import type { Situation } from "./load.ts";
import type { Message } from "./message.ts";
import { pauseAfterConflict } from "./retry.ts";
import type { Services } from "./services.ts";
import { isShunned } from "./standing.ts";
import { actionsAfter } from "./watch.ts";

export interface Done<Value> {
  readonly value: Value;
  /** Committed together or not at all. */
  readonly changes?: readonly Change[];
}

/** Work that comes from the page, and is as pure as a command. */
export interface Errand<Value> {
  readonly reads?: Reads;
  /** It deletes data, and so must still work for someone who has spent their allowance. */
  readonly vital?: boolean;
  /** `isRepeat` says that the message's event has been committed before. Any changes are then left out. */
  run(context: Context, isRepeat: boolean): Done<Value> | Promise<Done<Value>>;
  /** Takes what should be done on the platforms once the changes are saved, such as keeping a nameplate true. */
  follow?(actions: readonly Action[]): void;
}

async function attempt<Value>(
  errand: Errand<Value>,
  { context, seen }: Situation,
  message: Message,
): Promise<Done<Value>> {
  if (context.offline) throw storageDown();
  if (isShunned(context)) throw refusal(botText.unheard);
  await context.budget.refresh();
  const spent = context.budget.spent(errand.vital);
  if (spent !== undefined) throw new Refusal(spent, "allowanceSpent");
  // The page has a language of its own, whatever the channel's is.
  return errand.run({ ...context, voice: voiceOf(message.locale) }, seen);
}

/** Gives an errand a command's load, allowances and guarded commit. It is not logged, and a refusal is thrown. */
export async function runErrand<Value>(errand: Errand<Value>, message: Message, services: Services): Promise<Value> {
  if ((services.admit?.(message.from.id) ?? "admit") !== "admit") throw refusal(botText.slowDown);
  const attempts = new Attempts(message, [errand.reads ?? {}], services);
  for (let count = 1; !attempts.areSpent; count++) {
    const { situation, value: done } = await attempts.next((loaded) => attempt(errand, loaded, message));
    if (done === undefined) break;
    const { context, snapshot, seen } = situation;
    const writes = seen ? [] : snapshot.writesFor(done.changes ?? [], context.now);
    if (writes.length === 0) return done.value;
    if (message.eventId !== undefined) writes.unshift({ type: "receipt", id: message.eventId, at: context.now });
    if ((await services.store.commit(writes)) === "committed") {
      errand.follow?.(await actionsAfter(writes, situation, services));
      return done.value;
    }
    await pauseAfterConflict(count);
  }
  throw refusal(botText.tooBusy);
}
