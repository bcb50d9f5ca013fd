import type { Voice } from "../../core/messages/voice.ts";
import { parse } from "../../dice/parse.ts";
import { secureRandom } from "../../dice/random.ts";
import { answer } from "../../odds/answer.ts";
import { DEFAULT_BUDGET } from "../../odds/odds.ts";
import { withMoreMemory } from "../../odds/question.ts";
import type { Odds, Outcome } from "../../odds/result.ts";
import { type Query, queryOf, reportOn, splitVersus } from "./query.ts";
import { textOf } from "./report.ts";

function workOut(expression: string): { query: Query; odds: Odds } {
  const [left, right] = splitVersus(expression) ?? [expression];
  const query = queryOf({ notation: parse(left) }, right === undefined ? undefined : { notation: parse(right) });
  return { query, odds: answer(withMoreMemory(query.question), DEFAULT_BUDGET, secureRandom) };
}

/** What `.odds` says of an expression or of `A vs B`, with the library's budget. It throws only `DiceError`. */
export function oddsText(expression: string, voice: Voice): string {
  const { query, odds } = workOut(expression);
  return textOf(reportOn(query, odds, voice));
}

const OUTCOMES_IN_A_PIECE = 500;

/** The same figures, unrounded, as JSON in pieces: it can be 200 MB long. JSON has no infinity, so an open end is `null`. */
export function* oddsJson(expression: string): Generator<string> {
  const { query, odds } = workOut(expression);
  const { exact, simulation, mean, variance, min, max } = odds;
  const head = { expression: query.subject, exact };
  if (query.right !== undefined) {
    const method = simulation && { simulation: { reason: simulation.reason, trials: simulation.trials } };
    const chances = { higher: odds.chanceOf(1), equal: odds.chanceOf(0), lower: odds.chanceOf(-1) };
    return yield `${JSON.stringify({ ...head, ...method, ...chances })}\n`;
  }
  const figures = {
    ...head,
    ...(simulation && { simulation }),
    mean,
    variance,
    standardDeviation: Math.sqrt(variance),
    min: Number.isFinite(min) ? min : null,
    max: Number.isFinite(max) ? max : null,
  };
  yield `${JSON.stringify(figures).slice(0, -1)},"outcomes":[`;
  for (let from = 0; from < odds.values.length; from += OUTCOMES_IN_A_PIECE) {
    const length = Math.min(OUTCOMES_IN_A_PIECE, odds.values.length - from);
    const piece = Array.from({ length }, (_, offset): Outcome => {
      const value = odds.values[from + offset] ?? 0;
      return { value, chance: odds.chanceOf(value), atLeast: odds.atLeast(value), atMost: odds.atMost(value) };
    });
    yield (from === 0 ? "" : ",") + JSON.stringify(piece).slice(1, -1);
  }
  yield "]}\n";
}
