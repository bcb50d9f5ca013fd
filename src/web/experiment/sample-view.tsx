import type { JSX } from "preact";
import type { Voice } from "../../core/messages/voice.ts";
import { parse } from "../../dice/parse.ts";
import { rowLabel } from "../../features/odds/chart.ts";
import { asksForChance } from "../../features/odds/report.ts";
import { figure, percent, toDecimals } from "../../odds/figures.ts";
import { oddsPageText } from "../odds/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { type Figure, Figures } from "../widgets/figures.tsx";
import { Table } from "../widgets/table.tsx";
import { estimatesPi, isCoin, shareOfHeads } from "./lessons.ts";
import { experimentPageText } from "./messages.ts";
import type { Sample } from "./run-trials.ts";
import type { Streak } from "./tally.ts";

const SURPRISING = 0.05;
const SMALLEST_P = 0.001;

export function SampleFigures({ sample, series }: { readonly sample: Sample; readonly series: number }): JSX.Element {
  const voice = useVoice();
  return (
    <Figures
      series={series}
      expression={sample.expression}
      figures={figuresOf(sample, voice)}
      notes={[testNote(sample, voice)]}
    />
  );
}

function figuresOf({ expression, mean, variance, min, max, exact, fit }: Sample, voice: Voice): Figure[] {
  const beside = (name: string, spell: (odds: { mean: number; variance: number }) => string): Figure => [
    name,
    spell({ mean, variance }),
    exact && `${voice.say(experimentPageText.exact)} ${spell(exact)}`,
  ];
  const test: Figure[] = fit
    ? [
        [
          voice.say(experimentPageText.pValue),
          fit.pValue < SMALLEST_P ? `<${SMALLEST_P}` : fit.pValue.toFixed(3),
          voice.say(experimentPageText.statistic, {
            statistic: figure(fit.statistic),
            freedom: fit.degreesOfFreedom,
          }),
        ],
      ]
    : [];
  if (isCoin(expression))
    return [beside(voice.say(experimentPageText.results.heads), (odds) => percent(shareOfHeads(odds.mean))), ...test];
  if (asksForChance(parse(expression))) {
    const name = estimatesPi(expression) ? experimentPageText.results.inside : experimentPageText.successes;
    return [beside(voice.say(name), (odds) => percent(odds.mean)), ...test];
  }
  return [
    beside(voice.say(oddsPageText.mean), (odds) => fineFigure(odds.mean)),
    beside(voice.say(oddsPageText.deviation), (odds) => figure(Math.sqrt(odds.variance))),
    [voice.say(experimentPageText.seen), rowLabel({ low: min, high: max }, voice)],
    ...test,
  ];
}

function testNote({ exact, fit }: Sample, voice: Voice): string {
  if (exact === undefined) return voice.say(experimentPageText.noExact);
  if (fit === undefined) return voice.say(experimentPageText.noTest);
  return voice.say(fit.pValue < SURPRISING ? experimentPageText.surprising : experimentPageText.ordinary, {
    chance: roughPercent(fit.pValue),
  });
}

/** The test is an approximation, so more digits would promise too much. */
function roughPercent(chance: number): string {
  if (chance < SMALLEST_P) return `<${SMALLEST_P * 100}%`;
  return chance > 0.99 ? ">99%" : `${Number((chance * 100).toPrecision(2))}%`;
}

/** With two decimals, a large experiment's mean would seem to hit the exact one. */
function fineFigure(value: number): string {
  return Math.abs(value) >= 1 && Math.abs(value) < 1000 ? String(toDecimals(value, 4)) : figure(value);
}

export function Streaks({ streaks }: { readonly streaks: readonly Streak[] }): JSX.Element {
  const voice = useVoice();
  const rows = streaks.map(({ times, continued }, index) => [
    voice.say(experimentPageText.streak, { length: index + 1 }),
    times.toLocaleString("en"),
    times === 0 ? "–" : percent(continued / times),
  ]);
  return (
    <Table
      label={voice.say(experimentPageText.pictures.streaks)}
      columns={voice.pick(experimentPageText.streakColumns)}
      rows={rows}
    />
  );
}
