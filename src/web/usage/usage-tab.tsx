import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { spellId } from "../../features/groups/subjects.ts";
import type { Listed, Usage } from "../../features/usage/ledger.ts";
import { useLoaded } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { Choice } from "../widgets/choice.tsx";
import { Alert, Loading } from "../widgets/notices.tsx";
import { Table } from "../widgets/table.tsx";
import { amountOf, MEASURES } from "./amounts.ts";
import { usagePageText as text } from "./messages.ts";
import { Month } from "./month.tsx";
import { SharesForm } from "./shares.tsx";
import { Today } from "./today.tsx";
import "./usage.css";

const PERIODS = ["today", "month"] as const;

function rowOf(spender: Listed, kind: "group" | "person"): string[] {
  return [
    `${spender.name}\n${spellId({ kind, id: spender.id })}`.trim(),
    ...MEASURES.map((measure) => amountOf(measure, spender[measure])),
    String(spender.refused + spender.unlogged || ""),
  ];
}

function Busiest({ usage }: { usage: Usage }): JSX.Element {
  const voice = useVoice();
  const [period, setPeriod] = useState<(typeof PERIODS)[number]>("today");
  const kinds = (["groups", "people"] as const).filter((kind) => usage[period][kind].length > 0);
  const columns = [...MEASURES.map((measure) => voice.say(text.short[measure])), voice.say(text.refused)];
  return (
    <section class="card stack busiest">
      <div class="card-head">
        <h2>{voice.say(text.busiest)}</h2>
        <Choice
          label={voice.say(text.period)}
          options={PERIODS.map((each) => [each, voice.say(text[each])] as const)}
          chosen={period}
          onChoose={setPeriod}
        />
      </div>
      {kinds.length === 0 && <p class="muted">{voice.say(text.nobody)}</p>}
      {kinds.map((kind) => (
        <Table
          key={kind}
          label={voice.say(text[kind])}
          columns={[voice.say(text[kind]), ...columns]}
          rows={usage[period][kind].map((spender) => rowOf(spender, kind === "groups" ? "group" : "person"))}
        />
      ))}
    </section>
  );
}

function Faults({ faults }: Pick<Usage, "faults">): JSX.Element {
  const voice = useVoice();
  const times = new Intl.DateTimeFormat(voice.locale, { dateStyle: "short", timeStyle: "short" });
  return (
    <section class="card stack">
      <h2>{voice.say(text.faults)}</h2>
      <p class="muted">{voice.say(faults.length === 0 ? text.noFaults : text.aboutFaults)}</p>
      {faults.length > 0 && (
        <Table
          label={voice.say(text.faults)}
          columns={[text.reference, text.event, text.time].map((name) => voice.say(name))}
          rows={faults.map(({ reference, event, at }) => [reference, event, times.format(at)])}
        />
      )}
    </section>
  );
}

export function UsageTab(): JSX.Element {
  const { answer: usage, error, reload } = useLoaded<Usage>("/usage");
  const failure = error && <Alert>{error.message}</Alert>;
  if (usage === undefined) return failure ?? <Loading />;
  return (
    <div class="stack usage">
      {failure}
      <Today usage={usage} reload={reload} />
      <Month usage={usage} />
      <Busiest usage={usage} />
      <SharesForm usage={usage} reload={reload} />
      <Faults faults={usage.faults} />
    </div>
  );
}
