import type { Context } from "../../core/context.ts";
import { refuseOthersLoan, runsTheGame } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { type Combatant, isCallers, orderOf, present } from "../tracker/index.ts";
import { targetText } from "./messages/targets.ts";

function mayTouch(context: Context, { name, entry, player }: Combatant, harms: boolean): void {
  if (runsTheGame(context) || player?.id === context.from.id) return;
  // Whoever runs a non-player is its keeper, and it may attack those who have joined its fight.
  const keepsAttacker = context.actor !== undefined && entry !== undefined;
  if (player !== undefined && harms && !keepsAttacker) throw refusal(targetText.keeperHarms, { name });
  if (entry === undefined) throw refusal(targetText.notInFight, { name });
  if (!present(orderOf(context)).some((each) => isCallers(context, each))) throw refusal(targetText.joinFirst);
}

/** Refuses before anything is rolled, unless the caller may do this to all of them. */
export function requireMay(context: Context, deed: "harm" | "heal", targets: readonly Combatant[]): void {
  for (const target of targets) {
    mayTouch(context, target, deed === "harm");
    if (target.player !== undefined) refuseOthersLoan(context, target.player);
  }
}
