import type { Card } from "../../../cards/card.ts";
import type { TermRow } from "../../../cards/term.ts";

export const SAN = "理智";
export const MAX_SAN = "理智上限";
export const BREAKING_POINT = "崩溃点";
/** It is kept among a card's saved rolls when it is set by hand, since it may be dice. */
export const DB = "DB";

export const SANITY_TERMS: readonly TermRow[] = [
  [SAN, "SAN", "san值 理智值 sanity 当前理智 当前san currentsan"],
  [MAX_SAN, "SAN max", "maxsan san上限 san值上限 理智值上限 最大理智"],
];

/** The damage bonus that follows from the characteristics, as notation. */
export function derivedDamageBonus(card: Card): string | undefined {
  return card.rules.bonusRolls?.find(({ name }) => name === DB)?.derive?.(card);
}

/** As notation: "0" for a card that neither sets it nor has what it follows from. */
export function damageBonus(card: Card): string {
  return card.rolls.get(DB) ?? derivedDamageBonus(card) ?? "0";
}
