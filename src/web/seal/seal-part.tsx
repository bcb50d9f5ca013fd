import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useText } from "../shell/preferences.ts";
import { linkTo, withChanges } from "../shell/route.ts";
import { VERBATIM } from "../widgets/expression-box.tsx";
import { checkSeal, type Verdict } from "./check-seal.ts";
import { sealPageText } from "./messages.ts";
import "./seal.css";

export function SealPart(): JSX.Element {
  const say = useText(sealPageText);
  const [revealed, setRevealed] = useState("");
  const [posted, setPosted] = useState("");
  const verdict = useVerdict(revealed, posted);
  return (
    <div class="sided seal">
      <div class="card stack">
        {!isSecureContext && <p class="notice bad">{say.needsHttps}</p>}
        <label class="field">
          <span class="field-name">{say.revealed}</span>
          <textarea
            rows={6}
            value={revealed}
            placeholder={say.revealedSample}
            onInput={(event): void => setRevealed(event.currentTarget.value)}
            {...VERBATIM}
          />
        </label>
        <label class="field">
          <span class="field-name">{say.posted}</span>
          <input
            type="text"
            value={posted}
            placeholder={say.postedSample}
            onInput={(event): void => setPosted(event.currentTarget.value)}
            {...VERBATIM}
          />
        </label>
        <div role="status">{verdict && <VerdictView verdict={verdict} />}</div>
      </div>
      <aside class="card stack">
        <h2>{say.how}</h2>
        <ol class="stack">
          {say.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <a href={linkTo("bot", withChanges({ say: ".rh" }))}>{say.tryIt}</a>
      </aside>
    </div>
  );
}

function useVerdict(revealed: string, posted: string): Verdict | undefined {
  const [checked, setChecked] = useState<{ revealed: string; posted: string; verdict: Verdict }>();
  useEffect(() => {
    if (revealed.trim() === "" || !isSecureContext) return;
    let current = true;
    void checkSeal(revealed, posted).then((verdict) => current && setChecked({ revealed, posted, verdict }));
    return (): void => {
      current = false;
    };
  }, [revealed, posted]);
  return checked?.revealed === revealed && checked.posted === posted ? checked.verdict : undefined;
}

const TONES = { proven: "good", consistent: "", broken: "bad" } as const;

function VerdictView({ verdict }: { readonly verdict: Verdict }): JSX.Element {
  const say = useText(sealPageText);
  if (!("result" in verdict)) return <p class="notice">{say.problems[verdict.kind]}</p>;
  const { title, detail } = say.verdicts[verdict.kind];
  return (
    <div class={`notice stack ${TONES[verdict.kind]}`}>
      <h2>{title}</h2>
      <p>{detail}</p>
      <dl>
        <dt class="muted">{say.result}</dt>
        <dd>{verdict.result}</dd>
        <dt class="muted">{say.computed}</dt>
        <dd>
          <code>{verdict.seal}</code>
        </dd>
      </dl>
    </div>
  );
}
