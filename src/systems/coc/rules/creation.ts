import type { Dice } from "../../../dice/dice.ts";

export const LUCK = "幸运";

/** In the order of the sheet, with how many d6 each takes. A die less is made up by a flat 6. */
const CHARACTERISTICS = [
  ["力量", 3],
  ["体质", 3],
  ["体型", 2],
  ["敏捷", 3],
  ["外貌", 3],
  ["智力", 2],
  ["意志", 3],
  ["教育", 2],
  [LUCK, 3],
] as const;

/** The eight characteristics and Luck, by their names on a card. */
export function rollInvestigator(dice: Dice): Map<string, number> {
  return new Map(
    CHARACTERISTICS.map(([name, count]) => {
      const sum = dice.rollMany(count, 6).reduce((total, face) => total + face, count === 2 ? 6 : 0);
      return [name, sum * 5];
    }),
  );
}
