import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LONGEST_CHECKED, verifyRound } from "../../features/fair/verify.ts";
import { useVoice } from "../shell/preferences.ts";
import { linkTo, withChanges } from "../shell/route.ts";
import { VERBATIM } from "../widgets/expression-box.tsx";
import { roundPageText as text } from "./messages.ts";

export function RoundCheck(): JSX.Element {
  const voice = useVoice();
  const [copied, setCopied] = useState("");
  const verification = useMemo(() => (copied.trim() === "" ? undefined : verifyRound(copied)), [copied]);
  // One byte past the limit is enough for the checker to refuse the file.
  const open = async (file: File | undefined): Promise<void> =>
    setCopied((await file?.slice(0, LONGEST_CHECKED + 1).text()) ?? "");
  return (
    <div class="sided seal">
      <div class="card stack">
        <h2>{voice.say(text.title)}</h2>
        <label class="field">
          <span class="field-name">{voice.say(text.copied)}</span>
          <textarea
            rows={6}
            value={copied}
            onInput={(event): void => setCopied(event.currentTarget.value)}
            {...VERBATIM}
          />
        </label>
        <label class="field">
          <span class="field-name">{voice.say(text.file)}</span>
          <input
            type="file"
            accept=".txt,text/plain"
            onChange={(event): void => void open(event.currentTarget.files?.[0])}
          />
        </label>
        <div aria-live="polite">
          {verification && (
            <div class={`notice stack round-verdict ${verification.holds ? "good" : "bad"}`}>
              <h3>{voice.say(verification.holds ? text.holds : text.fails)}</h3>
              {verification.findings.map((finding) => (
                <p key={finding(voice)}>{finding(voice)}</p>
              ))}
            </div>
          )}
        </div>
      </div>
      <aside class="card stack">
        <h2>{voice.say(text.proves)}</h2>
        <p>{voice.say(text.explanation)}</p>
        <a href={linkTo("bot", withChanges({ say: ".fair on" }))}>{voice.say(text.tryIt)}</a>
      </aside>
    </div>
  );
}
