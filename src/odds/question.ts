import { sumBy } from "es-toolkit/math";
import { Dice } from "../dice/dice.ts";
import { DiceError } from "../dice/error.ts";
import { evaluate } from "../dice/evaluate.ts";
import { MAX_EXTRA_DICE } from "../dice/limits.ts";
import type { Random } from "../dice/random.ts";
import type { Notation } from "../dice/syntax.ts";
import { passCost, STEPS, timesCost, totalCost } from "./cost.ts";
import { estimate } from "./estimate.ts";
import { meanExtraDice, staysWithin } from "./extra-dice.ts";
import { listMap } from "./listing.ts";
import { extentOf } from "./reach.ts";
import { type Odds, oddsFrom, type Simulation } from "./result.ts";
import type { Window } from "./series.ts";
import { boundsOf, reachOf, solve } from "./solve.ts";
import { type Formula, formulaOf, type Term } from "./term.ts";

/** Something to find the odds of, and what each way of finding them would cost. No work has been done yet. */
export interface Question {
  readonly term: Term;
  readonly tolerance: number;
  /** Infinity when no budget would buy exact figures. */
  readonly exactSteps: number;
  /** The same for a caller that does not share a Worker's memory. */
  readonly roomySteps: number;
  readonly trialSteps: number;
  /** The steps of bounding it, which a simulation also takes. */
  readonly boundingSteps: number;
  /** The roller's limit on extra dice is reached too often to ignore, so only rolling tells the truth. */
  readonly capped: boolean;
  readonly rollsDice: boolean;
  trial(random: Random): number;
}

const MAX_BYTES = 24_000_000;
const MAX_OUTCOMES = 250_000;
/** Enough for the largest plain roll, `200d10000`, with a modifier. */
const ROOMY_BYTES = 66_000_000;
const ROOMY_OUTCOMES = 2_000_000;
const CAP_TOLERANCE = 1e-9;
const TAIL_TOLERANCE = 1e-15;
const VARIANCE_TOLERANCE = 1e-9;

/** The total of an expression, over all its rounds. */
export function totalQuestion(notation: Notation): Question {
  const formula = formulaOf(notation);
  return ask(formula.term, [formula], (random) => rollTotal(notation, random));
}

/** 1, 0 or -1, as the left total is higher than, equal to or lower than the right. */
export function versusQuestion(left: Notation, right: Notation): Question {
  const a = formulaOf(left);
  const b = formulaOf(right);
  const term: Term = {
    kind: "binary",
    operation: "order",
    left: a.term,
    right: b.term,
    place: { position: 0, source: "" },
  };
  return ask(term, [a, b], (random) => Math.sign(rollTotal(left, random) - rollTotal(right, random)));
}

/** The question as the library, the terminal and the page ask it, each of which has its memory to itself. */
export function withMoreMemory(question: Question): Question {
  return { ...question, exactSteps: question.roomySteps };
}

function rollTotal(notation: Notation, random: Random): number {
  return evaluate(notation, new Dice(random)).total;
}

function ask(term: Term, formulas: readonly Formula[], trial: Question["trial"]): Question {
  const explodes = formulas.some(({ chains }) => chains.length > 0);
  const capped = explodes && formulas.some(({ chains }) => !staysWithin(chains, MAX_EXTRA_DICE, CAP_TOLERANCE));
  const tolerance = explodes ? toleranceOf(term) : TAIL_TOLERANCE;
  const { cost, size, walkingSteps } = estimate(term, tolerance);
  const { steps, bytes } = totalCost(cost, timesCost(3, passCost(size)));
  return {
    term,
    tolerance,
    exactSteps: capped || bytes > MAX_BYTES || size > MAX_OUTCOMES ? Infinity : steps,
    roomySteps: capped || cost.bytes > ROOMY_BYTES || size > ROOMY_OUTCOMES ? Infinity : steps,
    trialSteps: sumBy(formulas, trialSteps),
    boundingSteps: walkingSteps,
    capped,
    rollsDice: formulas.some(({ baseDice }) => baseDice > 0),
    trial,
  };
}

/** However large the results in the tail are, what is left out must move neither the mean nor the variance. */
function toleranceOf(term: Term): number {
  let largest = Number.MAX_SAFE_INTEGER;
  try {
    largest = extentOf(boundsOf(term)).limit;
  } catch (error) {
    // Bounds alone may see a fault that cannot happen. Solving decides.
    if (!(error instanceof DiceError)) throw error;
  }
  return Math.min(TAIL_TOLERANCE, VARIANCE_TOLERANCE / largest ** 2);
}

function trialSteps({ nodes, waves, baseDice, rankedDice, chains }: Formula): number {
  const extraDice = Math.min(MAX_EXTRA_DICE, meanExtraDice(chains));
  const dice = STEPS.rolledDie * baseDice + STEPS.extraDie * extraDice + STEPS.rankedDie * rankedDice;
  return STEPS.trial + STEPS.rolledNode * nodes + STEPS.rolledWaves * waves + dice;
}

/** Call it only for a question whose `exactSteps` the caller can afford. */
export function exactOdds({ term, tolerance }: Question): Odds {
  const solution = solve(term, { tolerance, allowance: undefined });
  return oddsFrom(solution, extentOf(reachOf(solution)));
}

/** Bounds, tightened by solving the parts that `steps` can buy. It throws if some roll can fail. */
export function boundsWithin({ term, tolerance }: Question, steps: number): Window {
  return extentOf(reachOf(solve(term, { tolerance, allowance: { steps, bytes: MAX_BYTES / 4 } })));
}

export function simulatedOdds(
  question: Question,
  bounds: Window,
  random: Random,
  simulation: Omit<Simulation, "meanInterval">,
): Odds {
  const counts = new Map<number, number>();
  for (let done = 0; done < simulation.trials; done++) {
    const value = question.trial(random);
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const listed = listMap(counts);
  // Dice cut short by the limit can land outside the bounds of dice that never are.
  const low = Math.min(bounds.low, listed.values[0] ?? 0);
  const high = Math.max(bounds.high, listed.values.at(-1) ?? 0);
  return oddsFrom({ listed, rest: [] }, { low, high }, simulation);
}
