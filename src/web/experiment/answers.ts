import type { Voice } from "../../core/messages/voice.ts";
import { parse } from "../../dice/parse.ts";
import { asksForChance } from "../../features/odds/report.ts";
import { figure, percent } from "../../odds/figures.ts";
import type { Row } from "../../odds/rows.ts";
import { outcomeLabel, rangeLabel } from "../odds/labels.ts";
import type { Figure } from "../widgets/figures.tsx";
import { seriesNames } from "../widgets/series-names.ts";
import { coinsIn, estimatesPi, isCoin, type Lesson } from "./lessons.ts";
import { experimentPageText as text } from "./messages.ts";
import type { Progress, Sample } from "./run-trials.ts";

/** The run of heads that the fallacy's question asks about. */
const ASKED_STREAK = 5;
/** Chances that are equal on paper may differ in their last bits. */
const TIE = 1 - 1e-9;

/** What a result of this expression is called: a comparison's 1 is no total, and neither is a coin's. */
export function resultLabel(expression: string, row: Row, voice: Voice): string {
  const one = row.low === 1;
  if (estimatesPi(expression)) return voice.say(one ? text.results.inside : text.results.outside);
  if (isCoin(expression)) return voice.say(one ? text.results.heads : text.results.tails);
  return asksForChance(parse(expression)) ? outcomeLabel(row, voice) : rangeLabel(row, voice);
}

type Answering = (sample: Sample, progress: Progress, voice: Voice) => Figure | undefined;

function inTheory(value: string | undefined, voice: Voice): string | undefined {
  return value && voice.say(text.answers.theory, { value });
}

const halfHeads: Answering = ({ expression, counts, exact }, { rows, done }, voice): Figure | undefined => {
  const coins = coinsIn(expression);
  const heads = Math.floor(coins / 2);
  const at = rows.findIndex(({ low, high }) => low === heads && high === heads);
  if (heads === 0 || at < 0) return undefined;
  const theory = inTheory(exact && percent(exact.chances[at] ?? 0), voice);
  return [voice.say(text.answers.heads, { heads, coins }), percent((counts[at] ?? 0) / done), theory];
};

const commonest: Answering = ({ expression, counts, exact }, { rows }, voice): Figure => {
  const highest = (weights: readonly number[]): string => {
    const most = Math.max(...weights) * TIE;
    const [first, ...others] = rows
      .filter((_, at) => (weights[at] ?? 0) >= most)
      .map((row) => resultLabel(expression, row, voice));
    if (others.length > 1) return voice.say(text.answers.tied);
    return others[0] === undefined
      ? `${first}`
      : voice.say(text.answers.both, { first: `${first}`, second: others[0] });
  };
  return [voice.say(text.answers.commonest), highest(counts), inTheory(exact && highest(exact.chances), voice)];
};

const meanWorth: Answering = ({ mean, exact }, _progress, voice): Figure => [
  voice.say(text.answers.worth),
  figure(mean),
  inTheory(exact && figure(exact.mean), voice),
];

const piEstimate: Answering = ({ expression, mean, exact }, _progress, voice): Figure | undefined => {
  if (!estimatesPi(expression)) return undefined;
  const pi = Math.PI.toFixed(4);
  const aside = exact ? voice.say(text.answers.grid, { value: (4 * exact.mean).toFixed(4), pi }) : `π = ${pi}`;
  return [voice.say(text.answers.pi), (4 * mean).toFixed(4), aside];
};

const headsAgain: Answering = ({ expression, streaks }, _progress, voice): Figure | undefined => {
  const streak = streaks[ASKED_STREAK - 1];
  if (!isCoin(expression) || streak === undefined) return undefined;
  const { times, continued } = streak;
  return [
    voice.say(text.answers.again, { length: ASKED_STREAK }),
    times === 0 ? "–" : percent(continued / times),
    voice.say(text.answers.outOf, { continued, times }),
  ];
};

const ANSWERS: Readonly<Record<Lesson, Answering>> = {
  coins: halfHeads,
  sums: commonest,
  expectation: meanWorth,
  pi: piEstimate,
  fallacy: headsAgain,
};

/** What the rolls so far say to the lesson's question, for each expression that it can be asked of. */
export function answersOf(lesson: Lesson | undefined, progress: Progress, voice: Voice): Figure[] {
  const names = seriesNames(progress.samples.map(({ expression }) => expression));
  return progress.samples.flatMap((sample, index): Figure[] => {
    const answer = (lesson && ANSWERS[lesson](sample, progress, voice)) ?? piEstimate(sample, progress, voice);
    if (answer === undefined) return [];
    const [name, value, aside] = answer;
    return [[names.length > 1 ? `${names[index]} · ${name}` : name, value, aside]];
  });
}
