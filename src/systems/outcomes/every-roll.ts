import { Dice } from "../../dice/dice.ts";
import type { OutcomeChance } from "./chances.ts";

/**
 * The odds of a check with only a few dice, found by rolling it once for every sequence of faces.
 * Empty if any roll has no outcome, as happens with no difficulty.
 */
export function oddsOfEveryRoll<Name extends string>(
  roll: (dice: Dice) => { readonly outcome?: Name },
): OutcomeChance<Name>[] {
  const chances: OutcomeChance<Name>[] = [];
  const wheels: { face: number; readonly sides: number }[] = [];
  do {
    let drawn = 0;
    let chance = 1;
    const random = (sides: number): number => {
      const wheel = wheels[drawn] ?? { face: 1, sides };
      wheels[drawn++] = wheel;
      chance /= sides;
      return wheel.face;
    };
    const { outcome } = roll(new Dice(random));
    if (outcome === undefined) return [];
    chances.push({ outcome, chance });
    for (let last = wheels.at(-1); last !== undefined && last.face++ === last.sides; last = wheels.at(-1)) wheels.pop();
  } while (wheels.length > 0);
  return chances;
}
