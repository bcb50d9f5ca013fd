import type { Card } from "../../../cards/card.ts";
import { type TermRow, terms } from "../../../cards/term.ts";

export const SAN = "理智";
export const MAX_SAN = "理智上限";
export const BREAKING_POINT = "崩溃点";
/** It is kept among a card's saved rolls when it is set by hand, since it may be dice. */
export const DB = "DB";

export const SANITY_TERMS: readonly TermRow[] = [
  [SAN, "SAN", "san值 理智值 sanity sanitypoints 当前理智 当前san currentsan"],
  [MAX_SAN, "SAN max", "maxsan san上限 san值上限 理智值上限 最大理智"],
];

/** The damage bonus that follows from the characteristics, as notation. */
export function derivedDamageBonus(card: Card): string | undefined {
  return card.rules.bonusRolls?.find(({ name }) => name === DB)?.derive?.(card);
}

/** The bonus as notation, which is "0" for a card that neither sets it nor has what it follows from. */
export function damageBonus(card: Card): string {
  return card.rolls.get(DB) ?? derivedDamageBonus(card) ?? "0";
}

// biome-ignore format: a table reads best in rows
export const PERCENTILE_NOTES = terms("other", undefined,
  ["理智损失", "Sanity loss", "sanloss sanitycost 理智丧失 理智值损失 san损失 san值损失"],
  ["每轮攻击次数", "Attacks per round", "每回合攻击次数 每轮攻击 每回合攻击 攻击次数"],
  ["法术", "Spells", "rituals 咒文 仪式"], ["羁绊", "Bonds", "纽带"],
  ["动机与障碍", "Motivations and disorders", "motivations disorders 动机"]);
