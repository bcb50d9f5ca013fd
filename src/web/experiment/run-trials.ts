import { parse } from "../../dice/parse.ts";
import { type Random, secureRandom } from "../../dice/random.ts";
import type { GoodnessOfFit } from "../../odds/chi-square.ts";
import { boundsWithin, exactOdds, type Question, totalQuestion, withMoreMemory } from "../../odds/question.ts";
import type { Odds } from "../../odds/result.ts";
import type { Row } from "../../odds/rows.ts";
import { binsOf } from "../odds/bins.ts";
import { chanceWithin } from "../odds/chances.ts";
import { PAGE_BUDGET } from "../odds/survey.ts";
import { attempt, type Fault } from "../widgets/fault.ts";
import { type Streak, Tally } from "./tally.ts";

export interface TrialsRequest {
  /** Each is notation that parses. */
  readonly expressions: readonly string[];
  readonly trials: number;
  /** Rising counts of rolls at which to report, besides as time passes. */
  readonly frames?: readonly number[];
}

export interface Sample extends Pick<Odds, "mean" | "variance" | "min" | "max"> {
  readonly expression: string;
  /** How many results fell in each row. */
  readonly counts: readonly number[];
  /** Undefined if it cannot be worked out. */
  readonly exact: (Pick<Odds, "mean" | "variance"> & { readonly chances: readonly number[] }) | undefined;
  readonly fit: GoodnessOfFit | undefined;
  readonly runningMean: readonly (readonly [rolls: number, mean: number])[];
  readonly streaks: readonly Streak[];
}

/** The experiment so far. Each stands by itself, so stopping the worker at any moment leaves true figures. */
export interface Progress {
  readonly done: number;
  readonly rows: readonly Row[];
  readonly samples: readonly Sample[];
  /** The results since the last report: the first roll of each expression, then the second, and so on. */
  readonly fresh: Float64Array;
}

export interface Refused {
  readonly faults: ReadonlyMap<string, Fault>;
}

interface Subject {
  readonly expression: string;
  readonly question: Question;
  readonly exact: Odds | undefined;
  readonly tally: Tally;
}

const REPORT_MS = 300;
/** Rolling gets at least this many times as long as the last report took. */
const ROLLING_SHARE = 4;
const ROLLS_BETWEEN_LOOKS = 100;

export function* runTrials(
  { expressions, trials, frames = [] }: TrialsRequest,
  random: Random = secureRandom,
): Generator<Progress | Refused> {
  const subjects: Subject[] = [];
  const faults = new Map<string, Fault>();
  for (const expression of expressions) {
    const { value, fault } = attempt(() => subjectOf(expression));
    if (value === undefined) faults.set(expression, fault);
    else subjects.push(value);
  }
  if (faults.size > 0) return yield { faults };

  for (let done = 0, spell = REPORT_MS; done < trials; ) {
    const fresh: number[] = [];
    const until = performance.now() + spell;
    const goal = frames.find((frame) => frame > done) ?? trials;
    do {
      for (const { question, tally } of subjects) {
        const value = question.trial(random);
        tally.add(value);
        fresh.push(value);
      }
      done++;
    } while (done < goal && (done % ROLLS_BETWEEN_LOOKS !== 0 || performance.now() < until));
    const start = performance.now();
    yield { done, fresh: Float64Array.from(fresh), ...reportOn(subjects, done) };
    spell = Math.max(REPORT_MS, ROLLING_SHARE * (performance.now() - start));
  }
}

/** Throws if any roll of it could fail. */
function subjectOf(expression: string): Subject {
  const question = withMoreMemory(totalQuestion(parse(expression)));
  const exact = question.exactSteps <= PAGE_BUDGET ? exactOdds(question) : undefined;
  if (exact === undefined) boundsWithin(question, PAGE_BUDGET / 10);
  return { expression, question, exact, tally: new Tally() };
}

function reportOn(subjects: readonly Subject[], done: number): Pick<Progress, "rows" | "samples"> {
  const seen = subjects.map((subject) => ({ ...subject, observed: subject.tally.observed() }));
  const rows = binsOf(seen.map(({ exact, observed }) => exact ?? observed));
  const samples = seen.map(({ expression, exact, tally, observed }): Sample => {
    const { mean, variance, min, max } = observed;
    return {
      ...{ expression, mean, variance, min, max },
      counts: rows.map(({ low, high }) => Math.round(observed.chanceBetween(low, high) * done)),
      exact: exact && {
        mean: exact.mean,
        variance: exact.variance,
        chances: rows.map((row) => chanceWithin(exact, row).value),
      },
      fit: exact && tally.fit(exact),
      runningMean: tally.runningMean(),
      streaks: tally.streaks,
    };
  });
  return { rows, samples };
}
