import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { codeOf, PASS_MINUTES, SECRET_BYTES } from "../../features/desk/code.ts";
import type { PassState } from "../../features/desk/shapes.ts";
import { randomHex, showCode } from "../../text/hex.ts";
import { useApi } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { keepInTab, keptInTab } from "../shell/storage.ts";
import { CopyButton } from "../widgets/copy-button.tsx";
import { gateText } from "./messages.ts";
import type { PlayerSession } from "./visitor.ts";

const POLL_MS = 2500;
const KEPT_AS = "code";

interface Offer {
  readonly secret: string;
  readonly until: number;
}

function kept(): Offer | undefined {
  const offer = keptInTab<Offer>(KEPT_AS);
  return offer !== undefined && offer.until > Date.now() ? offer : undefined;
}

function ToSend({ command }: { readonly command: string }): JSX.Element {
  return (
    <div class="to-send">
      <code>{command}</code>
      <CopyButton text={command} label={useVoice().say(gateText.copy)} />
    </div>
  );
}

function usePassState({ secret, until }: Offer): PassState | "expired" {
  const call = useApi();
  const [state, setState] = useState<PassState | "expired">({ step: "waiting" });
  useEffect(() => {
    const timer = setInterval(() => {
      if (Date.now() > until) {
        clearInterval(timer);
        setState("expired");
      } else if (!document.hidden) call<PassState>("POST", "/desk/session/code", { secret }).then(setState, () => {});
    }, POLL_MS);
    return (): void => clearInterval(timer);
  }, [secret]);
  return state;
}

function CodeSteps({ offer, onConfirm }: { readonly offer: Offer; onConfirm(): void }): JSX.Element {
  const voice = useVoice();
  const state = usePassState(offer);
  if (state === "expired") return <p class="notice">{voice.say(gateText.expired)}</p>;
  if (state.step === "waiting") {
    return (
      <>
        <p>{voice.say(gateText.sendCode)}</p>
        <ToSend command={`.web ${showCode(codeOf(offer.secret))}`} />
        <p class="muted">{voice.say(gateText.waiting)}</p>
      </>
    );
  }
  if (state.step === "entered") {
    return (
      <>
        <p>{voice.say(gateText.entered, state.person)}</p>
        <ToSend command=".web confirm" />
      </>
    );
  }
  return (
    <>
      <p class="notice good">{voice.say(gateText.confirmed, state.person)}</p>
      <button type="button" class="primary" onClick={onConfirm}>
        {voice.say(gateText.itIsMe)}
      </button>
    </>
  );
}

export function SignIn({ signIn }: Pick<PlayerSession, "signIn">): JSX.Element {
  const voice = useVoice();
  const [offer, setOffer] = useState(kept);
  const change = (next: Offer | undefined): void => {
    keepInTab(KEPT_AS, next);
    setOffer(next);
  };
  const renew = (): void =>
    change({
      secret: randomHex(SECRET_BYTES),
      until: Date.now() + PASS_MINUTES * 60_000,
    });
  const confirm = (secret: string): void => {
    change(undefined);
    signIn(secret);
  };
  return (
    <div class="card stack sign-in">
      <h2>{voice.say(gateText.title)}</h2>
      <p class="muted">{voice.say(gateText.noAccount)}</p>
      <p>{voice.say(gateText.byLink)}</p>
      <ToSend command=".web" />
      <h3>{voice.say(gateText.noLink)}</h3>
      <div class="stack" aria-live="polite">
        {offer && <CodeSteps key={offer.secret} offer={offer} onConfirm={(): void => confirm(offer.secret)} />}
      </div>
      <button type="button" onClick={renew}>
        {voice.say(offer ? gateText.newCode : gateText.showCode)}
      </button>
    </div>
  );
}
