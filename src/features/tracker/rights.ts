import type { Context } from "../../core/context.ts";
import { runsTheGame } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { keeperOrNone } from "../npc/index.ts";
import { trackerText } from "./messages/tracker.ts";
import type { TrackerEntry } from "./order.ts";

/** Whether it is the caller's own entry, or one that they added. */
export function isCallers({ from }: Context, { player, addedBy }: TrackerEntry): boolean {
  return (player ?? addedBy)?.id === from.id;
}

/** With no keeper seated, whoever added an entry is its keeper. */
export function keepsEntry(context: Context, entry: TrackerEntry): boolean {
  return runsTheGame(context) || (keeperOrNone(context) && isCallers(context, entry));
}

export function requireMayEdit(context: Context, entry: TrackerEntry): void {
  if (!keeperOrNone(context) && !isCallers(context, entry)) throw refusal(trackerText.anothers, { name: entry.name });
}
