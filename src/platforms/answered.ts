import { setRecent } from "../core/recent.ts";
import type { Reply } from "../core/reply.ts";

const MOST_REMEMBERED = 2000;

/** When this isolate took on each event's reply, by a count that only rises. */
const answered = new Map<string, number>();
let count = 0;

/** How many replies this isolate has taken on, which `notYetSaid` takes as a moment in time. */
export function answeredSoFar(): number {
  return count;
}

export function markAnswered(eventId: string = ""): void {
  setRecent(answered, eventId, ++count, MOST_REMEMBERED);
}

/** The reply did not arrive, so the next delivery of its event should give it. */
export function markLost(eventId: string = ""): void {
  answered.delete(eventId);
}

/** The replies, less a replay of one that this isolate has taken on after the moment `since`. */
export function notYetSaid(
  eventId: string | undefined,
  replies: readonly Reply[],
  since: number = 0,
): readonly Reply[] {
  const isSaid = (answered.get(eventId ?? "") ?? 0) > since;
  const left = replies.filter(({ replayed }) => !(replayed && isSaid));
  if (left.length > 0) markAnswered(eventId);
  return left;
}
