import type { Arrival, Received } from "../arrival.ts";
import { Attempts } from "./attempts.ts";
import { type Message, originOf } from "./message.ts";
import { pauseAfterConflict } from "./retry.ts";
import type { Services } from "./services.ts";

/** What to say and do about an arrival, once its changes are saved. A second delivery of it gives nothing. */
export async function receive(arrival: Arrival, message: Message, services: Services): Promise<Received> {
  const reception = services.catalogue.features.find((feature) => feature.reception)?.reception;
  if (reception === undefined || (services.admit?.(message.from.id) ?? "admit") !== "admit") return {};
  const attempts = new Attempts(message, [reception.reads(arrival, originOf(message))], services);
  for (let attempt = 1; !attempts.areSpent; attempt++) {
    // With no storage, a ban would pass unseen.
    const { situation, value: received = {} } = await attempts.next(({ context, seen, speaker }) => {
      const given = seen || context.offline ? undefined : reception.run(arrival, context);
      speaker?.review([]);
      return given;
    });
    const { now } = situation.context;
    const writes = situation.snapshot.writesFor(received.changes ?? [], now);
    if (message.eventId !== undefined && (received.reply || received.actions))
      writes.unshift({ type: "receipt", id: message.eventId, at: now });
    if (writes.length === 0 || (await services.store.commit(writes)) === "committed") return received;
    await pauseAfterConflict(attempt);
  }
  return {};
}
