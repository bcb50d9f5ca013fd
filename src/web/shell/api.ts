import { useEffect, useState } from "preact/hooks";
import { voiceOf } from "../../core/messages/voice.ts";
import { pageText } from "./messages.ts";
import { usePreferences } from "./preferences.ts";

/** A refused request. `message` is in the page's language, ready to show. */
export class ApiError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** Fired on the window when the server says that the operator's session is over. */
export const SIGNED_OUT = "edgedice:signed-out";

/** The same for a player's session. */
export const PLAYER_SIGNED_OUT = "edgedice:player-signed-out";

/** Calls `/api` + `path` with a JSON body, and gives the JSON answer or throws an `ApiError`. */
export type CallApi = <Answer>(method: string, path: string, body?: unknown) => Promise<Answer>;

export function useApi(): CallApi {
  const { locale } = usePreferences();
  return async <Answer>(method: string, path: string, body?: unknown): Promise<Answer> => {
    const headers = { "accept-language": locale, "content-type": "application/json" };
    const response = await fetch(`/api${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => undefined);
    const answer = await response?.json().catch(() => undefined);
    if (response?.ok && answer !== undefined) return answer;
    if (answer?.error === "signedOut") dispatchEvent(new Event(SIGNED_OUT));
    if (answer?.error === "playerSignedOut") dispatchEvent(new Event(PLAYER_SIGNED_OUT));
    throw new ApiError(answer?.error ?? "unanswered", answer?.message ?? voiceOf(locale).say(pageText.unanswered));
  };
}

export interface Loaded<Answer> {
  /** The last answer, which stays while the next is on its way. */
  readonly answer?: Answer;
  readonly error?: ApiError;
  reload(): void;
}

/** What a GET of `path` answers. It is asked again when the path or the language changes. */
export function useLoaded<Answer>(path: string): Loaded<Answer> {
  const call = useApi();
  const { locale } = usePreferences();
  const [state, setState] = useState<Omit<Loaded<Answer>, "reload">>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    call<Answer>("GET", path).then(
      (answer) => wanted && setState({ answer }),
      (error: ApiError) => wanted && setState(({ answer }) => ({ answer, error })),
    );
    return (): void => {
      wanted = false;
    };
  }, [path, locale, round]);
  return { ...state, reload: (): void => setRound((count) => count + 1) };
}

export interface Action {
  readonly busy: boolean;
  /** Why the last run failed. */
  readonly error?: string;
  run(work: (call: CallApi) => Promise<unknown>): void;
}

/** The state of a button that calls the server. A press while it is busy does nothing. */
export function useAction(): Action {
  const call = useApi();
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false });
  const run = (work: (call: CallApi) => Promise<unknown>): void => {
    if (state.busy) return;
    setState({ busy: true });
    work(call).then(
      () => setState({ busy: false }),
      (error: Error) => setState({ busy: false, error: error.message }),
    );
  };
  return { ...state, run };
}
