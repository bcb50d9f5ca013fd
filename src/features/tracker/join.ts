import type { Context, Origin, Reads } from "../../core/context.ts";
import { slotsOf } from "../../core/context.ts";
import { savedReads } from "../npc/index.ts";
import { requireRoomFor } from "./limits.ts";
import { trackerText } from "./messages/tracker.ts";
import {
  entriesNamed,
  isDown,
  type NonPlayer,
  type Order,
  predecessorOf,
  present,
  type TrackerEntry,
  withEntry,
} from "./order.ts";
import { orderOf, orderReads } from "./records.ts";
import { requireMayEdit } from "./rights.ts";

/** A new entry, and the line that says how it came by its place. */
export interface Arrival {
  readonly entry: TrackerEntry;
  readonly line: string;
}

/** What it takes to add entries, any of whose `names` may be that of a saved non-player. */
export function arrivalReads(origin: Origin, names: readonly string[]): Reads {
  return { slots: slotsOf(orderReads(origin), savedReads(origin, names)) };
}

/** The order with the arrivals in it, and their lines, each saying what it changed. */
export function join(context: Context, arrivals: readonly Arrival[]): { order: Order; lines: string[] } {
  const { voice } = context;
  const lines: string[] = [];
  let order = orderOf(context);
  for (const { entry, line } of arrivals) {
    const old = predecessorOf(order, entry);
    // A player may take the place that was held under their name.
    if (old !== undefined && (old.own || !entry.own)) requireMayEdit(context, old);
    order = withEntry(order, entry, old);
    const was = (old ?? entry).score;
    lines.push(was === entry.score ? line : voice.say(trackerText.replaced, { line, before: was, after: entry.score }));
  }
  requireRoomFor(present(order).length);
  return { order, lines };
}

/** Rolling again for a saved non-player that is still in the fight must not heal it. */
export function unlessFighting(context: Context, name: string, npc: NonPlayer | undefined): NonPlayer | undefined {
  const [old] = entriesNamed(orderOf(context), name);
  return old?.npc !== undefined && !isDown(old) ? undefined : npc;
}
