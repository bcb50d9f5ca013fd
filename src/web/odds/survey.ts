import { parse } from "../../dice/parse.ts";
import { secureRandom } from "../../dice/random.ts";
import { answer, trialsWithin } from "../../odds/answer.ts";
import { exactOdds, simulatedOdds, totalQuestion, versusQuestion } from "../../odds/question.ts";
import type { Odds } from "../../odds/result.ts";
import type { Row } from "../../odds/rows.ts";
import { type Cell, csvFile } from "../widgets/csv.ts";
import { type Attempt, attempt, type Fault } from "../widgets/fault.ts";
import { binsOf } from "./bins.ts";
import { type Chance, chanceWithin, type Measure, rangeOf } from "./chances.ts";

/** In the engine's steps: about a second, away from the page's own thread. */
export const PAGE_BUDGET = 1_000_000_000;
const MOST_TRIALS = 100_000;

export interface SurveyRequest {
  /** Each is notation that parses, or else empty. */
  readonly expressions: readonly string[];
  readonly measure: Measure;
  readonly target: number | undefined;
}

export interface Series extends Pick<Odds, "mean" | "variance" | "min" | "max" | "simulation"> {
  /** Its place among the expressions. */
  readonly index: number;
  readonly expression: string;
  /** The chance of each row. */
  readonly chances: readonly Chance[];
  readonly atTarget: Chance | undefined;
  /** The chance of a 1, which for a comparison is success. */
  readonly success: Chance;
}

export interface Survey {
  readonly request: SurveyRequest;
  readonly rows: readonly Row[];
  readonly series: readonly Series[];
  /** What is wrong with each expression, in the order of the expressions. */
  readonly faults: readonly (Fault | undefined)[];
  /** Of two series, the exact chances that the first is higher, equal and lower. */
  readonly versus: readonly number[] | undefined;
}

/** The last survey's answers: a change of view then costs nothing, and does not shake a simulation's figures. */
let solved = new Map<string, Attempt<Odds>>();

function oddsOf(expression: string): Odds {
  const question = totalQuestion(parse(expression));
  const quick = answer(question, PAGE_BUDGET, secureRandom);
  // The engine's own simulation is sized for a line of text. A chart of it would be mostly noise.
  const trials = Math.min(MOST_TRIALS, trialsWithin(question, PAGE_BUDGET / 2));
  if (quick.simulation === undefined || quick.simulation.trials >= trials) return quick;
  const rounded = Number(trials.toPrecision(2));
  return simulatedOdds(question, { low: quick.min, high: quick.max }, secureRandom, {
    reason: quick.simulation.reason,
    trials: rounded,
  });
}

function solve(expressions: readonly string[]): { index: number; expression: string; odds: Odds }[] {
  const find = (text: string): Attempt<Odds> => solved.get(text) ?? attempt(() => oddsOf(text));
  solved = new Map([...new Set(expressions)].filter((text) => text !== "").map((text) => [text, find(text)]));
  return expressions.flatMap((expression, index) => {
    const odds = solved.get(expression)?.value;
    return odds === undefined ? [] : [{ index, expression, odds }];
  });
}

export function* survey(request: SurveyRequest): Generator<Survey> {
  const { expressions, measure, target } = request;
  const found = solve(expressions);
  const rows = binsOf(found.map(({ odds }) => odds));
  const series = found.map(({ odds, ...named }): Series => {
    const { mean, variance, min, max, simulation } = odds;
    const at = (row: Row): Chance => chanceWithin(odds, rangeOf(measure, row));
    const atTarget = target === undefined ? undefined : at({ low: target, high: target });
    const success = chanceWithin(odds, { low: 1, high: 1 });
    return { ...named, mean, variance, min, max, simulation, chances: rows.map(at), atTarget, success };
  });
  const faults = expressions.map((text) => solved.get(text)?.fault);
  yield { request, rows, series, faults, versus: versusOf(series) };
}

function versusOf([left, right, third]: readonly Series[]): number[] | undefined {
  if (left === undefined || right === undefined || third !== undefined) return undefined;
  return attempt(() => {
    const question = versusQuestion(parse(left.expression), parse(right.expression));
    return question.exactSteps > PAGE_BUDGET ? undefined : [1, 0, -1].map(exactOdds(question).chanceOf);
  }).value;
}

/** Every listed value of every expression, unrounded. The last cell is the number of trials, if it was simulated. */
export function* outcomesCsv(request: { expressions: readonly string[]; columns: readonly string[] }): Generator<Blob> {
  // A spreadsheet reads a number below 1e-308 as text.
  const readable = (chance: number): number => (chance < 1e-300 ? 0 : chance);
  const rows = solve(request.expressions).flatMap(({ expression, odds }) =>
    odds
      .outcomes()
      .map(({ value, chance, atLeast, atMost }): Cell[] => [
        expression,
        value,
        ...[chance, atLeast, atMost].map(readable),
        odds.simulation?.trials ?? "",
      ]),
  );
  yield csvFile([request.columns, ...rows]);
}
