/** What each bonus or penalty is worth. */
export const STEP = 20;

/**
 * The target after Delta Green's bonuses, or penalties if `bonus` is negative. They cannot take it out of 1 to 99,
 * and a target that was already outside is not pulled in: a penalty must not give a skill of 0 a chance.
 */
export function modifiedTarget(target: number, bonus: number): number {
  return Math.max(Math.min(1, target), Math.min(Math.max(99, target), target + bonus * STEP));
}
