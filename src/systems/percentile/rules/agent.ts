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
  return Math.max(-2, Math.min(2, Math.ceil(str / 4) - 3));
}
