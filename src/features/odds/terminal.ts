import type { Voice } from "../../core/messages/voice.ts";
import { parse } from "../../dice/parse.ts";
import { secureRandom } from "../../dice/random.ts";
import { answer } from "../../odds/answer.ts";
import { DEFAULT_BUDGET } from "../../odds/odds.ts";
import type { Odds } from "../../odds/result.ts";
import { type Query, queryOf, reportOn, splitVersus } from "./query.ts";
import { textOf } from "./report.ts";

function workOut(expression: string): { query: Query; odds: Odds } {
  const [left, right] = splitVersus(expression) ?? [expression];
  const query = queryOf({ notation: parse(left) }, right === undefined ? undefined : { notation: parse(right) });
  return { query, odds: answer(query.question, DEFAULT_BUDGET, secureRandom) };
}

/** What `.odds` says of an expression or of `A vs B`, with the library's budget. It throws only `DiceError`. */
export function oddsText(expression: string, voice: Voice): string {
  const { query, odds } = workOut(expression);
  return textOf(reportOn(query, odds, voice));
}

/** The same figures, unrounded. JSON has no infinity, so an open end is `null`. */
export function oddsJson(expression: string): object {
  const { query, odds } = workOut(expression);
  const { exact, simulation, mean, variance, min, max } = odds;
  const head = { expression: query.subject, exact };
  if (query.right !== undefined) {
    const method = simulation && { simulation: { reason: simulation.reason, trials: simulation.trials } };
    return { ...head, ...method, higher: odds.chanceOf(1), equal: odds.chanceOf(0), lower: odds.chanceOf(-1) };
  }
  return {
    ...head,
    ...(simulation && { simulation }),
    mean,
    variance,
    standardDeviation: Math.sqrt(variance),
    min: Number.isFinite(min) ? min : null,
    max: Number.isFinite(max) ? max : null,
    outcomes: odds.outcomes(),
  };
}
