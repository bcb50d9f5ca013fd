import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { CopyButton } from "../widgets/copy-button.tsx";
import { fetchHealth, type Health, type Platform } from "./health.ts";
import { setupPageText } from "./messages.ts";

const PLATFORMS: readonly Platform[] = ["discord", "qq", "onebot"];

export function Status(): JSX.Element {
  const voice = useVoice();
  const [health, setHealth] = useState<Health | "loading" | undefined>("loading");
  const check = (): void => {
    setHealth("loading");
    void fetchHealth().then(setHealth);
  };
  useEffect(check, []);
  const report = health === "loading" ? undefined : health;
  return (
    <div class="stack">
      <div class="card row spread">
        <p role="status">
          {health === "loading"
            ? voice.say(pageText.loading)
            : report
              ? voice.say(setupPageText.summary, { version: report.version, migrated: report.migrated })
              : voice.say(setupPageText.unreachable)}
        </p>
        <button type="button" onClick={check}>
          {voice.say(setupPageText.checkAgain)}
        </button>
      </div>
      {report?.migrated === false && <p class="notice bad">{voice.say(setupPageText.notMigrated)}</p>}
      {report !== undefined && report.ignoredDefaults.length > 0 && (
        <p class="notice">{voice.say(setupPageText.ignored, { keys: report.ignoredDefaults })}</p>
      )}
      {location.protocol !== "https:" && <p class="notice">{voice.say(setupPageText.notPublic)}</p>}
      {location.hostname.endsWith(".workers.dev") && <p class="notice">{voice.say(setupPageText.workersDev)}</p>}
      <div class="platforms">
        {PLATFORMS.map((platform) => (
          <PlatformCard key={platform} platform={platform} state={report?.platforms[platform]} />
        ))}
      </div>
      <p class="muted">{voice.say(setupPageText.howToSet)}</p>
    </div>
  );
}

interface PlatformCardProps {
  readonly platform: Platform;
  readonly state: Health["platforms"][Platform] | undefined;
}

function PlatformCard({ platform, state }: PlatformCardProps): JSX.Element {
  const voice = useVoice();
  const { name, field, note } = setupPageText.platforms[platform];
  const url = `${location.origin}/${platform}`;
  return (
    <section class="card stack" aria-label={voice.say(name)}>
      <div class="card-head">
        <h2>{voice.say(name)}</h2>
        {state && (
          <span class={`state ${state.ready ? "ready" : ""}`}>
            {state.ready ? voice.say(setupPageText.ready) : voice.say(setupPageText.notReady)}
          </span>
        )}
      </div>
      {state !== undefined && state.missing.length > 0 && (
        <div>
          <p class="muted">{voice.say(setupPageText.missing)}</p>
          <ul>
            {state.missing.map((setting) => (
              <li key={setting}>
                <code>{setting}</code>
              </li>
            ))}
          </ul>
        </div>
      )}
      {platform === "onebot" && <Address label={voice.say(setupPageText.socket)} url={url.replace(/^http/, "ws")} />}
      <Address label={voice.say(field)} url={url} />
      <p class="muted">{voice.say(note)}</p>
      {state?.invite && (
        <a class="button primary" href={state.invite} target="_blank" rel="noreferrer">
          {voice.say(setupPageText.invite)}
        </a>
      )}
      {state?.install && (
        <a class="button" href={state.install} target="_blank" rel="noreferrer">
          {voice.say(setupPageText.install)}
        </a>
      )}
    </section>
  );
}

function Address({ label, url }: { readonly label: string; readonly url: string }): JSX.Element {
  const voice = useVoice();
  return (
    <div>
      <p class="muted">{label}</p>
      <div class="row address">
        <code>{url}</code>
        <CopyButton text={url} label={voice.say(setupPageText.copy)} />
      </div>
    </div>
  );
}
