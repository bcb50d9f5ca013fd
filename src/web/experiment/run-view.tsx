import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { toDecimals } from "../../odds/figures.ts";
import { useVoice } from "../shell/preferences.ts";
import { FigureList } from "../widgets/figures.tsx";
import { seriesNames } from "../widgets/series-names.ts";
import { Table } from "../widgets/table.tsx";
import { ExportButton } from "../work/export-button.tsx";
import { WorkFailure } from "../work/failure.tsx";
import { type Ending, Runner } from "../work/runner.ts";
import { answersOf, resultLabel } from "./answers.ts";
import { isCoin, type Lesson } from "./lessons.ts";
import { experimentPageText as text } from "./messages.ts";
import { Histogram, RunningMean } from "./run-charts.tsx";
import type { Progress, Sample } from "./run-trials.ts";
import { SampleFigures, Streaks } from "./sample-view.tsx";
import type { Run } from "./use-experiment.ts";

interface RunViewProps {
  readonly run: Run;
  readonly lesson: Lesson | undefined;
  onStop(): void;
}

/** The picture that answers a lesson's question comes first. For the other lessons that is the histogram. */
const LEADING: Partial<Record<Lesson, string>> = { expectation: "runningMean", fallacy: "streaks" };

function picturesOf(progress: Progress, lesson: Lesson | undefined): [keyof typeof text.pictures, JSX.Element][] {
  const coin = progress.samples.find(({ expression }) => isCoin(expression));
  const tossed = progress.samples.every(({ expression }) => isCoin(expression));
  const pictures: [keyof typeof text.pictures, JSX.Element][] = [
    ["histogram", <Histogram key="histogram" {...progress} />],
    [tossed ? "runningShare" : "runningMean", <RunningMean key="runningMean" {...progress} ofHeads={tossed} />],
  ];
  if (coin !== undefined) pictures.push(["streaks", <Streaks key="streaks" streaks={coin.streaks} />]);
  const leading = lesson && LEADING[lesson];
  return pictures.sort(([a], [b]) => Number(b === leading) - Number(a === leading));
}

export function RunView({ run, lesson, onStop }: RunViewProps): JSX.Element {
  const voice = useVoice();
  const { state, progress } = run;
  const answers = progress === undefined ? [] : answersOf(lesson, progress, voice);
  const [first, ...others] = progress === undefined ? [] : picturesOf(progress, lesson);
  return (
    <>
      <div class="card stack run">
        <div class="run-head">
          {answers.length > 0 && <FigureList class="answers" figures={answers} />}
          <Course run={run} onStop={onStop} />
        </div>
        {state === "failed" && <WorkFailure />}
        {first?.[1] ?? <div class="chart" />}
        {progress?.samples.map((sample, index) => (
          <SampleFigures key={index} sample={sample} series={index} />
        ))}
      </div>
      {others.map(([name, picture]) => (
        <div key={name} class="card stack">
          <h2>{voice.say(text.pictures[name])}</h2>
          {picture}
        </div>
      ))}
      {progress && state !== "running" && <Counts run={run} progress={progress} />}
    </>
  );
}

/** Nothing takes the place of Stop, so a press that comes a moment late does no harm. */
function Course({ run: { request, state, progress }, onStop }: Omit<RunViewProps, "lesson">): JSX.Element {
  const voice = useVoice();
  const heading = useRef<HTMLHeadingElement>(null);
  const { trials } = request;
  const done = progress?.done ?? 0;
  const running = state === "running";
  const stop = (): void => {
    heading.current?.focus({ preventScroll: true });
    onStop();
  };
  return (
    <div class="course">
      <h2 ref={heading} tabIndex={-1} aria-live={running ? "off" : "polite"}>
        {running
          ? voice.say(text.rolling, { done, trials })
          : voice.say(done < trials ? text.stopped : text.finished, { done })}
      </h2>
      <div class="row">
        {running && <progress aria-label={voice.say(text.progress)} max={trials} value={done} />}
        {running && (
          <button type="button" onClick={stop}>
            {voice.say(text.stop)}
          </button>
        )}
      </div>
    </div>
  );
}

/** A table for each expression, since side by side they would not fit on a phone. */
function Counts({ run, progress }: { readonly run: Run; readonly progress: Progress }): JSX.Element {
  const voice = useVoice();
  const [exporter] = useState(() => new Runner());
  const { rows, samples, done } = progress;
  const { expressions } = run.request;
  const names = seriesNames(expressions);
  const make = (onFile: (file: Blob) => void): Promise<Ending> =>
    exporter.run("rawRollsCsv", { counter: voice.say(text.counter), expressions, batches: run.batches }, onFile);
  const linesOf = ({ expression, counts, exact }: Sample): string[][] =>
    rows.flatMap((row, index) => {
      const chance = exact?.chances[index];
      if (counts[index] === 0 && !chance) return [];
      const expected = chance === undefined ? "–" : expectedCount(chance * done);
      return [[resultLabel(expression, row, voice), (counts[index] ?? 0).toLocaleString("en"), expected]];
    });
  return (
    <div class="card stack">
      <div class="card-head">
        <h2>{voice.say(text.counts)}</h2>
        <ExportButton label={voice.say(text.exportRolls)} fileName="edgedice-experiment.csv" make={make} />
      </div>
      <div class="counts">
        {samples.map((sample, index) => (
          <Table
            key={index}
            label={`${voice.say(text.counts)} ${names[index]}`}
            columns={[names[index] ?? "", ...voice.pick(text.countColumns)]}
            rows={linesOf(sample)}
          />
        ))}
      </div>
    </div>
  );
}

function expectedCount(count: number): string {
  if (count === 0) return "0";
  return count < 0.1 ? "<0.1" : toDecimals(count, 1).toLocaleString("en", { minimumFractionDigits: 1 });
}
