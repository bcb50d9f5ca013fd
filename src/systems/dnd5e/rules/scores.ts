import { type BestThree, rollBestThree } from "../../../dice/best-three.ts";
import type { Dice } from "../../../dice/dice.ts";
import { ABILITIES, type Ability } from "./abilities.ts";

export interface RolledScore extends BestThree {
  readonly ability: Ability;
}

export function rollScores(dice: Dice): RolledScore[] {
  return ABILITIES.map((ability) => ({ ability, ...rollBestThree(dice) }));
}
