import type { JSX } from "preact";
import { useVoice } from "../shell/preferences.ts";
import { linkTo, type PartProps, withChanges } from "../shell/route.ts";
import { Loading } from "../widgets/notices.tsx";
import { SignIn, useSession } from "./sign-in.tsx";
import { signInText } from "./sign-in-messages.ts";
import { Status } from "./status.tsx";
import { TABS } from "./tabs.ts";
import "./setup.css";

export function SetupPart(props: PartProps): JSX.Element {
  const voice = useVoice();
  const session = useSession(props);
  if (session.state === "checking") return <Loading />;
  if (session.state === "out") {
    return (
      <div class="stack">
        <SignIn {...session} />
        <Status />
      </div>
    );
  }
  const current = TABS.find(({ id }) => id === props.params.get("tab")) ?? TABS[0];
  return (
    <div class="stack">
      <nav class="tabs" aria-label={voice.say(signInText.tabs)}>
        {TABS.map(({ id, name }) => (
          <a key={id} href={linkTo("setup", withChanges({ tab: id }))} aria-current={id === current.id || undefined}>
            {voice.say(name)}
          </a>
        ))}
        <button type="button" class="quiet" onClick={session.signOut}>
          {voice.say(signInText.signOut)}
        </button>
      </nav>
      <current.View key={current.id} {...props} />
    </div>
  );
}
