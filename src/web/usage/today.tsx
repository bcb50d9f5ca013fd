import type { JSX } from "preact";
import { spellPerson } from "../../features/groups/subjects.ts";
import type { Usage } from "../../features/usage/ledger.ts";
import { FREE_PLAN, LOGS_STOP_AT } from "../../features/usage/plan.ts";
import { useVoice } from "../shell/preferences.ts";
import { amountOf, MEASURES, type Measure } from "./amounts.ts";
import { usagePageText as text } from "./messages.ts";

/** For storage it is the whole database, and not the day's growth. */
export function usedOn(day: Usage["days"][number] | undefined, measure: Measure): number {
  return day?.[measure === "bytes" ? "size" : measure] ?? 0;
}

export function limitOf({ capacity }: Usage, measure: Measure): number {
  return measure === "bytes" ? capacity : FREE_PLAN[measure];
}

function Gauge({ usage, measure }: { usage: Usage; measure: Measure }): JSX.Element {
  const voice = useVoice();
  const [used, limit] = [usedOn(usage.days.at(-1), measure), limitOf(usage, measure)];
  const name = voice.say(text.measures[measure]);
  const share = (used / limit).toLocaleString("en", { style: "percent", maximumFractionDigits: 1 });
  return (
    <div class={used >= limit * LOGS_STOP_AT ? "gauge high" : "gauge"}>
      <span class="muted">{name}</span>
      <strong>{amountOf(measure, used)}</strong>
      <progress value={used} max={limit} aria-label={name} />
      <span class="muted">{voice.say(text.outOf, { share, limit: amountOf(measure, limit) })}</span>
    </div>
  );
}

export function Today({ usage, reload }: { usage: Usage; reload(): void }): JSX.Element {
  const voice = useVoice();
  const stopped = usage.today.people.filter(({ refused, unlogged }) => refused + unlogged > 0);
  const names = stopped.map(spellPerson).join(", ");
  const time = new Date(new Date().setUTCHours(0, 0)).toLocaleTimeString(voice.locale, { timeStyle: "short" });
  return (
    <section class="card stack">
      <div class="card-head">
        <h2>{voice.say(text.today)}</h2>
        <button type="button" class="quiet" onClick={reload}>
          {voice.say(text.refresh)}
        </button>
      </div>
      <div class="gauges">
        {MEASURES.map((measure) => (
          <Gauge key={measure} usage={usage} measure={measure} />
        ))}
      </div>
      {usedOn(usage.days.at(-1), "bytes") >= usage.capacity * LOGS_STOP_AT && (
        <p class="notice bad">{voice.say(text.logsStopped)}</p>
      )}
      {names !== "" && <p class="notice">{voice.say(text.atAllowance, { names })}</p>}
      <p class="muted">{voice.say(text.plan, { time })}</p>
    </section>
  );
}
