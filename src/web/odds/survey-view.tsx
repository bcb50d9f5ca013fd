import type { JSX } from "preact";
import type { Voice } from "../../core/messages/voice.ts";
import { oddsText } from "../../features/odds/messages.ts";
import { simulationLines } from "../../features/odds/report.ts";
import { figure, percent } from "../../odds/figures.ts";
import { chanceInterval } from "../../odds/result.ts";
import type { Row } from "../../odds/rows.ts";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { Plot, type Trace } from "../widgets/chart.tsx";
import { type Figure, Figures } from "../widgets/figures.tsx";
import { withSeparators } from "../widgets/separators.ts";
import { seriesNames } from "../widgets/series-names.ts";
import { Table } from "../widgets/table.tsx";
import { ExportButton } from "../work/export-button.tsx";
import type { Ending, Runner } from "../work/runner.ts";
import { withoutTails } from "./bins.ts";
import { type Chance, rangeOf } from "./chances.ts";
import { outcomeLabel, rangeLabel } from "./labels.ts";
import { oddsPageText } from "./messages.ts";
import type { Series, Survey } from "./survey.ts";

/** With more bars than this side by side, lines are easier to tell apart. */
const MOST_GROUPED_BARS = 40;

/** The series that have a chance for each row, with their names. */
function charted({ series }: Survey): (Series & { readonly name: string })[] {
  const drawn = series.filter(({ chances }) => chances.length > 0);
  const names = seriesNames(drawn.map(({ expression }) => expression));
  return drawn.map((each, at) => ({ ...each, name: names[at] ?? "" }));
}

function labelOf(row: Row, { compares, request }: Survey, voice: Voice): string {
  return compares ? outcomeLabel(row, voice) : rangeLabel(rangeOf(request.measure, row), voice);
}

export function SurveyChart({ survey }: { readonly survey: Survey }): JSX.Element {
  const voice = useVoice();
  const { rows } = survey;
  const series = charted(survey);
  const drawn = withoutTails(rows);
  const bars = series.length === 1 || drawn(rows).length * series.length <= MOST_GROUPED_BARS;
  const traces = series.map(
    ({ index, name, chances }): Trace => ({
      name,
      series: index,
      shape: bars ? "bars" : "area",
      values: drawn(chances).map(({ value }) => value),
      texts: drawn(chances).map(({ text }) => text),
    }),
  );
  return (
    <Plot
      description={voice.say(oddsPageText.chart, { expressions: series.map(({ expression }) => expression) })}
      labels={drawn(rows).map((row) => labelOf(row, survey, voice))}
      traces={traces}
      unit="chance"
    />
  );
}

export function SurveyFigures({ survey }: { readonly survey: Survey }): JSX.Element {
  const voice = useVoice();
  const { series, versus, request } = survey;
  const asked = `${voice.say(oddsPageText.measures[request.measure])} ${withSeparators(request.target ?? "")}`;
  const [left = "", right = ""] = charted(survey).map(({ name }) => name);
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
  const { compares, mean, variance, min, max, simulation, atTarget, success, failure } = series;
  const about = simulation === undefined ? "" : "≈";
  const answer: Figure[] = atTarget === undefined ? [] : [[asked, atTarget.text]];
  if (compares) {
    return [
      [voice.say(oddsPageText.success), success.text],
      [voice.say(oddsPageText.failure), failure.text],
    ];
  }
  return [
    ...answer,
    [voice.say(oddsPageText.mean), about + figure(mean)],
    [voice.say(oddsPageText.deviation), about + figure(Math.sqrt(variance))],
    [
      simulation === undefined ? voice.say(oddsPageText.range) : voice.say(oddsPageText.bounds),
      rangeLabel({ low: min, high: max }, voice),
    ],
  ];
}

function notesOn({ compares, simulation, success, atTarget }: Series, asked: string, voice: Voice): string[] {
  if (simulation === undefined) return [];
  const { trials, meanInterval } = simulation;
  const interval = ({ value, text }: Chance): string => {
    const { low, high } = chanceInterval(value, trials);
    return voice.say(oddsText.estimate, { chance: text, low: percent(low), high: percent(high) });
  };
  const headline = compares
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
  /** Those in the boxes now, which the survey may not have caught up with. */
  readonly expressions: readonly string[];
  /** The one that made the survey, so that the file has the same simulation. */
  readonly runner: Runner;
}

export function SurveyTable({ survey, stale, expressions, runner }: SurveyTableProps): JSX.Element {
  const voice = useVoice();
  const { rows, request, compares } = survey;
  const series = charted(survey);
  const lines = rows.flatMap((row, index) => {
    const { low, high } = rangeOf(request.measure, row);
    const chances = series.map(({ chances }) => chances[index]?.text ?? "");
    const idle = (low === -Infinity && high === Infinity) || chances.every((text) => text === "0%");
    return idle && !compares ? [] : [[labelOf(row, survey, voice), ...chances]];
  });
  const outcomes = [voice.say(oddsPageText.outcomes.failure), voice.say(oddsPageText.outcomes.success)] as const;
  const make = (onFile: (file: Blob) => void): Promise<Ending> =>
    runner.runWhole("outcomesCsv", { expressions, columns: voice.pick(oddsPageText.columns), outcomes }, onFile);
  return (
    <div class={`card stack ${stale ? "stale" : ""}`}>
      <div class="card-head">
        <h2>{voice.say(oddsPageText.table)}</h2>
        <ExportButton label={voice.say(pageText.exportCsv)} fileName="edgedice-odds.csv" make={make} />
      </div>
      <Table
        label={voice.say(oddsPageText.table)}
        columns={[voice.say(oddsPageText.result), ...series.map(({ name }) => name)]}
        rows={lines}
      />
      {rows.some(({ low, high }) => low !== high) && <p class="muted">{voice.say(oddsPageText.grouped)}</p>}
    </div>
  );
}
