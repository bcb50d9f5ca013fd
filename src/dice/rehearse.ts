import { Dice } from "./dice.ts";

/** Makes the roll once on dummy dice first, so that one which passes a limit fails before any real die is drawn. */
export function rehearsed<Result>(dice: Dice, roll: (dice: Dice) => Result): Result {
  roll(new Dice(() => 1));
  return roll(dice);
}
