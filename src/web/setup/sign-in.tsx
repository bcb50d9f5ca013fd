import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ApiError, SIGNED_OUT, useApi } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import type { PartProps } from "../shell/route.ts";
import { Form } from "../widgets/form.tsx";
import { Alert } from "../widgets/notices.tsx";
import { signInText } from "./sign-in-messages.ts";

interface Session {
  readonly state: "checking" | "in" | "out";
  readonly refusal?: ApiError;
  signIn(key: string): void;
  signOut(): void;
}

/** A link may carry the key in its fragment, which no server or proxy sees. It leaves the address once it is read. */
export function useSession({ params, update }: PartProps): Session {
  const call = useApi();
  const { locale } = useVoice();
  const [session, setSession] = useState<Pick<Session, "state" | "refusal">>({ state: "checking" });
  const refused = (refusal: ApiError): void => setSession({ state: "out", refusal });
  const follow = (request: Promise<unknown>): void => void request.then(() => setSession({ state: "in" }), refused);
  const signIn = (key: string): void => follow(call("POST", "/session", { key }));
  const linked = params.get("key");
  useEffect(() => {
    if (linked === null) follow(call("GET", "/session"));
  }, [locale]);
  useEffect(() => {
    if (linked === null) return;
    update({ key: undefined });
    signIn(linked);
  }, [linked]);
  useEffect(() => {
    const end = (): void => setSession({ state: "out" });
    addEventListener(SIGNED_OUT, end);
    return (): void => removeEventListener(SIGNED_OUT, end);
  }, []);
  const signOut = (): void => void call("DELETE", "/session").then(() => setSession({ state: "out" }), refused);
  return { ...session, signIn, signOut };
}

export function SignIn({ refusal, signIn }: Session): JSX.Element {
  const voice = useVoice();
  const [key, setKey] = useState("");
  if (refusal?.code === "closed") {
    return (
      <div class="card stack">
        <h2>{refusal.message}</h2>
        <p>{voice.say(signInText.howToSetKey)}</p>
      </div>
    );
  }
  return (
    <Form class="card stack" onSend={(): void => signIn(key)}>
      <h2>{voice.say(signInText.title)}</h2>
      <p class="muted">{voice.say(signInText.whichKey)}</p>
      <div class="secret-entry">
        <label class="field">
          <span class="field-name">{voice.say(signInText.key)}</span>
          <input
            type="password"
            autocomplete="current-password"
            value={key}
            onInput={(event): void => setKey(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary">
          {voice.say(signInText.signIn)}
        </button>
      </div>
      {refusal !== undefined && refusal.code !== "signedOut" && <Alert>{refusal.message}</Alert>}
    </Form>
  );
}
