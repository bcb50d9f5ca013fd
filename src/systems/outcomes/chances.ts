/** An outcome may be listed many times, and its chances are then added. */
export interface OutcomeChance<Name extends string = string> {
  readonly outcome: Name;
  readonly chance: number;
  /** Whether the check succeeds, for an outcome whose level does not settle that. */
  readonly succeeds?: boolean;
}

const ALL_BUT_CERTAIN = 1 - Number.EPSILON;

/** The chance of the entries that count. It is 1 only if no other can happen, however the floats round. */
export function chanceOf<Entry extends OutcomeChance>(
  entries: readonly Entry[],
  counts: (entry: Entry) => boolean,
): number {
  let chance = 0;
  let othersHappen = false;
  for (const entry of entries) {
    if (counts(entry)) chance += entry.chance;
    else if (entry.chance > 0) othersHappen = true;
  }
  return othersHappen ? Math.min(chance, ALL_BUT_CERTAIN) : 1;
}

/** The chance that exactly 0, 1, 2… of `count` dice hit, when each does with a chance below 1. */
export function binomial(count: number, each: number): number[] {
  const ratio = each / (1 - each);
  let chance = (1 - each) ** count;
  const chances = [chance];
  for (let hits = 1; hits <= count; hits++) {
    chance *= (ratio * (count - hits + 1)) / hits;
    chances.push(chance);
  }
  return chances;
}
