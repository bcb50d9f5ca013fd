import { DiceError } from "./error.ts";
import { isDieSize, MAX_BASE_DICE, MAX_EXTRA_DICE } from "./limits.ts";
import { type Random, secureDice, secureRandom } from "./random.ts";

/** The dice of one command: all its expressions and checks draw on the same budget. */
export class Dice {
  private readonly random: Random;
  private base = 0;
  private extra = 0;
  /** How many extra dice have been refused. */
  refusals = 0;

  constructor(random: Random) {
    this.random = random;
  }

  /** An extra die was wanted and refused, so some result is cut short and the reply must say so. */
  get exhausted(): boolean {
    return this.refusals > 0;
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
    return this.random === secureRandom ? secureDice.roll(count, sides) : this.drawMany(count, sides);
  }

  /** A reroll, an explosion or an added tens die; undefined once they have run out. */
  rollExtra(sides: number): number | undefined {
    if (++this.extra <= MAX_EXTRA_DICE) return this.draw(sides);
    this.refusals++;
    return undefined;
  }

  /** A die outside the budget: the units of a d100 whose tens die was already counted. */
  draw(sides: number): number {
    const face = this.random(sides);
    if (!Number.isInteger(face) || face < 1 || face > sides) throw new DiceError("badRandom");
    return face;
  }

  private drawMany(count: number, sides: number): number[] {
    const faces = new Array<number>(count);
    for (let index = 0; index < count; index++) faces[index] = this.draw(sides);
    return faces;
  }

  private spend(count: number, sides: number): void {
    if (!isDieSize(sides)) throw new DiceError("sidesOutOfRange");
    this.base += count;
    if (this.base > MAX_BASE_DICE) throw new DiceError("tooManyDice");
  }
}
