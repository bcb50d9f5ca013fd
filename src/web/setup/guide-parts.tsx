import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Platform, PlatformStatus, SetupStatus, Step } from "../../setup/shapes.ts";
import { dateAndTime } from "../../text/time.ts";
import { type Action, useAction } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { guideText } from "./guide-messages.ts";
import { setupPageText } from "./messages.ts";
import { CardHead } from "./status.tsx";

export interface GuideProps {
  readonly status: SetupStatus;
  reload(): void;
}

interface Steps extends Action {
  readonly steps: readonly Step[];
  send(method: string, path: string, body: object, onDone?: () => void): void;
}

/** A request that answers with the result of each thing that it did. */
export function useSteps(reload: () => void): Steps {
  const action = useAction();
  const [steps, setSteps] = useState<readonly Step[]>([]);
  const send = (method: string, path: string, body: object, onDone?: () => void): void =>
    action.run(async (call) => {
      setSteps([]);
      setSteps((await call<{ steps: Step[] }>(method, path, body)).steps);
      onDone?.();
      reload();
    });
  return { ...action, steps, send };
}

export function Outcome({ busy, error, steps = [] }: Action & { readonly steps?: readonly Step[] }): JSX.Element {
  const voice = useVoice();
  return (
    <div class="outcome" aria-live="polite">
      {busy && <p class="muted">{voice.say(guideText.asking)}</p>}
      {error && <p class="notice bad">{error}</p>}
      {steps.map(({ ok, text }) => (
        <p key={text} class={ok ? "notice good" : "notice bad"}>
          {ok ? "✓" : "✗"} {text}
        </p>
      ))}
    </div>
  );
}

export function Link({ href, children }: { readonly href: string; readonly children: string }): JSX.Element {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

function Activity({ lastEvent, lastFailure }: PlatformStatus): JSX.Element {
  const voice = useVoice();
  const time = (at: number): string => dateAndTime(at, voice.locale);
  return (
    <>
      <p class="muted">
        {lastEvent ? voice.say(guideText.lastEvent, { time: time(lastEvent) }) : voice.say(guideText.noEvent)}
      </p>
      {lastFailure && (
        <p class="notice">{voice.say(guideText.lastFailure, { time: time(lastFailure.at), text: lastFailure.text })}</p>
      )}
    </>
  );
}

type GuideCardProps = GuideProps & { readonly platform: Platform; readonly children: ComponentChildren };

/** One platform's numbered steps, with its state around them. */
export function GuideCard({ platform, status, reload, children }: GuideCardProps): JSX.Element {
  const voice = useVoice();
  const removal = useAction();
  const state = status.platforms[platform];
  const remove = (): void => {
    if (confirm(voice.say(guideText.confirm)))
      removal.run((call) => call("DELETE", `/setup/secrets/${platform}`).then(reload));
  };
  return (
    <section class="card stack" aria-label={voice.say(setupPageText.platforms[platform].name)}>
      <CardHead platform={platform} state={state} />
      {state.stored === "locked" && <p class="notice bad">{voice.say(guideText.locked)}</p>}
      {state.inEnvironment.length > 0 && (
        <p class="muted">{voice.say(guideText.inEnvironment, { names: state.inEnvironment })}</p>
      )}
      <ol class="guide">{children}</ol>
      <Activity {...state} />
      {state.stored !== "none" && (
        <button type="button" class="quiet" onClick={remove}>
          {voice.say(guideText.disconnect)}
        </button>
      )}
      <Outcome {...removal} />
    </section>
  );
}
