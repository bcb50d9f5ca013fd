import type { JSX } from "preact";
import { figure, percent } from "../../odds/figures.ts";
import { withoutTails } from "../odds/bins.ts";
import { rangeLabel } from "../odds/labels.ts";
import { useVoice } from "../shell/preferences.ts";
import { Plot, type Trace } from "../widgets/chart.tsx";
import { seriesNames } from "../widgets/series-names.ts";
import { resultLabel } from "./answers.ts";
import { coinsIn, shareOfHeads } from "./lessons.ts";
import { experimentPageText as text } from "./messages.ts";
import type { Progress, Sample } from "./run-trials.ts";

type Drawn = readonly [shape: Trace["shape"], values: readonly number[] | undefined];

/** For each sample what was rolled, and the theory where there is one. */
function useTraces(
  samples: readonly Sample[],
  spell: (value: number) => string,
  draw: (sample: Sample) => readonly [observed: Drawn, exact: Drawn],
): Trace[] {
  const voice = useVoice();
  const names = seriesNames(samples.map(({ expression }) => expression));
  return samples.flatMap((sample, series) =>
    draw(sample).flatMap(([shape, values], kind): Trace[] => {
      if (values === undefined) return [];
      const word = voice.say(kind === 0 ? text.observed : text.exact);
      const name = samples.length > 1 ? `${names[series]} ${word}` : word;
      return [{ name, series, shape, values, texts: values.map(spell) }];
    }),
  );
}

export function Histogram({ rows, samples, done }: Progress): JSX.Element {
  const voice = useVoice();
  const drawn = withoutTails(rows);
  const traces = useTraces(samples, percent, ({ counts, exact }) => [
    ["bars", drawn(counts).map((count) => count / done)],
    ["guide", exact && drawn(exact.chances)],
  ]);
  // Words stand under the bars only if they are true of every expression.
  const namings = samples.map(({ expression }) => drawn(rows).map((row) => resultLabel(expression, row, voice)));
  const agreed = namings.every((naming) => naming.join() === namings[0]?.join()) ? namings[0] : undefined;
  const labels = agreed ?? drawn(rows).map((row) => rangeLabel(row, voice));
  const axis = samples.every(({ expression }) => coinsIn(expression) > 1) ? text.axes.heads : text.axes.result;
  return (
    <Plot
      description={voice.say(text.histogram)}
      axis={voice.say(axis)}
      labels={labels}
      traces={traces}
      unit="chance"
    />
  );
}

export function RunningMean({ samples, ofHeads }: Progress & { readonly ofHeads: boolean }): JSX.Element {
  const voice = useVoice();
  const shown = (mean: number): number => (ofHeads ? shareOfHeads(mean) : mean);
  const traces = useTraces(samples, ofHeads ? percent : figure, ({ runningMean, exact }) => [
    ["line", runningMean.map(([, mean]) => shown(mean))],
    ["dashes", exact && runningMean.map(() => shown(exact.mean))],
  ]);
  return (
    <Plot
      description={voice.say(text.runningMeanChart)}
      labels={samples[0]?.runningMean.map(([rolls]) => rolls) ?? []}
      traces={traces}
      unit={ofHeads ? "chance" : "number"}
      logarithmicAxis={voice.say(text.rollsSoFar)}
    />
  );
}
