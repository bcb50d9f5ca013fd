import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rowLabel } from "../../features/odds/chart.ts";
import { figure, percent, toDecimals } from "../../odds/figures.ts";
import { withoutTails } from "../odds/bins.ts";
import { usePreferences, useText } from "../shell/preferences.ts";
import { Plot, type Trace } from "../widgets/chart.tsx";
import { seriesName } from "../widgets/figures.tsx";
import { Table } from "../widgets/table.tsx";
import { ExportButton } from "../work/export-button.tsx";
import { WorkFailure } from "../work/failure.tsx";
import { type Ending, Runner } from "../work/runner.ts";
import { isCoin } from "./lessons.ts";
import { experimentPageText } from "./messages.ts";
import type { Progress, Sample } from "./run-trials.ts";
import { SampleFigures, Streaks } from "./sample-view.tsx";
import type { Run } from "./use-experiment.ts";

export function RunView({ run: { request, state, progress, batches } }: { readonly run: Run }): JSX.Element {
  const say = useText(experimentPageText);

  const [exporter] = useState(() => new Runner());
  const done = progress?.done ?? 0;
  const coin = progress?.samples.find(({ expression }) => isCoin(expression));
  const make = (onFile: (file: Blob) => void): Promise<Ending> =>
    exporter.run("rawRollsCsv", { counter: say.counter, expressions: request.expressions, batches }, onFile);
  return (
    <>
      <div class="card stack">
        <div class="card-head">
          <h2 aria-live={state === "running" ? "off" : "polite"}>
            {state === "running"
              ? say.rolling(done, request.trials)
              : done < request.trials
                ? say.stopped(done)
                : say.finished(done)}
          </h2>
          {state !== "running" && done > 0 && (
            <ExportButton label={say.exportRolls} fileName="edgedice-experiment.csv" make={make} />
          )}
        </div>
        {state === "running" && <progress aria-label={say.progress} max={request.trials} value={done} />}
        {state === "failed" && <WorkFailure />}
        {progress && <Histogram {...progress} />}
        {progress?.samples.map((sample, index) => (
          <SampleFigures key={index} sample={sample} series={index} />
        ))}
      </div>
      {coin && <Streaks streaks={coin.streaks} />}
      {progress && <RunningMean {...progress} />}
      {progress && state !== "running" && <Counts {...progress} />}
    </>
  );
}

function Histogram({ rows, samples, done }: Progress): JSX.Element {
  const { locale } = usePreferences();
  const say = experimentPageText[locale];
  const drawn = withoutTails(rows);
  const traces = samples.flatMap(({ expression, counts, exact }, series): Trace[] => {
    const trace = (name: string, shape: Trace["shape"], chances: readonly number[]): Trace => {
      const values = drawn(chances);
      return {
        name: samples.length > 1 ? `${seriesName(expression)} ${name}` : name,
        series,
        shape,
        values,
        texts: values.map(percent),
      };
    };
    const shares = counts.map((count) => count / done);
    return [trace(say.observed, "bars", shares), ...(exact ? [trace(say.exact, "guide", exact.chances)] : [])];
  });
  return (
    <Plot
      description={say.histogram}
      labels={drawn(rows).map((row) => rowLabel(row, locale))}
      traces={traces}
      unit="chance"
    />
  );
}

function RunningMean({ samples }: Progress): JSX.Element {
  const say = useText(experimentPageText);
  const traces = samples.flatMap(({ expression, runningMean, exact }, series): Trace[] => {
    const trace = (name: string, shape: Trace["shape"], values: readonly number[]): Trace => {
      return {
        name: samples.length > 1 ? `${seriesName(expression)} ${name}` : name,
        series,
        shape,
        values,
        texts: values.map(figure),
      };
    };
    const means = runningMean.map(([, mean]) => mean);
    return [
      trace(say.observed, "line", means),
      ...(exact
        ? [
            trace(
              say.exact,
              "dashes",
              means.map(() => exact.mean),
            ),
          ]
        : []),
    ];
  });
  const labels = samples[0]?.runningMean.map(([rolls]) => rolls) ?? [];
  return (
    <div class="card stack">
      <h2>{say.runningMean}</h2>
      <Plot
        description={say.runningMeanChart}
        labels={labels}
        traces={traces}
        unit="number"
        logarithmicAxis={say.rollsSoFar}
      />
    </div>
  );
}

/** A table for each expression, since side by side they would not fit on a phone. */
function Counts({ rows, samples, done }: Progress): JSX.Element {
  const { locale } = usePreferences();
  const say = experimentPageText[locale];
  const linesOf = ({ counts, exact }: Sample): string[][] =>
    rows.flatMap((row, index) => {
      const chance = exact?.chances[index];
      if (counts[index] === 0 && !chance) return [];
      return [
        [rowLabel(row, locale), String(counts[index]), chance === undefined ? "–" : expectedCount(chance * done)],
      ];
    });
  return (
    <div class="card stack">
      <h2>{say.counts}</h2>
      <div class="counts">
        {samples.map((sample, index) => (
          <Table
            key={index}
            label={`${say.counts} ${sample.expression}`}
            columns={[seriesName(sample.expression), ...say.countColumns]}
            rows={linesOf(sample)}
          />
        ))}
      </div>
    </div>
  );
}

function expectedCount(count: number): string {
  if (count === 0) return "0";
  return count < 0.1 ? "<0.1" : toDecimals(count, 1).toFixed(1);
}
