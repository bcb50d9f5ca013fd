import { sumBy } from "es-toolkit/math";
import type { Card } from "../../../cards/card.ts";
import { type BonusFlag, readLeadingBonusDice } from "../../../core/phrases/bonus-dice.ts";
import { refusal } from "../../../core/refusal.ts";
import { MAX_BONUS_DICE } from "../../../dice/limits.ts";
import type { Cursor } from "./cursor.ts";
import { checkText } from "./messages.ts";
import { knownNameEnd } from "./read-name.ts";
import { difficultyAt } from "./read-skill.ts";

/** Bonus dice less penalty dice. */
export function netBonus(flags: readonly BonusFlag[]): number {
  const net = sumBy(flags, ({ letter, count }) => (letter === "b" ? count : -count));
  if (Math.abs(net) > MAX_BONUS_DICE || flags.some(({ count }) => count > MAX_BONUS_DICE)) {
    throw refusal(checkText.tooManyBonusDice, { most: MAX_BONUS_DICE });
  }
  return net;
}

/** Bonus dice before a skill, told from it by the names that the card knows. */
export function readLeadingFlag(cursor: Cursor, card: Card): BonusFlag | undefined {
  return readLeadingBonusDice(cursor, {
    startsName: (at: number): boolean => knownNameEnd(cursor, card, at) !== undefined,
    startsKeyword: (at: number): boolean => difficultyAt(cursor, card, at) !== undefined,
  });
}
