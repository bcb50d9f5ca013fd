import { applyOperator, compare } from "./arithmetic.ts";
import type { Dice } from "./dice.ts";
import { DROPPED, pack } from "./die.ts";
import { DiceError } from "./error.ts";
import type { ComputedOutcome, Outcome, PercentileOutcome, PoolOutcome, Rolled, SetOutcome } from "./outcome.ts";
import { rollPercentile } from "./percentile.ts";
import { keepsHighest, keptCount, scoreOf, sizeFault, sizePool } from "./pool-size.ts";
import { rollPool } from "./roll-pool.ts";
import { rollWaves } from "./roll-waves.ts";
import type {
  AgainPool,
  ComputedPool,
  DoubleCross,
  Expression,
  Extremum,
  Notation,
  Percentile,
  Pool,
  Selection,
  SeveralRolls,
} from "./syntax.ts";

export type { Rolled };

export function evaluate(notation: Notation, dice: Dice): Rolled {
  if (notation.root.kind === "several") return evaluateRolls(notation, notation.root, dice);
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

function evaluateRolls(notation: Notation, root: SeveralRolls, dice: Dice): Rolled {
  const refusals = dice.refusals;
  const { value, members } = evaluateSeveral(root, dice, notation.source);
  const totals = members.map((member) => member.value);
  return { notation, total: value, totals, rounds: members, cutShort: dice.refusals > refusals };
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
    case "call": {
      const operand = evaluateNode(node.operand, dice, source);
      const value = node.name === "abs" ? Math.abs(operand.value) : operand.value;
      return { kind: "call", value, name: node.name, operand };
    }
    case "computed":
      return evaluateComputed(node, dice, source);
    case "set":
      return setOf(evaluateAll(node.members, dice, source), node.selection, node.position, source);
    case "several":
      return evaluateSeveral(node, dice, source);
  }
}

function evaluateAll(nodes: readonly Expression[], dice: Dice, source: string): Outcome[] {
  return nodes.map((node) => evaluateNode(node, dice, source));
}

function evaluateComputed(node: ComputedPool, dice: Dice, source: string): ComputedOutcome {
  const howMany = evaluateNode(node.howMany, dice, source);
  const faces = evaluateNode(node.faces, dice, source);
  const sized = sizePool(node.pool, howMany.value, faces.value);
  const fault = sizeFault(sized);
  if (fault !== undefined) throw new DiceError(fault, node.position, source);
  const pool = rollGroup(sized, dice, source) as PoolOutcome;
  return { kind: "computed", value: pool.value, howMany, faces, pool };
}

function evaluateSeveral({ rolls, position }: SeveralRolls, dice: Dice, source: string): SetOutcome {
  const rounds = rolls.flatMap((roll) => evaluate(roll, dice).rounds);
  const all = { count: rounds.length, select: undefined, success: undefined, failure: undefined };
  return setOf(rounds, all, position, source);
}

/** Of equal totals, the earlier is kept. */
function setOf(members: readonly Outcome[], selection: Selection, position: number, source: string): SetOutcome {
  const direction = keepsHighest(selection) ? -1 : 1;
  const ranked = [...members.entries()].sort(([, a], [, b]) => direction * (a.value - b.value));
  const chosen = new Set(ranked.slice(0, keptCount(selection)).map(([index]) => index));
  const kept = members.map((_, index) => chosen.has(index));
  const value = members
    .filter((_, index) => kept[index])
    .reduce((total, member) => applyOperator("+", total, scoreOf(selection, member.value), position, source), 0);
  return { kind: "set", value, selection, members, kept };
}

function evaluateExtremum({ kind, operands: nodes }: Extremum, dice: Dice, source: string): Outcome {
  const operands = evaluateAll(nodes, dice, source);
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
