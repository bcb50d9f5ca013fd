export const MAX_LENGTH = 500;
export const MAX_BASE_DICE = 200;
export const MAX_SIDES = 10_000;
export const MAX_ROUNDS = 100;
/** The rolls that `;` may separate. */
export const MAX_ROLLS = 10;
export const MAX_BONUS_DICE = 100;
/** Rerolls, explosions and added tens dice, over a whole command. */
export const MAX_EXTRA_DICE = 2_000;
/** How many names deep a saved roll may reach. */
export const MAX_NAME_DEPTH = 8;
/** The characters that all the names of one expression may stand for. */
export const MAX_EXPANSION = 1_000;

export function isDieSize(sides: number): boolean {
  return Number.isInteger(sides) && sides >= 1 && sides <= MAX_SIDES;
}
