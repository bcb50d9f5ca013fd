import { combineCost, mergeCost } from "./combine.ts";
import { estimateComputed } from "./computed.ts";
import { type Cost, STEPS } from "./cost.ts";
import { leafCost } from "./leaf.ts";
import type { Shape } from "./listing.ts";
import { between, countOf, hasNonZero, hasZero, unite } from "./reach.ts";
import { absoluteReach, combineReaches, holdsReach, type Operation } from "./reach-arithmetic.ts";
import { widthOf } from "./series.ts";
import { sumRounds, type Term } from "./term.ts";
import { selectTotalsCost, setBounds } from "./total-set.ts";

export interface Estimate {
  readonly cost: Cost;
  /** The most values that the result can list. */
  readonly size: number;
  /** The part of the cost that walking the tree takes, even with no chance worked out. */
  readonly walkingSteps: number;
}

/** What solving the term would cost, from the tree alone. */
export function estimate(root: Term, tolerance: number): Estimate {
  let cost: Cost = { steps: 0, bytes: 0 };
  let walkingSteps = 0;
  const charge = (work: Cost, walking: number = STEPS.node): void => {
    walkingSteps += walking;
    cost = { steps: cost.steps + work.steps + walking, bytes: cost.bytes + work.bytes };
  };
  const binary = (operation: Operation, left: Shape, right: Shape): Shape => {
    const { reach } = combineReaches(operation, left.reach, right.reach);
    const merges = operation === "min" || operation === "max";
    const size = Math.min(countOf(reach), merges ? left.size + right.size : left.size * right.size);
    charge(combineCost(operation, left, right, size));
    return { reach, size };
  };
  const shapeOf = (term: Term): Shape => {
    switch (term.kind) {
      case "constant":
        return { reach: between(term.value, term.value), size: 1 };
      case "dice": {
        const plan = term.leaf.plan(tolerance);
        charge(leafCost(plan), STEPS.node + STEPS.group);
        return { reach: between(plan.window.low, plan.window.high), size: widthOf(plan.window) };
      }
      case "binary":
        return binary(term.operation, shapeOf(term.left), shapeOf(term.right));
      case "rounds":
        return sumRounds(shapeOf(term.round), term.rounds, (left, right) => binary("+", left, right));
      case "holds":
        return { reach: holdsReach(term.comparator, shapeOf(term.order).reach), size: 2 };
      case "abs": {
        const operand = shapeOf(term.operand);
        charge(mergeCost(operand, operand));
        return { reach: absoluteReach(operand.reach), size: operand.size };
      }
      case "computed": {
        const mixed = estimateComputed(term.pool, shapeOf(term.counts), shapeOf(term.faces), tolerance);
        charge(mixed.cost, STEPS.node + 2 * STEPS.group);
        return mixed;
      }
      case "set": {
        const members = term.members.map(shapeOf);
        charge(selectTotalsCost(term.selection, members), STEPS.node * members.length);
        const { reach } = setBounds(
          term.selection,
          members.map((member) => member.reach),
        );
        return { reach, size: countOf(reach) };
      }
      case "if": {
        const test = shapeOf(term.test).reach;
        const whenTrue = hasNonZero(test) ? shapeOf(term.whenTrue) : { reach: [], size: 0 };
        const whenFalse = hasZero(test) ? shapeOf(term.whenFalse) : { reach: [], size: 0 };
        charge(mergeCost(whenTrue, whenFalse));
        const reach = unite([...whenTrue.reach, ...whenFalse.reach]);
        return { reach, size: Math.min(countOf(reach), whenTrue.size + whenFalse.size) };
      }
    }
  };
  const { size } = shapeOf(root);
  return { cost, size, walkingSteps };
}
