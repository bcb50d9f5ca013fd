export type Comparator = "=" | "<" | "<=" | ">" | ">=";

/** `/` rounds down. The other two divisions are what `ceil` and `round` make of it. */
export type Operator = "+" | "-" | "*" | "/" | "/up" | "/nearest" | "%" | "^";

export interface Condition {
  readonly comparator: Comparator;
  readonly value: number;
}

interface Located {
  /** Where an error about this node points, as an index into the notation. */
  readonly position: number;
}

export interface Constant extends Located {
  readonly kind: "constant";
  readonly value: number;
}

/** `NdM` or Fate dice. The modifiers apply in the order listed, however they were written. */
export interface Pool extends Located {
  readonly kind: "pool";
  readonly count: number;
  readonly sides: number;
  /** Fate dice have three sides, worth -1, 0 and +1. Conditions test that worth. */
  readonly fate: boolean;
  readonly reroll: { readonly once: boolean; readonly when: Condition } | undefined;
  readonly explode: { readonly style: "add" | "compound" | "penetrate"; readonly when: Condition } | undefined;
  /** A die worth less than `min` or more than `max` counts as that. An end that was not written is infinite. */
  readonly clamp: { readonly min: number; readonly max: number } | undefined;
  /** Asking for more dice than there are keeps, or drops, them all. */
  readonly select:
    | { readonly action: "keep" | "drop"; readonly end: "high" | "low"; readonly count: number }
    | undefined;
  readonly success: Condition | undefined;
  readonly failure: Condition | undefined;
  readonly sort: "up" | "down" | undefined;
}

/** What decides which values of several count, and for how much. */
export type Selection = Pick<Pool, "count" | "select" | "success" | "failure">;

/** `(1d4)d6` or `3d(等级*2)`: dice whose number or faces are worked out first. */
export interface ComputedPool extends Located {
  readonly kind: "computed";
  readonly howMany: Expression;
  readonly faces: Expression;
  /** The modifiers. `sizePool` fills in the count and the faces. */
  readonly pool: Pool;
}

/** `{a,b,c}kh2`: totals that are kept, dropped or counted as dice are. */
export interface TotalSet extends Located {
  readonly kind: "set";
  readonly members: readonly Expression[];
  readonly selection: Selection;
}

/** The rounding is done by the division inside `operand`, so only `abs` changes a value here. */
export interface Call extends Located {
  readonly kind: "call";
  readonly name: "floor" | "ceil" | "round" | "abs";
  readonly operand: Expression;
}

/** `a; b`, which is always the root. Each roll has its own totals, as rounds do. */
export interface SeveralRolls extends Located {
  readonly kind: "several";
  readonly rolls: readonly Notation[];
}

/** A d100 with bonus dice (positive) or penalty dice (negative), after they have cancelled. */
export interface Percentile extends Located {
  readonly kind: "percentile";
  readonly bonus: number;
}

/** `NaLkTmM`: each die of at least `again` adds a die, and the dice of at least `threshold` are counted. */
export interface AgainPool extends Located {
  readonly kind: "again";
  readonly count: number;
  readonly sides: number;
  readonly again: number;
  readonly threshold: number;
}

/** A roll of the game Double Cross, written `NcLmM`. */
export interface DoubleCross extends Located {
  readonly kind: "doubleCross";
  readonly count: number;
  readonly sides: number;
  readonly critical: number;
}

export interface Negation extends Located {
  readonly kind: "negate";
  readonly operand: Expression;
}

export interface Arithmetic extends Located {
  readonly kind: "arithmetic";
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
}

/** Two totals compared: 1 if it holds, else 0. */
export interface Comparison extends Located {
  readonly kind: "compare";
  readonly comparator: Comparator;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Extremum extends Located {
  readonly kind: "min" | "max";
  readonly operands: readonly Expression[];
}

export interface Choice extends Located {
  readonly kind: "if";
  readonly test: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

/** Brackets, or with a `name` the card value or saved roll that stood here. */
export interface Group extends Located {
  readonly kind: "group";
  readonly inner: Expression;
  readonly name: string | undefined;
  /** The notation that the name stands for, or that double or labelled brackets hold. */
  readonly expansion?: string;
}

export type Expression =
  | Constant
  | Pool
  | Percentile
  | AgainPool
  | DoubleCross
  | Negation
  | Arithmetic
  | Comparison
  | Extremum
  | Choice
  | Group
  | ComputedPool
  | TotalSet
  | Call
  | SeveralRolls;

export interface Label {
  readonly name: string;
  /** On the 3 of `1d8+3[slashing]` it also names the dice. A value of the card, as in `1d8+3力量`, names only itself. */
  readonly reachesBack: boolean;
}

/** The notation is legal, but its writer probably meant `suggestion`. */
export interface Hint {
  readonly kind: "countsDice" | "noDice";
  readonly suggestion: string;
}

/** A part that another tool reads differently, so the reply says how it was read here. */
export interface Caution {
  readonly kind:
    | "rerollsAgain"
    | "explodesAgain"
    | "countsSuccesses"
    | "signedDie"
    | "spacedBang"
    | "keepsOnlyDie"
    | "edgeOnOtherDie"
    | "onlyReason"
    | "roundsEachStep";
  readonly typed: string;
  /** How to write the other meaning. It is empty if there is nothing to suggest. */
  readonly suggestion: string;
}

export interface Notation {
  /** The expression as it was typed, without its reason. */
  readonly source: string;
  /** The `N` of `N#`, else 1. */
  readonly rounds: number;
  readonly root: Expression;
  /** The source on one line, with the default die and the brackets of labels written out: `3#2d100` for `3#2d`. */
  readonly spelled?: string | undefined;
  readonly hint?: Hint | undefined;
  readonly cautions?: readonly Caution[] | undefined;
  /** Each label is kept under the term that it follows. */
  readonly labels?: ReadonlyMap<Expression, Label> | undefined;
}
