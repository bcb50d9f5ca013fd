import type { Dice } from "./dice.ts";

export interface BestThree {
  readonly faces: readonly number[];
  /** The index of the lowest die, which does not count. */
  readonly dropped: number;
  readonly score: number;
}

/** 4d6 without the lowest, as both D&D and Delta Green roll a new character. */
export function rollBestThree(dice: Dice): BestThree {
  const faces = dice.rollMany(4, 6);
  const lowest = Math.min(...faces);
  return { faces, dropped: faces.indexOf(lowest), score: faces.reduce((sum, face) => sum + face, -lowest) };
}
