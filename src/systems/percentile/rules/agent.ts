import { clamp } from "es-toolkit/math";

/** An agent with this many hit points or fewer is unconscious. */
export const UNCONSCIOUS_HP = 2;

export function hitPoints(str: number, con: number): number {
  return Math.ceil((str + con) / 2);
}

export function startingSanity(pow: number): number {
  return pow * 5;
}

export function breakingPoint(sanity: number, pow: number): number {
  return Math.max(0, sanity - pow);
}

/** -2 at STR 4 or less, and one more for every four points, up to +2. */
export function meleeBonus(str: number): number {
  return clamp(Math.ceil(str / 4) - 3, -2, 2);
}

/** A stat is checked at five times its value. */
export const STAT_MULTIPLIER = 5;

/** The highest numbers that are read as stats, not percentages, on an agent's card and on any other. */
const HIGHEST_ON_AGENT = 30;
const HIGHEST_ELSEWHERE = 20;

/**
 * Whether a characteristic is on Delta Green's scale of 3 to 18. Call of Cthulhu cards reach Delta Green tables with
 * percentages, and the card's characteristics as a whole tell whether a 15 among them is one.
 */
export function isStat(value: number, characteristics: readonly number[], onAgent: boolean): boolean {
  const highest = onAgent ? HIGHEST_ON_AGENT : HIGHEST_ELSEWHERE;
  const percentages = characteristics.filter((other) => other > highest).length;
  return value <= highest && percentages * 2 <= characteristics.length;
}

/** Each bonus or penalty moves the target by this much. */
export const MODIFIER_STEP = 20;

/** A stat this high is beyond any human's, and a roll at or under the stat itself is critical. */
export const INHUMAN_STAT = 20;

/**
 * The target after Delta Green's bonuses, or penalties if `bonus` is negative. `adjusted` is `start` after any typed
 * steps. No modifier takes it below 1 and no bonus above 99, and a target that was already outside is not pulled in:
 * a penalty must not give a skill of 0 a chance.
 */
export function modifiedTarget(start: number, bonus: number, adjusted: number = start): number {
  return clamp(adjusted + bonus * MODIFIER_STEP, Math.min(1, start), Math.max(99, adjusted));
}
