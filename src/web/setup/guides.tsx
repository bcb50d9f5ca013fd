import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isLoopback, isPublic } from "../../setup/shapes.ts";
import { useAction } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { TextField } from "../widgets/fields.tsx";
import { Form } from "../widgets/form.tsx";
import { guideText } from "./guide-messages.ts";
import { GuideCard, type GuideProps, Link, Outcome, useSteps } from "./guide-parts.tsx";
import { setupPageText } from "./messages.ts";
import { Address, InviteLinks } from "./status.tsx";

const QQ_EVENTS = [
  "GROUP_AT_MESSAGE_CREATE",
  "GROUP_MESSAGE_CREATE",
  "C2C_MESSAGE_CREATE",
  "GROUP_ADD_ROBOT",
  "GROUP_DEL_ROBOT",
];

export function DiscordGuide(props: GuideProps): JSX.Element {
  const voice = useVoice();
  const text = guideText.discord;
  const state = props.status.platforms.discord;
  const [token, setToken] = useState("");
  const request = useSteps(props.reload);
  const send = (): void => request.send("POST", "/setup/discord", { token }, () => setToken(""));
  const hasToken = !state.missing.includes("DISCORD_BOT_TOKEN");
  return (
    <GuideCard platform="discord" {...props}>
      <li>
        {voice.say(text.make)} <Link href="https://discord.com/developers/applications">{voice.say(text.portal)}</Link>
      </li>
      <li>{voice.say(text.copy)}</li>
      <li>
        <Form class="secret-entry" onSend={send}>
          <TextField secret label={voice.say(text.token)} value={token} onType={setToken} />
          <button type="submit" class="primary" disabled={request.busy}>
            {voice.say(hasToken && token === "" ? text.again : text.connect)}
          </button>
        </Form>
        {!isPublic(new URL(location.href)) && !state.isLocal && (
          <p class="notice">{voice.say(guideText.needsPublic)}</p>
        )}
        <Outcome {...request} />
      </li>
      <li>
        {voice.say(text.invite)}
        <InviteLinks {...state} />
      </li>
    </GuideCard>
  );
}

export function QqGuide(props: GuideProps): JSX.Element {
  const voice = useVoice();
  const text = guideText.qq;
  const [appId, setAppId] = useState("");
  const [secret, setSecret] = useState("");
  const request = useSteps(props.reload);
  const send = (): void => request.send("POST", "/setup/qq", { appId, secret }, () => setSecret(""));
  return (
    <GuideCard platform="qq" {...props}>
      <li>
        {voice.say(text.make)} <Link href="https://q.qq.com">{voice.say(text.console)}</Link>
      </li>
      <li>
        <Form class="secret-entry" onSend={send}>
          <TextField label="AppID" value={appId} onType={setAppId} />
          <TextField secret label="AppSecret" value={secret} onType={setSecret} />
          <button type="submit" class="primary" disabled={request.busy}>
            {voice.say(text.connect)}
          </button>
        </Form>
        <Outcome {...request} />
      </li>
      <li>
        {voice.say(text.callback)}
        {isPublic(new URL(location.href)) || props.status.platforms.qq.isLocal ? (
          <Address label={voice.say(setupPageText.platforms.qq.field)} url={`${location.origin}/qq`} />
        ) : (
          <p class="notice">{voice.say(guideText.needsPublic)}</p>
        )}
      </li>
      <li>
        {voice.say(text.events)}
        <ul>
          {QQ_EVENTS.map((event) => (
            <li key={event}>
              <code>{event}</code>
            </li>
          ))}
        </ul>
      </li>
      <li>{voice.say(text.allowList)}</li>
      <li>{voice.say(text.test)}</li>
    </GuideCard>
  );
}

export function OneBotGuide(props: GuideProps): JSX.Element {
  const voice = useVoice();
  const text = guideText.onebot;
  const { platforms, connectedAccount: account } = props.status;
  const { stored, inEnvironment } = platforms.onebot;
  const [token, setToken] = useState<string>();
  const action = useAction();
  const make = (): void => {
    if ((stored === "open" || account !== undefined) && !confirm(voice.say(guideText.confirm))) return;
    action.run((call) =>
      call<{ token: string }>("POST", "/setup/onebot")
        .then((made) => setToken(made.token))
        .then(props.reload),
    );
  };
  return (
    <GuideCard platform="onebot" {...props}>
      <li>
        {voice.say(text.install)} <Link href="https://github.com/NapNeko/NapCatQQ">NapCat</Link> ·{" "}
        <Link href="https://github.com/LLOneBot/LuckyLilliaBot">LLOneBot</Link>
      </li>
      <li>
        {inEnvironment.length > 0 ? (
          voice.say(text.useOwn)
        ) : (
          <button type="button" class="primary" disabled={action.busy} onClick={make}>
            {voice.say(stored === "open" ? text.remake : text.make)}
          </button>
        )}
        <Outcome {...action} />
      </li>
      <li>
        {voice.say(text.fill)}
        <Address label="URL" url={`${location.origin.replace(/^http/, "ws")}/onebot`} />
        {token && stored === "open" && <Address label={voice.say(text.token)} url={token} />}
        {isLoopback(new URL(location.href)) && <p class="muted">{voice.say(text.sameMachine)}</p>}
      </li>
      <li aria-live="polite">{account ? voice.say(text.connected, { account }) : voice.say(text.waiting)}</li>
    </GuideCard>
  );
}
