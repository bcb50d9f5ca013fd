import type { AgainPool, Comparator, DoubleCross, Group, Notation, Operator, Pool } from "./syntax.ts";

export interface Die {
  readonly sides: number;
  /** A Fate die has faces 1 to 3, worth -1, 0 and +1. */
  readonly fate: boolean;
  /** The face that stands, after any rerolls. */
  face: number;
  /** What the die adds to a sum: with the dice merged into it, less 1 if it penetrated. */
  value: number;
  kept: boolean;
  /** The faces that were rerolled away, in order. */
  rerolled: number[] | undefined;
  /** The faces that `!!` merged into this die. */
  merged: number[] | undefined;
  exploded: boolean;
  success: boolean;
  failure: boolean;
}

interface Valued {
  readonly value: number;
}

interface DiceGroup extends Valued {
  /** The command's extra dice ran out before this group was finished. */
  readonly cutShort: boolean;
}

export interface PoolOutcome extends DiceGroup {
  readonly kind: "pool";
  readonly node: Pool;
  /** In the order shown. */
  readonly dice: readonly Readonly<Die>[];
}

export interface PercentileOutcome extends DiceGroup {
  readonly kind: "percentile";
  /** A d100 for each tens die, showing its finished value. One is kept. */
  readonly dice: readonly Readonly<Die>[];
}

/** Dice rolled in waves, each as large as the number of dice that exploded in the last. */
export interface WavesOutcome extends DiceGroup {
  readonly kind: "waves";
  readonly node: AgainPool | DoubleCross;
  readonly waves: readonly (readonly Readonly<Die>[])[];
}

export interface ComparisonOutcome extends Valued {
  readonly kind: "compare";
  readonly comparator: Comparator;
  readonly left: Outcome;
  readonly right: Outcome;
}

/** An expression's tree with its dice rolled. */
export type Outcome =
  | PoolOutcome
  | PercentileOutcome
  | WavesOutcome
  | ComparisonOutcome
  | (Valued & { readonly kind: "constant" })
  | (Valued & { readonly kind: "negate"; readonly operand: Outcome })
  | (Valued & {
      readonly kind: "arithmetic";
      readonly operator: Operator;
      readonly left: Outcome;
      readonly right: Outcome;
    })
  | (Valued & { readonly kind: "min" | "max"; readonly operands: readonly Outcome[] })
  | (Valued & { readonly kind: "if"; readonly test: Outcome; readonly branch: Outcome })
  | (Valued & { readonly kind: "group"; readonly node: Group; readonly inner: Outcome });

export interface Rolled {
  readonly notation: Notation;
  /** The sum of `totals`. */
  readonly total: number;
  readonly totals: number[];
  readonly rounds: readonly Outcome[];
  /** The command's extra dice ran out before this roll was finished. */
  readonly cutShort: boolean;
}

export function worthOf(face: number, fate: boolean): number {
  return fate ? face - 2 : face;
}

export function newDie(sides: number, face: number, fate = false): Die {
  return {
    sides,
    fate,
    face,
    value: worthOf(face, fate),
    kept: true,
    rerolled: undefined,
    merged: undefined,
    exploded: false,
    success: false,
    failure: false,
  };
}

/** Every die of a round, from left to right. */
export function diceOf(outcome: Outcome): readonly Readonly<Die>[] {
  switch (outcome.kind) {
    case "constant":
      return [];
    case "pool":
    case "percentile":
      return outcome.dice;
    case "waves":
      return outcome.waves.flat();
    case "negate":
      return diceOf(outcome.operand);
    case "arithmetic":
    case "compare":
      return [...diceOf(outcome.left), ...diceOf(outcome.right)];
    case "min":
    case "max":
      return outcome.operands.flatMap(diceOf);
    case "if":
      return [...diceOf(outcome.test), ...diceOf(outcome.branch)];
    case "group":
      return diceOf(outcome.inner);
  }
}
