import type { Dice } from "../../dice/dice.ts";
import { ABILITIES, type Ability } from "./abilities.ts";

export interface RolledScore {
  readonly ability: Ability;
  readonly faces: readonly number[];
  /** The index of the lowest die, which does not count. */
  readonly dropped: number;
  readonly score: number;
}

/** 4d6 without the lowest, six times. */
export function rollScores(dice: Dice): RolledScore[] {
  return ABILITIES.map((ability) => {
    const faces = dice.rollMany(4, 6);
    const lowest = Math.min(...faces);
    return { ability, faces, dropped: faces.indexOf(lowest), score: faces.reduce((sum, face) => sum + face, -lowest) };
  });
}
