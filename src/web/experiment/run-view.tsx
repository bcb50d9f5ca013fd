import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rowLabel } from "../../features/odds/chart.ts";
import { figure, percent, toDecimals } from "../../odds/figures.ts";
import { withoutTails } from "../odds/bins.ts";
import { useVoice } from "../shell/preferences.ts";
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
  const voice = useVoice();

  const [exporter] = useState(() => new Runner());
  const done = progress?.done ?? 0;
  const coin = progress?.samples.find(({ expression }) => isCoin(expression));
  const make = (onFile: (file: Blob) => void): Promise<Ending> =>
    exporter.run(
      "rawRollsCsv",
      { counter: voice.say(experimentPageText.counter), expressions: request.expressions, batches },
      onFile,
    );
  return (
    <>
      <div class="card stack">
        <div class="card-head">
          <h2 aria-live={state === "running" ? "off" : "polite"}>
            {state === "running"
              ? voice.say(experimentPageText.rolling, { done, trials: request.trials })
              : done < request.trials
                ? voice.say(experimentPageText.stopped, { done })
                : voice.say(experimentPageText.finished, { done })}
          </h2>
          {state !== "running" && done > 0 && (
            <ExportButton
              label={voice.say(experimentPageText.exportRolls)}
              fileName="edgedice-experiment.csv"
              make={make}
            />
          )}
        </div>
        {state === "running" && (
          <progress aria-label={voice.say(experimentPageText.progress)} max={request.trials} value={done} />
        )}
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
  const voice = useVoice();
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
    return [
      trace(voice.say(experimentPageText.observed), "bars", shares),
      ...(exact ? [trace(voice.say(experimentPageText.exact), "guide", exact.chances)] : []),
    ];
  });
  return (
    <Plot
      description={voice.say(experimentPageText.histogram)}
      labels={drawn(rows).map((row) => rowLabel(row, voice))}
      traces={traces}
      unit="chance"
    />
  );
}

function RunningMean({ samples }: Progress): JSX.Element {
  const voice = useVoice();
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
      trace(voice.say(experimentPageText.observed), "line", means),
      ...(exact
        ? [
            trace(
              voice.say(experimentPageText.exact),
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
      <h2>{voice.say(experimentPageText.runningMean)}</h2>
      <Plot
        description={voice.say(experimentPageText.runningMeanChart)}
        labels={labels}
        traces={traces}
        unit="number"
        logarithmicAxis={voice.say(experimentPageText.rollsSoFar)}
      />
    </div>
  );
}

/** A table for each expression, since side by side they would not fit on a phone. */
function Counts({ rows, samples, done }: Progress): JSX.Element {
  const voice = useVoice();
  const linesOf = ({ counts, exact }: Sample): string[][] =>
    rows.flatMap((row, index) => {
      const chance = exact?.chances[index];
      if (counts[index] === 0 && !chance) return [];
      return [[rowLabel(row, voice), String(counts[index]), chance === undefined ? "–" : expectedCount(chance * done)]];
    });
  return (
    <div class="card stack">
      <h2>{voice.say(experimentPageText.counts)}</h2>
      <div class="counts">
        {samples.map((sample, index) => (
          <Table
            key={index}
            label={`${voice.say(experimentPageText.counts)} ${sample.expression}`}
            columns={[seriesName(sample.expression), ...voice.pick(experimentPageText.countColumns)]}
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
