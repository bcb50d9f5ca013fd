import { type Die, type PackedDie, type Trail, unpack } from "./die.ts";
import type { AgainPool, Call, Comparator, DoubleCross, Group, Notation, Operator, Pool, Selection } from "./syntax.ts";

export type { Die };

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
  /** The dice are in the order in which they are shown. */
  readonly dice: readonly PackedDie[];
  /** Each trail has the index of its die. */
  readonly trails: readonly (Trail | undefined)[] | undefined;
}

export interface PercentileOutcome extends DiceGroup {
  readonly kind: "percentile";
  /** A d100 for each tens die, showing its finished value. One is kept. */
  readonly dice: readonly PackedDie[];
}

/** Dice rolled in waves, each as large as the number of dice that exploded in the last. */
export interface WavesOutcome extends DiceGroup {
  readonly kind: "waves";
  readonly node: AgainPool | DoubleCross;
  readonly waves: readonly (readonly PackedDie[])[];
}

export interface ComparisonOutcome extends Valued {
  readonly kind: "compare";
  readonly comparator: Comparator;
  readonly left: Outcome;
  readonly right: Outcome;
}

export interface ComputedOutcome extends Valued {
  readonly kind: "computed";
  readonly howMany: Outcome;
  readonly faces: Outcome;
  readonly pool: PoolOutcome;
}

export interface SetOutcome extends Valued {
  readonly kind: "set";
  readonly selection: Selection;
  readonly members: readonly Outcome[];
  /** Whether each member counts. */
  readonly kept: readonly boolean[];
}

/** An expression's tree with its dice rolled. */
export type Outcome =
  | PoolOutcome
  | PercentileOutcome
  | WavesOutcome
  | ComparisonOutcome
  | ComputedOutcome
  | SetOutcome
  | (Valued & { readonly kind: "call"; readonly name: Call["name"]; readonly operand: Outcome })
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
  /** Those of every roll, where `;` separates several. */
  readonly rounds: readonly Outcome[];
  /** The command's extra dice ran out before this roll was finished. */
  readonly cutShort: boolean;
}

/** Every die of a round, or of any part of one, from left to right. */
export function diceOf(outcome: Outcome): Die[] {
  switch (outcome.kind) {
    case "constant":
      return [];
    case "pool":
      return outcome.dice.map((die, index) => unpack(die, outcome.node.sides, outcome.trails?.[index]));
    case "percentile":
      return outcome.dice.map((die) => unpack(die, 100));
    case "waves":
      return outcome.waves.flat().map((die) => unpack(die, outcome.node.sides));
    case "computed":
      return [outcome.howMany, outcome.faces, outcome.pool].flatMap(diceOf);
    case "set":
      return outcome.members.flatMap((member, index) =>
        diceOf(member).map((die) => (outcome.kept[index] ? die : { ...die, kept: false })),
      );
    case "call":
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
