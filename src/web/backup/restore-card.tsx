import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { backupText } from "../../backup/messages.ts";
import { type Checked, describePlan, describeProgress } from "../../backup/restore.ts";
import type { Overview, Restoring } from "../../backup/shapes.ts";
import { dateAndTime } from "../../text/time.ts";
import { useAction, useLoaded } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { Alert } from "../widgets/notices.tsx";
import { backupPageText } from "./messages.ts";
import { type Stage, useRestore } from "./use-restore.ts";

function Unfinished({ restoring, onEnd }: { restoring: Restoring; onEnd(): void }): JSX.Element {
  const voice = useVoice();
  const { error, run } = useAction();
  const giveUp = (): void => run((call) => call("POST", "/backup/end", { id: restoring.id }).then(onEnd));
  return (
    <>
      <Alert>
        {error ?? voice.say(backupPageText.unfinished, { ...restoring, when: dateAndTime(restoring.at, voice.locale) })}
      </Alert>
      <div class="row">
        <button type="button" onClick={giveUp}>
          {voice.say(backupPageText.giveUp)}
        </button>
      </div>
    </>
  );
}

function Confirmation({ checked, onStart }: { checked: Checked; onStart(replace: boolean): void }): JSX.Element {
  const voice = useVoice();
  const [replace, setReplace] = useState(false);
  const { facts, warnings } = describePlan(checked, voice);
  const hasData = checked.plan.existing > 0;
  return (
    <>
      <p role="status">{facts.join(" ")}</p>
      {warnings.map((warning) => (
        <p key={warning} class="notice bad">
          {warning}
        </p>
      ))}
      {hasData && (
        <label class="backup-choice">
          <input type="checkbox" checked={replace} onChange={(): void => setReplace(!replace)} />
          {voice.say(backupPageText.replace)}
        </label>
      )}
      <div class="row">
        <button type="button" class="primary" disabled={hasData && !replace} onClick={(): void => onStart(replace)}>
          {voice.say(checked.plan.resumes ? backupPageText.goOn : backupPageText.restore)}
        </button>
      </div>
    </>
  );
}

function Report({ stage }: { stage: Stage }): JSX.Element | null {
  const voice = useVoice();
  switch (stage.name) {
    case "checking":
      return <p role="status">{voice.say(backupPageText.checking)}</p>;
    case "restoring":
      return (
        <label class="field">
          {stage.progress && describeProgress(stage.progress, voice)}
          <progress value={stage.progress?.done ?? 0} max={stage.progress?.pages || 1} />
        </label>
      );
    case "restored":
      return (
        <p class="notice good" role="status">
          {voice.say(backupText.restored, stage)}
        </p>
      );
    case "failed":
      return <Alert>{stage.explain(voice)}</Alert>;
    default:
      return null;
  }
}

export function RestoreCard(): JSX.Element {
  const voice = useVoice();
  const { answer, reload } = useLoaded<Overview>("/backup");
  const { stage, check, start } = useRestore(reload);
  const isBusy = stage.name === "checking" || stage.name === "restoring";
  const choose = ({ files }: HTMLInputElement): void => void (files?.[0] && check(files[0]));
  // Choosing the same file again fires no change unless the field is emptied first.
  const empty = (input: HTMLInputElement): void => void Object.assign(input, { value: "" });
  return (
    <section class="card stack">
      <h2>{voice.say(backupPageText.restoreTitle)}</h2>
      <p class="muted">{voice.say(backupPageText.restoreAbout)}</p>
      {answer?.restoring && (stage.name === "waiting" || stage.name === "failed") && (
        <Unfinished restoring={answer.restoring} onEnd={reload} />
      )}
      <label class="field">
        <span class="field-name">{voice.say(backupPageText.file)}</span>
        <input
          type="file"
          disabled={isBusy}
          onClick={(event): void => empty(event.currentTarget)}
          onChange={(event): void => choose(event.currentTarget)}
        />
      </label>
      {stage.name === "checked" && (
        <Confirmation checked={stage.checked} onStart={(replace): void => void start(stage.checked, replace)} />
      )}
      <Report stage={stage} />
    </section>
  );
}
