import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isBlocked, PLATFORMS, type Platform, type SetupStatus } from "../../setup/shapes.ts";
import { type CallApi, useApi, useLoaded } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { Loading } from "../widgets/notices.tsx";
import { ChoicesCard, SuperusersCard } from "./community.tsx";
import { guideText } from "./guide-messages.ts";
import { DiscordGuide, OneBotGuide, QqGuide } from "./guides.tsx";
import { Summary, useHealth } from "./status.tsx";

const POLL_MS = 5000;
/** A page that is left open must not spend the day's requests. */
const MOST_POLLS = 120;

/** The platforms' routes at this page's own address that something in front of the Worker turns away. */
async function blockedRoutes(call: CallApi): Promise<string[]> {
  const probe = (platform: Platform): Promise<boolean> =>
    fetch(`/${platform}`, { method: "POST", body: "{}", credentials: "omit", redirect: "manual" }).then(
      (response) => response.type === "opaqueredirect" || isBlocked(response),
      () => false,
    );
  const [nameless, ...blocked] = await Promise.all([
    call<{ blocked: boolean }>("POST", "/setup/firewall").then(
      (answer) => answer.blocked,
      () => false,
    ),
    ...PLATFORMS.map(probe),
  ]);
  return PLATFORMS.filter((platform, at) => blocked[at] || (nameless && platform === "onebot")).map(
    (each) => `/${each}`,
  );
}

export function PlatformsTab(): JSX.Element {
  const voice = useVoice();
  const call = useApi();
  const { answer: status, error, reload } = useLoaded<SetupStatus>("/setup");
  const [health, checkHealth] = useHealth();
  const [routes, setRoutes] = useState<readonly string[]>([]);
  const [checks, setChecks] = useState(0);
  useEffect(() => {
    void blockedRoutes(call).then(setRoutes);
    let left = MOST_POLLS;
    const timer = setInterval(() => !document.hidden && left-- > 0 && reload(), POLL_MS);
    return (): void => clearInterval(timer);
  }, [checks]);
  const checkAgain = (): void => {
    checkHealth();
    reload();
    setChecks(checks + 1);
  };
  return (
    <div class="stack">
      <Summary health={health} check={checkAgain} />
      {routes.length > 0 && <p class="notice bad">{voice.say(guideText.blocked, { routes })}</p>}
      {error && <p class="notice bad">{error.message}</p>}
      {status === undefined ? (
        !error && <Loading />
      ) : (
        <>
          <div class="platforms">
            <DiscordGuide status={status} reload={reload} />
            <QqGuide status={status} reload={reload} />
            <OneBotGuide status={status} reload={reload} />
          </div>
          <ChoicesCard status={status} reload={reload} />
          <SuperusersCard status={status} reload={reload} />
        </>
      )}
    </div>
  );
}
