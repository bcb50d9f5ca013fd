import { parse } from "../dice/parse.ts";
import { type Random, secureRandom } from "../dice/random.ts";
import { answer } from "./answer.ts";
import { totalQuestion, withMoreMemory } from "./question.ts";
import type { Odds } from "./result.ts";

export interface OddsOptions {
  /** The steps that may be spent. Exact figures that would cost more are simulated instead. */
  readonly budget?: number | undefined;
  /** The dice of a simulation. */
  readonly random?: Random | undefined;
}

/** A few tenths of a second. */
export const DEFAULT_BUDGET = 200_000_000;

/** The odds of an expression's total. Throws a DiceError if it is broken, or if any roll of it can fail. */
export function odds(notation: string, { budget = DEFAULT_BUDGET, random = secureRandom }: OddsOptions = {}): Odds {
  // Infinity is the price of what no budget buys, and NaN must not make a number of trials.
  const steps = budget > 0 ? Math.min(budget, Number.MAX_SAFE_INTEGER) : 0;
  return answer(withMoreMemory(totalQuestion(parse(notation))), steps, random);
}
