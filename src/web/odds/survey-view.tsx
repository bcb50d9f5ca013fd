import type { JSX } from "preact";
import type { Locale } from "../../core/messages/locale.ts";
import { parse } from "../../dice/parse.ts";
import { rowLabel } from "../../features/odds/chart.ts";
import { oddsText } from "../../features/odds/messages.ts";
import { asksForChance } from "../../features/odds/report.ts";
import { figure, percent } from "../../odds/figures.ts";
import { chanceInterval } from "../../odds/result.ts";
import { pageText } from "../shell/messages.ts";
import { usePreferences } from "../shell/preferences.ts";
import { Plot, type Trace } from "../widgets/chart.tsx";
import { type Figure, Figures, seriesName } from "../widgets/figures.tsx";
import { Table } from "../widgets/table.tsx";
import { ExportButton } from "../work/export-button.tsx";
import type { Ending, Runner } from "../work/runner.ts";
import { withoutTails } from "./bins.ts";
import { type Chance, rangeOf } from "./chances.ts";
import { oddsPageText } from "./messages.ts";
import type { Series, Survey } from "./survey.ts";

/** With more bars than this side by side, lines are easier to tell apart. */
const MOST_GROUPED_BARS = 40;

export function SurveyChart({ survey }: { readonly survey: Survey }): JSX.Element {
  const { locale } = usePreferences();
  const { rows, series, request } = survey;
  const drawn = withoutTails(rows);
  const bars = series.length === 1 || drawn(rows).length * series.length <= MOST_GROUPED_BARS;
  const traces = series.map(
    ({ index, expression, chances }): Trace => ({
      name: seriesName(expression),
      series: index,
      shape: bars ? "bars" : "area",
      values: drawn(chances).map(({ value }) => value),
      texts: drawn(chances).map(({ text }) => text),
    }),
  );
  return (
    <Plot
      description={oddsPageText[locale].chart(series.map(({ expression }) => expression))}
      labels={drawn(rows).map((row) => rowLabel(rangeOf(request.measure, row), locale))}
      traces={traces}
      unit="chance"
    />
  );
}

export function SurveyFigures({ survey }: { readonly survey: Survey }): JSX.Element {
  const { locale } = usePreferences();
  const say = oddsText[locale];
  const { series, versus, request } = survey;
  const asked = `${oddsPageText[locale].measures[request.measure]} ${request.target}`;
  const [left = "", right = ""] = series.map(({ expression }) => seriesName(expression));
  const [higher = "", equal = "", lower = ""] = versus?.map(percent) ?? [];
  return (
    <div class="stack" aria-live="polite">
      <div class="stack">
        {series.map((each) => (
          <Figures
            key={each.index}
            series={each.index}
            expression={each.expression}
            figures={figuresOf(each, asked, locale)}
            notes={notesOn(each, asked, locale)}
          />
        ))}
      </div>
      {versus && (
        <p class="notice good row spread">
          <span>{say.higher(left, higher)}</span> <span>{say.equal(equal)}</span>{" "}
          <span>{say.higher(right, lower)}</span>
        </p>
      )}
    </div>
  );
}

function figuresOf(series: Series, asked: string, locale: Locale): Figure[] {
  const say = oddsPageText[locale];
  const { expression, mean, variance, min, max, simulation, atTarget, success } = series;
  const about = simulation === undefined ? "" : "≈";
  const answer: Figure[] = atTarget === undefined ? [] : [[asked, atTarget.text]];
  if (asksForChance(parse(expression))) return [[say.success, success.text], ...answer];
  return [
    ...answer,
    [say.mean, about + figure(mean)],
    [say.deviation, about + figure(Math.sqrt(variance))],
    [simulation === undefined ? say.range : say.bounds, rowLabel({ low: min, high: max }, locale)],
  ];
}

function notesOn({ expression, simulation, success, atTarget }: Series, asked: string, locale: Locale): string[] {
  if (simulation === undefined) return [];
  const say = oddsText[locale];
  const { reason, trials, meanInterval } = simulation;
  const interval = ({ value, text }: Chance): string => {
    const { low, high } = chanceInterval(value, trials);
    return say.estimate(text, percent(low), percent(high));
  };
  const headline = asksForChance(parse(expression))
    ? interval(success)
    : say.meanInterval(figure(meanInterval.low), figure(meanInterval.high));
  return [
    say.simulated[reason](trials),
    headline,
    ...(atTarget?.text.startsWith("≈") ? [`${asked} ${interval(atTarget)}`] : []),
  ];
}

interface SurveyTableProps {
  readonly survey: Survey;
  readonly stale: boolean;
  /** The one that made the survey, so that the file has the same simulation. */
  readonly runner: Runner;
}

export function SurveyTable({ survey: { rows, series, request }, stale, runner }: SurveyTableProps): JSX.Element {
  const { locale } = usePreferences();
  const say = oddsPageText[locale];
  const lines = rows.flatMap((row, index) => {
    const { low, high } = rangeOf(request.measure, row);
    const chances = series.map(({ chances }) => chances[index]?.text ?? "");
    const idle = (low === -Infinity && high === Infinity) || chances.every((text) => text === "0%");
    return idle ? [] : [[rowLabel({ low, high }, locale), ...chances]];
  });
  const make = (onFile: (file: Blob) => void): Promise<Ending> =>
    runner.run("outcomesCsv", { expressions: request.expressions, columns: say.columns }, onFile);
  return (
    <div class={`card stack ${stale ? "stale" : ""}`} inert={stale}>
      <div class="card-head">
        <h2>{say.table}</h2>
        <ExportButton label={pageText[locale].exportCsv} fileName="edgedice-odds.csv" make={make} />
      </div>
      <Table
        label={say.table}
        columns={[say.result, ...series.map(({ expression }) => seriesName(expression))]}
        rows={lines}
      />
      {rows.some(({ low, high }) => low !== high) && <p class="muted">{say.grouped}</p>}
    </div>
  );
}
