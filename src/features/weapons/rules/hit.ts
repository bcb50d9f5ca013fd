import { applyOperator } from "../../../dice/arithmetic.ts";
import type { Dice } from "../../../dice/dice.ts";
import { evaluate } from "../../../dice/evaluate.ts";
import { MAX_BASE_DICE } from "../../../dice/limits.ts";
import { diceOf } from "../../../dice/outcome.ts";
import type { Notation } from "../../../dice/syntax.ts";
import type { Formula, Term } from "./formula.ts";

/** At least half of a volley's hits are rolled, so this stops only what the limit on dice cannot: constant damage. */
export const MOST_HITS = 2 * MAX_BASE_DICE;

/** The attacker's damage bonus. */
export interface Bonus {
  readonly notation: Notation;
  readonly maximum: number;
}

/** What one term of a formula came to. */
export interface Part {
  readonly term: Term;
  /** Empty if nothing was rolled for it. */
  readonly faces: readonly number[];
  /** Before its sign, and before a bonus is multiplied or halved. */
  readonly rolled: number;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => applyOperator("+", total, value), 0);
}

function worthOfPart({ term, rolled }: Part): number {
  if (term.kind !== "bonus") return term.sign * rolled;
  return term.times === "half" ? applyOperator("/", rolled, 2) : applyOperator("*", rolled, term.times);
}

export function totalOf(parts: readonly Part[]): number {
  return sum(parts.map(worthOfPart));
}

/** Rolls the terms from left to right. With no bonus, its term is left out. */
export function rollParts(formula: Formula, bonus: Bonus | undefined, dice: Dice): Part[] {
  return formula.flatMap((term): Part[] => {
    if (term.kind === "constant") return [{ term, faces: [], rolled: term.value }];
    if (term.kind === "dice") {
      const faces = Array.from({ length: term.count }, () => dice.roll(term.sides));
      return [{ term, faces, rolled: sum(faces) }];
    }
    if (bonus === undefined || term.times === 0) return [];
    const { rounds, total } = evaluate(bonus.notation, dice);
    return [{ term, faces: rounds.flatMap(diceOf).map(({ face }) => face), rolled: total }];
  });
}

/** Each term at the value that makes the total largest, so a subtracted die shows 1. */
export function maximumParts(formula: Formula, bonus: Bonus | undefined): Part[] {
  return formula.flatMap((term): Part[] => {
    if (term.kind === "bonus") return bonus === undefined ? [] : [{ term, faces: [], rolled: bonus.maximum }];
    const rolled = term.kind === "constant" ? term.value : term.count * (term.sign > 0 ? term.sides : 1);
    return [{ term, faces: [], rolled }];
  });
}
