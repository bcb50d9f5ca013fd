import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pageText } from "../shell/messages.ts";
import { useText } from "../shell/preferences.ts";
import { CopyButton } from "../widgets/copy-button.tsx";
import { fetchHealth, type Health, type Platform } from "./health.ts";
import { setupPageText } from "./messages.ts";
import "./setup.css";

const PLATFORMS: readonly Platform[] = ["discord", "qq", "onebot"];

export function SetupPart(): JSX.Element {
  const say = useText(setupPageText);
  const { loading } = useText(pageText);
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
          {health === "loading" ? loading : report ? say.summary(report.version, report.migrated) : say.unreachable}
        </p>
        <button type="button" onClick={check}>
          {say.checkAgain}
        </button>
      </div>
      {report?.migrated === false && <p class="notice bad">{say.notMigrated}</p>}
      {report !== undefined && report.ignoredDefaults.length > 0 && (
        <p class="notice">{say.ignored(report.ignoredDefaults)}</p>
      )}
      {location.protocol !== "https:" && <p class="notice">{say.notPublic}</p>}
      {location.hostname.endsWith(".workers.dev") && <p class="notice">{say.workersDev}</p>}
      <div class="platforms">
        {PLATFORMS.map((platform) => (
          <PlatformCard key={platform} platform={platform} state={report?.platforms[platform]} />
        ))}
      </div>
      <p class="muted">{say.howToSet}</p>
    </div>
  );
}

interface PlatformCardProps {
  readonly platform: Platform;
  readonly state: Health["platforms"][Platform] | undefined;
}

function PlatformCard({ platform, state }: PlatformCardProps): JSX.Element {
  const say = useText(setupPageText);
  const { name, field, note } = say.platforms[platform];
  const url = `${location.origin}/${platform}`;
  return (
    <section class="card stack" aria-label={name}>
      <div class="card-head">
        <h2>{name}</h2>
        {state && <span class={`state ${state.ready ? "ready" : ""}`}>{state.ready ? say.ready : say.notReady}</span>}
      </div>
      {state !== undefined && state.missing.length > 0 && (
        <div>
          <p class="muted">{say.missing}</p>
          <ul>
            {state.missing.map((setting) => (
              <li key={setting}>
                <code>{setting}</code>
              </li>
            ))}
          </ul>
        </div>
      )}
      {platform === "onebot" && <Address label={say.socket} url={url.replace(/^http/, "ws")} />}
      <Address label={field} url={url} />
      <p class="muted">{note}</p>
      {state?.invite && (
        <a class="button primary" href={state.invite} target="_blank" rel="noreferrer">
          {say.invite}
        </a>
      )}
      {state?.install && (
        <a class="button" href={state.install} target="_blank" rel="noreferrer">
          {say.install}
        </a>
      )}
    </section>
  );
}

function Address({ label, url }: { readonly label: string; readonly url: string }): JSX.Element {
  const say = useText(setupPageText);
  return (
    <div>
      <p class="muted">{label}</p>
      <div class="row address">
        <code>{url}</code>
        <CopyButton text={url} label={say.copy} />
      </div>
    </div>
  );
}
