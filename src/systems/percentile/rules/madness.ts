import type { Dice } from "../../../dice/dice.ts";

const FIXATIONS: ReadonlyMap<number, "phobia" | "mania"> = new Map([
  [9, "phobia"],
  [10, "mania"],
]);

/** Real-time and summary bouts are rolled alike, on tables of their own. */
export interface Bout {
  /** The row of the table, from 1 to 10. */
  readonly entry: number;
  /** The duration is in rounds for a real-time bout, and in hours for a summary. */
  readonly duration: number;
  /** The second table, and the d100 rolled on it. */
  readonly fixation: { readonly table: "phobia" | "mania"; readonly entry: number } | undefined;
}

export function rollBout(dice: Dice): Bout {
  const entry = dice.roll(10);
  const duration = dice.roll(10);
  const table = FIXATIONS.get(entry);
  return { entry, duration, fixation: table && { table, entry: dice.roll(100) } };
}
