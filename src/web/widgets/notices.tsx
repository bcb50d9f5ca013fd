import type { ComponentChildren, JSX } from "preact";
import type { Loaded } from "../shell/api.ts";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";

/** What went wrong, which a screen reader says at once. With nothing to say, it is not drawn. */
export function Alert({ children }: { readonly children: ComponentChildren }): JSX.Element | null {
  return children ? (
    <p class="notice bad" role="alert">
      {children}
    </p>
  ) : null;
}

export function Failed({ message, onRetry }: { readonly message: string; onRetry?(): void }): JSX.Element {
  const voice = useVoice();
  return (
    <Alert>
      {message}{" "}
      {onRetry && (
        <button type="button" onClick={onRetry}>
          {voice.say(pageText.retry)}
        </button>
      )}
    </Alert>
  );
}

export function Loading(): JSX.Element {
  return <p class="muted">{useVoice().say(pageText.loading)}</p>;
}

interface AwaitedProps<Answer> {
  readonly loaded: Loaded<Answer>;
  children(answer: Answer): JSX.Element;
}

/** The last answer stays on screen under a later failure, so that nothing being typed is lost with it. */
export function Awaited<Answer>({ loaded: { answer, error, reload }, children }: AwaitedProps<Answer>): JSX.Element {
  return (
    <>
      {error && <Failed message={error.message} onRetry={reload} />}
      {answer === undefined ? !error && <Loading /> : children(answer)}
    </>
  );
}
