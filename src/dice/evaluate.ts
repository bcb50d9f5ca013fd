import { applyOperator, compare } from "./arithmetic.ts";
import type { Dice } from "./dice.ts";
import { DROPPED, pack } from "./die.ts";
import { DiceError } from "./error.ts";
import type { Outcome, PercentileOutcome, Rolled } from "./outcome.ts";
import { rollPercentile } from "./percentile.ts";
import { rollPool } from "./roll-pool.ts";
import { rollWaves } from "./roll-waves.ts";
import type { AgainPool, DoubleCross, Expression, Extremum, Notation, Percentile, Pool } from "./syntax.ts";

export type { Rolled };

export function evaluate(notation: Notation, dice: Dice): Rolled {
  const refusals = dice.refusals;
  const first = evaluateNode(notation.root, dice, notation.source);
  const rounds = [first];
  const totals = [first.value];
  let total = first.value;
  while (rounds.length < notation.rounds) {
    const outcome = evaluateNode(notation.root, dice, notation.source);
    rounds.push(outcome);
    totals.push(outcome.value);
    total = applyOperator("+", total, outcome.value, 0, notation.source);
  }
  return { notation, total, totals, rounds, cutShort: dice.refusals > refusals };
}

function evaluateNode(node: Expression, dice: Dice, source: string): Outcome {
  switch (node.kind) {
    case "pool":
    case "percentile":
    case "again":
    case "doubleCross":
      return rollGroup(node, dice, source);
    case "constant":
      return node;
    case "arithmetic": {
      const left = evaluateNode(node.left, dice, source);
      const right = evaluateNode(node.right, dice, source);
      const value = applyOperator(node.operator, left.value, right.value, node.position, source);
      return { kind: "arithmetic", value, operator: node.operator, left, right };
    }
    case "compare": {
      const left = evaluateNode(node.left, dice, source);
      const right = evaluateNode(node.right, dice, source);
      const value = Number(compare(node.comparator, left.value, right.value));
      return { kind: "compare", value, comparator: node.comparator, left, right };
    }
    case "group": {
      const inner = evaluateNode(node.inner, dice, source);
      return { kind: "group", value: inner.value, node, inner };
    }
    case "negate": {
      const operand = evaluateNode(node.operand, dice, source);
      return { kind: "negate", value: 0 - operand.value, operand };
    }
    case "min":
    case "max":
      return evaluateExtremum(node, dice, source);
    case "if": {
      const test = evaluateNode(node.test, dice, source);
      const branch = evaluateNode(test.value === 0 ? node.whenFalse : node.whenTrue, dice, source);
      return { kind: "if", value: branch.value, test, branch };
    }
  }
}

function evaluateExtremum({ kind, operands: nodes }: Extremum, dice: Dice, source: string): Outcome {
  const operands = nodes.map((node) => evaluateNode(node, dice, source));
  return { kind, value: Math[kind](...operands.map((operand) => operand.value)), operands };
}

function rollGroup(node: Pool | Percentile | AgainPool | DoubleCross, dice: Dice, source: string): Outcome {
  try {
    if (node.kind === "pool") return rollPool(node, dice);
    return node.kind === "percentile" ? rollBonus(node, dice) : rollWaves(node, dice);
  } catch (error) {
    // The dice know nothing of notation, so their errors come without a place.
    throw error instanceof DiceError ? new DiceError(error.code, node.position, source) : error;
  }
}

function rollBonus({ bonus }: Percentile, source: Dice): PercentileOutcome {
  const { value, candidates } = rollPercentile(source, bonus);
  const chosen = candidates.indexOf(value);
  const dice = candidates.map((face, index) => pack(face, index === chosen ? 0 : DROPPED));
  return { kind: "percentile", value, dice, cutShort: candidates.length <= Math.abs(bonus) };
}
