import type { Voice } from "../../core/messages/voice.ts";
import { requireRoomFor } from "./limits.ts";
import { trackerText } from "./messages/tracker.ts";
import { type Order, predecessorOf, present, type TrackerEntry, withEntry } from "./order.ts";

/** A new entry, and the line that says how it came by its place. */
export interface Arrival {
  readonly entry: TrackerEntry;
  readonly line: string;
}

/** The order with the arrivals in it, and their lines, each saying what it changed. */
export function join(before: Order, arrivals: readonly Arrival[], voice: Voice): { order: Order; lines: string[] } {
  const lines: string[] = [];
  let order = before;
  for (const { entry, line } of arrivals) {
    const old = predecessorOf(order, entry);
    order = withEntry(order, entry, old);
    const was = (old ?? entry).score;
    lines.push(was === entry.score ? line : voice.say(trackerText.replaced, { line, before: was, after: entry.score }));
  }
  requireRoomFor(present(order).length);
  return { order, lines };
}
