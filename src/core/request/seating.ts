import type { Outcome } from "../command.ts";
import type { Context } from "../context.ts";
import { playerOf } from "../player.ts";
import type { Change } from "../records/record.ts";
import { useCard } from "../save-card.ts";
import type { Answer } from "./run.ts";

/** A card that was only the caller's last used one stays in this place, so that play elsewhere cannot swap it. */
export function seating(context: Context, { candidate, refused }: Answer, { usedCard }: Outcome): Change[] {
  if (!(candidate.command.usesCard || usedCard) || refused) return [];
  const caller = playerOf(context);
  return caller.record === undefined || caller.seated ? [] : useCard(context, caller, caller.record);
}
