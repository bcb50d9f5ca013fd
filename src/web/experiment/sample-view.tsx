import type { JSX } from "preact";
import type { Locale } from "../../core/messages/locale.ts";
import { parse } from "../../dice/parse.ts";
import { rowLabel } from "../../features/odds/chart.ts";
import { asksForChance } from "../../features/odds/report.ts";
import { figure, percent, toDecimals } from "../../odds/figures.ts";
import { oddsPageText } from "../odds/messages.ts";
import { usePreferences, useText } from "../shell/preferences.ts";
import { type Figure, Figures } from "../widgets/figures.tsx";
import { Table } from "../widgets/table.tsx";
import { estimatesPi } from "./lessons.ts";
import { experimentPageText } from "./messages.ts";
import type { Sample } from "./run-trials.ts";
import type { Streak } from "./tally.ts";

const SURPRISING = 0.05;
const SMALLEST_P = 0.001;

export function SampleFigures({ sample, series }: { readonly sample: Sample; readonly series: number }): JSX.Element {
  const { locale } = usePreferences();
  return (
    <Figures
      series={series}
      expression={sample.expression}
      figures={figuresOf(sample, locale)}
      notes={[testNote(sample, locale)]}
    />
  );
}

function figuresOf({ expression, mean, variance, min, max, exact, fit }: Sample, locale: Locale): Figure[] {
  const say = experimentPageText[locale];
  const names = oddsPageText[locale];
  const beside = (name: string, spell: (odds: { mean: number; variance: number }) => string): Figure => [
    name,
    spell({ mean, variance }),
    exact && `${say.exact} ${spell(exact)}`,
  ];
  const test: Figure[] = fit
    ? [
        [
          say.pValue,
          fit.pValue < SMALLEST_P ? `<${SMALLEST_P}` : fit.pValue.toFixed(3),
          say.statistic(figure(fit.statistic), fit.degreesOfFreedom),
        ],
      ]
    : [];
  if (asksForChance(parse(expression))) {
    const pi = estimatesPi(expression) ? [beside(say.pi, (odds) => (4 * odds.mean).toFixed(4))] : [];
    return [beside(say.successes, (odds) => percent(odds.mean)), ...pi, ...test];
  }
  return [
    beside(names.mean, (odds) => fineFigure(odds.mean)),
    beside(names.deviation, (odds) => figure(Math.sqrt(odds.variance))),
    [say.seen, rowLabel({ low: min, high: max }, locale)],
    ...test,
  ];
}

function testNote({ exact, fit }: Sample, locale: Locale): string {
  const say = experimentPageText[locale];
  if (exact === undefined) return say.noExact;
  if (fit === undefined) return say.noTest;
  return (fit.pValue < SURPRISING ? say.surprising : say.ordinary)(roughPercent(fit.pValue));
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
  const say = useText(experimentPageText);
  const rows = streaks.map(({ times, continued }, index) => [
    say.streak(index + 1),
    String(times),
    times === 0 ? "–" : percent(continued / times),
  ]);
  return (
    <div class="card stack">
      <h2>{say.streaks}</h2>
      <Table label={say.streaks} columns={say.streakColumns} rows={rows} />
    </div>
  );
}
