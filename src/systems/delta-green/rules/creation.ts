import { rollBestThree } from "../../../dice/best-three.ts";
import type { Dice } from "../../../dice/dice.ts";

const STATS = ["力量", "体质", "敏捷", "智力", "意志", "魅力"];

/** The six stats, by their names on a card. */
export function rollAgent(dice: Dice): Map<string, number> {
  return new Map(STATS.map((name) => [name, rollBestThree(dice).score]));
}
