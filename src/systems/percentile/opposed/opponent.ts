import type { Context } from "../../../core/context.ts";
import { refusal } from "../../../core/refusal.ts";
import { requireMay, requireTargets, type TypedTargets, takeNamedTargets } from "../../../features/fight/index.ts";
import { type Combatant, keepsEntry } from "../../../features/tracker/index.ts";
import { opposedText } from "./messages.ts";
import type { SideRequest } from "./read.ts";
import { readsCard, stanceOf } from "./side.ts";

/** Whoever in the turn order is named as the second side, with or without `-t`, and the text that is left. */
export function takeOpponent(
  context: Context,
  text: string,
  option: TypedTargets | undefined,
): { readonly rest: string; readonly target: Combatant | undefined } {
  const { rest, targets } = option ? { rest: text, targets: option } : takeNamedTargets(context, text);
  const [target, another] = targets === undefined ? [] : requireTargets(context, targets);
  if (another !== undefined) throw refusal(opposedText.oneOpponent);
  return { rest, target };
}

/** The reply shows the value that is rolled against, so a player may reach only those that melee calls for. */
export function requireMayOppose(context: Context, target: Combatant, { entry }: SideRequest): void {
  // Beside a typed value the reply shows the card's, so any name counts as reading it.
  const isNumber = entry.name === undefined && !readsCard(entry);
  if (isNumber || (target.entry !== undefined && keepsEntry(context, target.entry))) return;
  requireMay(context, "harm", [target]);
  const stance = target.card && entry.name !== undefined ? stanceOf(target.card, entry.name) : undefined;
  const isMelee = stance === "dodge" || stance === "fighting";
  if (target.card !== undefined && !isMelee) throw refusal(opposedText.meleeOnly, { name: target.name });
}
