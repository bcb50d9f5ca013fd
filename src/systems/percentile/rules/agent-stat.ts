/** A stat is checked at five times its value. */
export const STAT_MULTIPLIER = 5;

/** The highest numbers that are read as stats, not percentages, on an agent's card and on any other. */
const HIGHEST_ON_AGENT = 30;
const HIGHEST_ELSEWHERE = 20;

/**
 * Whether a characteristic is on Delta Green's scale of 3 to 18. Call of Cthulhu cards reach Delta Green tables with
 * percentages, and the card's characteristics as a whole tell whether a 15 among them is one.
 */
export function isStat(value: number, characteristics: readonly number[], onAgent: boolean): boolean {
  const highest = onAgent ? HIGHEST_ON_AGENT : HIGHEST_ELSEWHERE;
  const percentages = characteristics.filter((other) => other > highest).length;
  return value <= highest && percentages * 2 <= characteristics.length;
}
