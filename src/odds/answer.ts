import type { Random } from "../dice/random.ts";
import { boundsWithin, exactOdds, type Question, simulatedOdds } from "./question.ts";
import type { Odds } from "./result.ts";

/** Fewer trials than this say too little to be worth an interval. */
export const MIN_TRIALS = 30;
const MAX_TRIALS = 20_000;
/** Of a simulation's budget, the part that may go to solving small parts exactly, for tighter bounds. */
const BOUNDING_SHARE = 0.1;

/** Exact if that fits the budget. Otherwise simulated, with never fewer than `MIN_TRIALS`. */
export function answer(question: Question, budget: number, random: Random): Odds {
  if (question.exactSteps <= budget) return exactOdds(question);
  const bounds = boundsWithin(question, budget * BOUNDING_SHARE);
  const trials = Math.max(MIN_TRIALS, Math.min(MAX_TRIALS, trialsWithin(question, budget)));
  return simulatedOdds(question, bounds, random, { reason: question.capped ? "extraDice" : "budget", trials });
}

export function trialsWithin({ trialSteps, boundingSteps }: Question, budget: number): number {
  return Math.floor((budget * (1 - BOUNDING_SHARE) - boundingSteps) / trialSteps);
}
