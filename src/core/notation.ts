import { blankCard, type Card } from "../cards/card.ts";
import { notationNames } from "../cards/notation-names.ts";
import type { ParseOptions } from "../dice/parse.ts";
import type { Context } from "./context.ts";

/** How notation reads here: the channel's default die, and the card's values and saved rolls. */
export function notationOptions(context: Context, card: Card | undefined): ParseOptions {
  const defaultSides = context.settings.die;
  // With no storage there may be a card that could not be read, so a base value or a DB of 0 would be a guess.
  if (context.offline) return { defaultSides };
  return { defaultSides, ...notationNames(card ?? blankCard("", context.settings.system.card)) };
}
