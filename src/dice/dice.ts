import { DiceError } from "./error.ts";
import { isDieSize, MAX_BASE_DICE, MAX_EXTRA_DICE } from "./limits.ts";
import { type Random, secureDice, secureRandom } from "./random.ts";

/** The dice of one command: all its expressions and checks draw on the same budget. */
export class Dice {
  private readonly random: Random;
  private base = 0;
  private extra = 0;

  constructor(random: Random) {
    this.random = random;
  }

  /** An extra die was wanted and refused, so some result is cut short and the reply must say so. */
  get exhausted(): boolean {
    return this.refusals > 0;
  }

  /** How many extra dice have been refused. */
  get refusals(): number {
    return Math.max(0, this.extra - MAX_EXTRA_DICE);
  }

  /** One base die. */
  roll(sides: number): number {
    this.spend(1, sides);
    return this.draw(sides);
  }

  /** Several base dice, or none at all if they would pass the limit. */
  rollMany(count: number, sides: number): number[] {
    this.spend(count, sides);
    // Our own source needs no checking, and is several times faster in bulk.
    if (this.random === secureRandom) return secureDice.roll(count, sides);
    const faces = new Array<number>(count);
    for (let index = 0; index < count; index++) faces[index] = this.draw(sides);
    return faces;
  }

  /** A reroll, an explosion or an added tens die; undefined once they have run out. */
  rollExtra(sides: number): number | undefined {
    return ++this.extra > MAX_EXTRA_DICE ? undefined : this.draw(sides);
  }

  /** A die outside the budget: the units of a d100 whose tens die was already counted. */
  draw(sides: number): number {
    const face = this.random(sides);
    if (!Number.isInteger(face) || face < 1 || face > sides) throw new DiceError("badRandom");
    return face;
  }

  private spend(count: number, sides: number): void {
    if (!isDieSize(sides)) throw new DiceError("sidesOutOfRange");
    this.base += count;
    if (this.base > MAX_BASE_DICE) throw new DiceError("tooManyDice");
  }
}
