import type { ComponentType, JSX } from "preact";
import { useVoice } from "../shell/preferences.ts";
import type { PartProps } from "../shell/route.ts";
import { Failed, Loading } from "../widgets/notices.tsx";
import { gateText } from "./messages.ts";
import { SignIn } from "./sign-in.tsx";
import { usePlayerSession, VisitorContext } from "./visitor.ts";
import "./desk.css";

/** The part, for someone who is signed in. Anyone else is shown how to sign in. */
export function behindGate(Part: ComponentType<PartProps>): ComponentType<PartProps> {
  return function Gate(props: PartProps): JSX.Element {
    const voice = useVoice();
    const { state, visitor, problem, check, signIn, signOut } = usePlayerSession(props);
    if (state === "checking") return <Loading />;
    return (
      <div class="stack">
        {problem?.code === "spentPass" && visitor && state === "in" ? (
          <p class="notice" role="status">
            {voice.say(gateText.stillSignedIn, visitor)}
          </p>
        ) : (
          problem && <Failed message={problem.message} onRetry={problem.code === "unanswered" ? check : undefined} />
        )}
        {state === "out" && <SignIn signIn={signIn} />}
        {visitor && (
          <div key={visitor.id} hidden={state === "out"}>
            <VisitorContext.Provider value={visitor}>
              <Part {...props} />
            </VisitorContext.Provider>
            <p class="signed-in muted">
              {voice.say(gateText.signedInAs, visitor)}
              <button type="button" class="quiet" onClick={signOut}>
                {voice.say(gateText.signOut)}
              </button>
            </p>
          </div>
        )}
      </div>
    );
  };
}
