import { parse } from "../../dice/parse.ts";
import { secureRandom } from "../../dice/random.ts";
import { asksForChance } from "../../features/odds/report.ts";
import { answer, trialsWithin } from "../../odds/answer.ts";
import { exactOdds, simulatedOdds, totalQuestion, versusQuestion, withMoreMemory } from "../../odds/question.ts";
import type { Odds } from "../../odds/result.ts";
import type { Row } from "../../odds/rows.ts";
import { type Attempt, attempt, type Fault } from "../widgets/fault.ts";
import { binsOf } from "./bins.ts";
import { type Chance, chanceWithin, type Measure, rangeOf } from "./chances.ts";

/** This many of the engine's steps take about a second, away from the page's own thread. */
export const PAGE_BUDGET = 1_000_000_000;
const MOST_TRIALS = 100_000;
const SUCCESS: Row = { low: 1, high: 1 };
const FAILURE: Row = { low: 0, high: 0 };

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
  /** Whether it is a comparison, whose results are success and failure and not totals. */
  readonly compares: boolean;
  /** The chance of each row. A comparison beside totals has none, since it has no place on their axis. */
  readonly chances: readonly Chance[];
  readonly atTarget: Chance | undefined;
  /** The chances of a 1 and a 0, which are a comparison's results. */
  readonly success: Chance;
  readonly failure: Chance;
}

export interface Survey {
  readonly request: SurveyRequest;
  /** Whether every series is a comparison. The rows are then success and failure, whatever the measure. */
  readonly compares: boolean;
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
  const question = withMoreMemory(totalQuestion(parse(expression)));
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

export function solve(expressions: readonly string[]): { index: number; expression: string; odds: Odds }[] {
  const find = (text: string): Attempt<Odds> => solved.get(text) ?? attempt(() => oddsOf(text));
  solved = new Map([...new Set(expressions)].filter((text) => text !== "").map((text) => [text, find(text)]));
  return expressions.flatMap((expression, index) => {
    const odds = solved.get(expression)?.value;
    return odds === undefined ? [] : [{ index, expression, odds }];
  });
}

export function* survey(request: SurveyRequest): Generator<Survey> {
  const { expressions, measure, target } = request;
  const found = solve(expressions).map((each) => ({ ...each, compares: asksForChance(parse(each.expression)) }));
  const totals = found.filter((each) => !each.compares);
  const compares = found.length > 0 && totals.length === 0;
  const rows = compares ? [SUCCESS, FAILURE] : binsOf(totals.map(({ odds }) => odds));
  const series = found.map(({ odds, ...named }): Series => {
    const { mean, variance, min, max, simulation } = odds;
    const success = chanceWithin(odds, SUCCESS);
    const failure = chanceWithin(odds, FAILURE);
    const figures = { ...named, mean, variance, min, max, simulation, success, failure };
    if (named.compares) return { ...figures, chances: compares ? [success, failure] : [], atTarget: undefined };
    const at = (row: Row): Chance => chanceWithin(odds, rangeOf(measure, row));
    const atTarget = target === undefined ? undefined : at({ low: target, high: target });
    return { ...figures, chances: rows.map(at), atTarget };
  });
  const faults = expressions.map((text) => solved.get(text)?.fault);
  yield { request, compares, rows, series, faults, versus: versusOf(series) };
}

function versusOf([left, right, third]: readonly Series[]): number[] | undefined {
  if (left === undefined || right === undefined || third !== undefined || left.compares || right.compares)
    return undefined;
  return attempt(() => {
    const question = withMoreMemory(versusQuestion(parse(left.expression), parse(right.expression)));
    return question.exactSteps > PAGE_BUDGET ? undefined : [1, 0, -1].map(exactOdds(question).chanceOf);
  }).value;
}
