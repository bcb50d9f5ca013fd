import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isPublic, PLATFORMS, type Platform } from "../../setup/shapes.ts";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { CopyButton } from "../widgets/copy-button.tsx";
import { fetchHealth, type Health } from "./health.ts";
import { setupPageText } from "./messages.ts";

type Report = Health | "loading" | undefined;

interface PlatformProps {
  readonly platform: Platform;
  readonly state:
    | Readonly<{
        ready: boolean;
        missing: readonly string[];
        malformed?: readonly string[];
        invite?: string;
        install?: string;
      }>
    | undefined;
}

export function useHealth(): [Report, () => void] {
  const [health, setHealth] = useState<Report>("loading");
  const check = (): void => {
    setHealth("loading");
    void fetchHealth().then(setHealth);
  };
  useEffect(check, []);
  return [health, check];
}

export function Summary({ health, check }: { readonly health: Report; check(): void }): JSX.Element {
  const voice = useVoice();
  const report = health === "loading" ? undefined : health;
  return (
    <>
      <div class="card row spread">
        <p role="status">
          {report
            ? voice.say(setupPageText.summary, { version: report.version, migrated: report.migrated })
            : voice.say(health === "loading" ? pageText.loading : setupPageText.unreachable)}
        </p>
        <button type="button" onClick={check}>
          {voice.say(setupPageText.checkAgain)}
        </button>
      </div>
      {report?.migrated === false && <p class="notice bad">{voice.say(setupPageText.notMigrated)}</p>}
      {report?.discordCommands?.registered === false && (
        <p class="notice bad">{voice.say(setupPageText.notRegistered)}</p>
      )}
      {report !== undefined && report.ignoredDefaults.length > 0 && (
        <p class="notice">{voice.say(setupPageText.ignored, { keys: report.ignoredDefaults })}</p>
      )}
      {location.hostname.endsWith(".workers.dev") && <p class="notice">{voice.say(setupPageText.workersDev)}</p>}
    </>
  );
}

/** What anyone may see, which is enough to finish a set-up by environment variables. */
export function Status(): JSX.Element {
  const voice = useVoice();
  const [health, check] = useHealth();
  const platforms = health === "loading" ? undefined : health?.platforms;
  return (
    <div class="stack">
      <Summary health={health} check={check} />
      {!isPublic(new URL(location.href)) && <p class="notice">{voice.say(setupPageText.notPublic)}</p>}
      <div class="platforms">
        {PLATFORMS.map((platform) => (
          <PlatformCard key={platform} platform={platform} state={platforms?.[platform]} />
        ))}
      </div>
      <p class="muted">{voice.say(setupPageText.howToSet)}</p>
    </div>
  );
}

export function CardHead({ platform, state }: PlatformProps): JSX.Element {
  const voice = useVoice();
  return (
    <>
      <div class="card-head">
        <h2>{voice.say(setupPageText.platforms[platform].name)}</h2>
        {state && (
          <span class={`state ${state.ready ? "ready" : ""}`}>
            {voice.say(state.ready ? setupPageText.ready : setupPageText.notReady)}
          </span>
        )}
      </div>
      {state?.malformed && <p class="notice bad">{voice.say(setupPageText.malformed, { names: state.malformed })}</p>}
    </>
  );
}

function PlatformCard({ platform, state }: PlatformProps): JSX.Element {
  const voice = useVoice();
  const { name, field, note } = setupPageText.platforms[platform];
  const url = `${location.origin}/${platform}`;
  return (
    <section class="card stack" aria-label={voice.say(name)}>
      <CardHead platform={platform} state={state} />
      {state !== undefined && state.missing.length > 0 && (
        <p class="muted">{voice.say(setupPageText.missing, { names: state.missing })}</p>
      )}
      {platform === "onebot" && <Address label={voice.say(setupPageText.socket)} url={url.replace(/^http/, "ws")} />}
      {(platform === "onebot" || isPublic(new URL(url))) && (
        <>
          <Address label={voice.say(field)} url={url} />
          <p class="muted">{voice.say(note)}</p>
        </>
      )}
      <InviteLinks {...state} />
    </section>
  );
}

export function InviteLinks({
  invite,
  install,
}: {
  readonly invite?: string;
  readonly install?: string;
}): JSX.Element | null {
  const voice = useVoice();
  if (invite === undefined) return null;
  return (
    <div class="row wrap">
      <a class="button primary" href={invite} target="_blank" rel="noreferrer">
        {voice.say(setupPageText.invite)}
      </a>
      <a class="button" href={install} target="_blank" rel="noreferrer">
        {voice.say(setupPageText.install)}
      </a>
    </div>
  );
}

export function Address({ label, url }: { readonly label: string; readonly url: string }): JSX.Element {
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
