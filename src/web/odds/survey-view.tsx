import type { JSX } from "preact";
import type { Voice } from "../../core/messages/voice.ts";
import { parse } from "../../dice/parse.ts";
import { rowLabel } from "../../features/odds/chart.ts";
import { oddsText } from "../../features/odds/messages.ts";
import { asksForChance, simulationLines } from "../../features/odds/report.ts";
import { figure, percent } from "../../odds/figures.ts";
import { chanceInterval } from "../../odds/result.ts";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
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
  const voice = useVoice();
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
      description={voice.say(oddsPageText.chart, { expressions: series.map(({ expression }) => expression) })}
      labels={drawn(rows).map((row) => rowLabel(rangeOf(request.measure, row), voice))}
      traces={traces}
      unit="chance"
    />
  );
}

export function SurveyFigures({ survey }: { readonly survey: Survey }): JSX.Element {
  const voice = useVoice();
  const { series, versus, request } = survey;
  const asked = `${voice.say(oddsPageText.measures[request.measure])} ${request.target}`;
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
            figures={figuresOf(each, asked, voice)}
            notes={notesOn(each, asked, voice)}
          />
        ))}
      </div>
      {versus && (
        <p class="notice good row spread">
          <span>{voice.say(oddsText.higher, { side: left, chance: higher })}</span>{" "}
          <span>{voice.say(oddsText.equal, { chance: equal })}</span>{" "}
          <span>{voice.say(oddsText.higher, { side: right, chance: lower })}</span>
        </p>
      )}
    </div>
  );
}

function figuresOf(series: Series, asked: string, voice: Voice): Figure[] {
  const { expression, mean, variance, min, max, simulation, atTarget, success } = series;
  const about = simulation === undefined ? "" : "≈";
  const answer: Figure[] = atTarget === undefined ? [] : [[asked, atTarget.text]];
  if (asksForChance(parse(expression))) return [[voice.say(oddsPageText.success), success.text], ...answer];
  return [
    ...answer,
    [voice.say(oddsPageText.mean), about + figure(mean)],
    [voice.say(oddsPageText.deviation), about + figure(Math.sqrt(variance))],
    [
      simulation === undefined ? voice.say(oddsPageText.range) : voice.say(oddsPageText.bounds),
      rowLabel({ low: min, high: max }, voice),
    ],
  ];
}

function notesOn({ expression, simulation, success, atTarget }: Series, asked: string, voice: Voice): string[] {
  if (simulation === undefined) return [];
  const { trials, meanInterval } = simulation;
  const interval = ({ value, text }: Chance): string => {
    const { low, high } = chanceInterval(value, trials);
    return voice.say(oddsText.estimate, { chance: text, low: percent(low), high: percent(high) });
  };
  const headline = asksForChance(parse(expression))
    ? interval(success)
    : voice.say(oddsText.meanInterval, { low: figure(meanInterval.low), high: figure(meanInterval.high) });
  return [
    ...simulationLines({ simulation }, voice),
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
  const voice = useVoice();
  const lines = rows.flatMap((row, index) => {
    const { low, high } = rangeOf(request.measure, row);
    const chances = series.map(({ chances }) => chances[index]?.text ?? "");
    const idle = (low === -Infinity && high === Infinity) || chances.every((text) => text === "0%");
    return idle ? [] : [[rowLabel({ low, high }, voice), ...chances]];
  });
  const make = (onFile: (file: Blob) => void): Promise<Ending> =>
    runner.run("outcomesCsv", { expressions: request.expressions, columns: voice.pick(oddsPageText.columns) }, onFile);
  return (
    <div class={`card stack ${stale ? "stale" : ""}`} inert={stale}>
      <div class="card-head">
        <h2>{voice.say(oddsPageText.table)}</h2>
        <ExportButton label={voice.say(pageText.exportCsv)} fileName="edgedice-odds.csv" make={make} />
      </div>
      <Table
        label={voice.say(oddsPageText.table)}
        columns={[voice.say(oddsPageText.result), ...series.map(({ expression }) => seriesName(expression))]}
        rows={lines}
      />
      {rows.some(({ low, high }) => low !== high) && <p class="muted">{voice.say(oddsPageText.grouped)}</p>}
    </div>
  );
}
