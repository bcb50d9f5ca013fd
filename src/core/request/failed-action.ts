import { type Action, noticesGiven } from "../action.ts";
import type { Reply } from "../reply.ts";
import { loadSnapshot } from "../store/snapshot.ts";
import { type Message, originOf } from "./message.ts";
import type { Services } from "./services.ts";

/** What to say of an action that could not be done. Of two failures at once, the one whose record commits is told. */
export async function noticeFor({ failed }: Action, message: Message, { store, now }: Services): Promise<Reply[]> {
  if (failed === undefined) return [];
  if (failed.once !== undefined) {
    const slot = noticesGiven.at(originOf(message).channel, failed.once);
    const query = { keys: [slot.key] };
    const snapshot = await loadSnapshot(store, query);
    if (snapshot.get(slot) !== undefined) return [];
    if ((await store.commit(snapshot.writesFor([slot.put({})], now()))) === "conflict") return [];
  }
  return [{ text: failed.text }];
}
