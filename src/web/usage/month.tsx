import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DAY_MS } from "../../core/durations.ts";
import type { Usage } from "../../features/usage/ledger.ts";
import { useVoice } from "../shell/preferences.ts";
import { Plot, type Trace } from "../widgets/chart.tsx";
import { Choice } from "../widgets/choice.tsx";
import { amountOf, MEASURES, MEGABYTE, type Measure } from "./amounts.ts";
import { usagePageText as text } from "./messages.ts";
import { limitOf, usedOn } from "./today.tsx";

/** Far below the limit, its line would flatten every bar. */
const LIMIT_SHOWN_FROM = 0.2;

export function Month({ usage }: { usage: Usage }): JSX.Element {
  const voice = useVoice();
  const [measure, setMeasure] = useState<Measure>("written");
  const name = voice.say(text.measures[measure]) + (measure === "bytes" ? " (MB)" : "");
  const [used, limit] = [usage.days.map((day) => usedOn(day, measure)), limitOf(usage, measure)];
  const plotted = (amounts: readonly number[]): Pick<Trace, "values" | "texts"> => ({
    values: amounts.map((amount) => (measure === "bytes" ? amount / MEGABYTE : amount)),
    texts: amounts.map((amount) => amountOf(measure, amount)),
  });
  const traces: Trace[] = [{ name, series: 0, shape: "bars", ...plotted(used) }];
  if (Math.max(...used) >= limit * LIMIT_SHOWN_FROM)
    traces.push({ name: voice.say(text.limit), series: 1, shape: "dashes", ...plotted(used.map(() => limit)) });
  const dates = new Intl.DateTimeFormat(voice.locale, { month: "numeric", day: "numeric", timeZone: "UTC" });
  return (
    <section class="card stack">
      <div class="card-head">
        <h2>
          {voice.say(text.month)}
          {measure === "bytes" && " (MB)"}
        </h2>
        <Choice
          label={voice.say(text.measure)}
          options={MEASURES.map((each) => [each, voice.say(text.short[each])] as const)}
          chosen={measure}
          onChoose={setMeasure}
        />
      </div>
      <Plot
        description={voice.say(text.chart, { measure: name })}
        labels={usage.days.map(({ day }) => dates.format(day * DAY_MS))}
        traces={traces}
        unit="number"
      />
    </section>
  );
}
