import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useVoice } from "../shell/preferences.ts";
import { linkTo, withChanges } from "../shell/route.ts";
import { VERBATIM } from "../widgets/expression-box.tsx";
import { checkSeal, type Verdict } from "./check-seal.ts";
import { sealPageText } from "./messages.ts";
import { RoundCheck } from "./round-check.tsx";
import "./seal.css";

export function SealPart(): JSX.Element {
  return (
    <div class="stack">
      <SealCheck />
      <RoundCheck />
    </div>
  );
}

function SealCheck(): JSX.Element {
  const voice = useVoice();
  const [revealed, setRevealed] = useState("");
  const [posted, setPosted] = useState("");
  const verdict = useVerdict(revealed, posted);
  return (
    <div class="sided seal">
      <div class="card stack">
        {!isSecureContext && <p class="notice bad">{voice.say(sealPageText.needsHttps)}</p>}
        <label class="field">
          <span class="field-name">{voice.say(sealPageText.revealed)}</span>
          <textarea
            rows={6}
            value={revealed}
            placeholder={voice.say(sealPageText.revealedSample)}
            onInput={(event): void => setRevealed(event.currentTarget.value)}
            {...VERBATIM}
          />
        </label>
        <label class="field">
          <span class="field-name">{voice.say(sealPageText.posted)}</span>
          <input
            type="text"
            value={posted}
            placeholder={voice.say(sealPageText.postedSample)}
            onInput={(event): void => setPosted(event.currentTarget.value)}
            {...VERBATIM}
          />
        </label>
        <div role="status">{verdict && <VerdictView verdict={verdict} />}</div>
      </div>
      <aside class="card stack">
        <h2>{voice.say(sealPageText.how)}</h2>
        <ol class="stack">
          {voice.pick(sealPageText.steps).map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <a href={linkTo("bot", withChanges({ say: ".rh" }))}>{voice.say(sealPageText.tryIt)}</a>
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
  const voice = useVoice();
  if (!("result" in verdict)) return <p class="notice">{voice.say(sealPageText.problems[verdict.kind])}</p>;
  const { title, detail } = sealPageText.verdicts[verdict.kind];
  const differences = (["numbers", "seals"] as const).flatMap((what) => {
    const found = verdict[what];
    return found === undefined ? [] : [voice.say(sealPageText.differences[what], found)];
  });
  const doubtful = verdict.kind === "proven" && differences.length > 0;
  return (
    <div class={`notice stack ${doubtful ? "" : TONES[verdict.kind]}`}>
      <h2>{voice.say(title)}</h2>
      <p>{voice.say(detail)}</p>
      {differences.map((difference) => (
        <strong key={difference}>{difference}</strong>
      ))}
      <dl>
        <dt class="muted">{voice.say(sealPageText.result)}</dt>
        <dd>{verdict.result}</dd>
        <dt class="muted">{voice.say(sealPageText.computed)}</dt>
        <dd>
          <code>{verdict.seal}</code>
        </dd>
      </dl>
    </div>
  );
}
