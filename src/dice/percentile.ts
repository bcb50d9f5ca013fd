import type { Dice } from "./dice.ts";
import { DiceError } from "./error.ts";
import { MAX_BONUS_DICE } from "./limits.ts";

export interface PercentileRoll {
  readonly value: number;
  /** The finished value of each tens die, in the order rolled. */
  readonly candidates: number[];
}

/**
 * A d100 with bonus dice, or with penalty dice if `bonus` is negative. When the command's extra dice run out there are
 * fewer candidates than were asked for, and `dice.exhausted` is set.
 */
export function rollPercentile(dice: Dice, bonus: number): PercentileRoll {
  if (bonus === 0) {
    const value = dice.roll(100);
    return { value, candidates: [value] };
  }
  const added = Math.abs(bonus);
  if (added > MAX_BONUS_DICE) throw new DiceError("tooManyBonusDice");
  const tensDice = [dice.roll(10)];
  while (tensDice.length <= added) {
    const tens = dice.rollExtra(10);
    if (tens === undefined) break;
    tensDice.push(tens);
  }
  const units = dice.draw(10) % 10;
  // 00 with 0 is 100, so the lowest tens die is not always the best: finished values are compared.
  const candidates = tensDice.map((tens) => (tens % 10) * 10 + units || 100);
  return { value: bonus > 0 ? Math.min(...candidates) : Math.max(...candidates), candidates };
}
