import type { Random } from "../dice/random.ts";
import { certain } from "./listing.ts";
import { boundsWithin, exactOdds, type Question, simulatedOdds } from "./question.ts";
import { type Odds, oddsFrom } from "./result.ts";

/** Fewer trials than this say too little to be worth an interval. */
export const MIN_TRIALS = 20;
const MAX_TRIALS = 20_000;
/** An interval narrows only with the root of the trials, so a large budget is not worth waiting for. */
const MAX_SIMULATION_STEPS = 60_000_000;
/** Of a simulation's budget, the part that may go to solving small parts exactly, for tighter bounds. */
const BOUNDING_SHARE = 0.1;

/** Exact if that fits the budget. Otherwise simulated, with never fewer than `MIN_TRIALS`. */
export function answer(question: Question, budget: number, random: Random): Odds {
  if (question.exactSteps <= budget) return exactOdds(question);
  const bounds = boundsWithin(question, budget * BOUNDING_SHARE);
  if (bounds.low === bounds.high && !question.capped)
    return oddsFrom({ listed: certain(bounds.low), rest: [] }, bounds);
  const affordable = trialsWithin(question, Math.min(budget, MAX_SIMULATION_STEPS));
  const trials = Math.max(MIN_TRIALS, Math.min(MAX_TRIALS, affordable));
  return simulatedOdds(question, bounds, random, { reason: question.capped ? "extraDice" : "budget", trials });
}

export function trialsWithin({ trialSteps, boundingSteps }: Question, budget: number): number {
  return Math.floor((budget * (1 - BOUNDING_SHARE) - boundingSteps) / trialSteps);
}

export interface Experiment {
  readonly trials: number;
  readonly rolled: Odds;
  /** Undefined if it would have left too little of the budget for rolling. */
  readonly exact: Odds | undefined;
}

const EXACT_SHARE = 0.8;

/** Rolls as many of the `asked` trials as the budget allows. Undefined if that would be too few to mean anything. */
export function experiment(question: Question, asked: number, budget: number, random: Random): Experiment | undefined {
  const { exactSteps, trialSteps } = question;
  const least = Math.min(asked, MIN_TRIALS);
  const besideExact = Math.floor((budget - exactSteps) / trialSteps);
  const affordsExact = exactSteps <= budget * EXACT_SHARE && besideExact >= least;
  const trials = Math.min(asked, affordsExact ? besideExact : trialsWithin(question, budget));
  if (trials < least) return undefined;
  const exact = affordsExact ? exactOdds(question) : undefined;
  const bounds = exact ? { low: exact.min, high: exact.max } : boundsWithin(question, budget * BOUNDING_SHARE);
  const reason = question.capped ? "extraDice" : "asked";
  return { trials, exact, rolled: simulatedOdds(question, bounds, random, { reason, trials }) };
}
