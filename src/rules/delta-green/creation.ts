import type { Dice } from "../../dice/dice.ts";

const STATS = ["力量", "体质", "敏捷", "智力", "意志", "魅力"];

/** The six stats, by their names on a card: each is 4d6 less the lowest die. */
export function rollAgent(dice: Dice): Map<string, number> {
  return new Map(
    STATS.map((name) => {
      const faces = dice.rollMany(4, 6);
      return [name, faces.reduce((total, face) => total + face) - Math.min(...faces)];
    }),
  );
}
