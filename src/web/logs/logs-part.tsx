import type { JSX } from "preact";
import { clockTime } from "../../features/log/entry-forms.ts";
import type { ListedLog } from "../../features/log/reading.ts";
import { behindGate } from "../desk/gate.tsx";
import { useCurrent } from "../desk/use-return.ts";
import { useVoice } from "../shell/preferences.ts";
import { linkTo, type PartProps, withChanges } from "../shell/route.ts";
import { Awaited } from "../widgets/notices.tsx";
import { logsText as text } from "./messages.ts";
import { Reader } from "./reader.tsx";

type Shelved = ListedLog & { readonly place: string };

function LogList({ logs }: { readonly logs: readonly Shelved[] }): JSX.Element {
  const voice = useVoice();
  if (logs.length === 0) return <p class="card">{voice.say(text.none)}</p>;
  return (
    <ul class="log-list">
      {logs.map(({ channel, id, name, place, startedAt, clockOffset, entries, ended }) => (
        <li key={id}>
          <a class="card" href={linkTo("logs", withChanges({ in: channel, log: id }))}>
            <h2>
              <bdi>{name}</bdi>
            </h2>
            <bdi class="muted">{place}</bdi>
            <span class="muted">
              {clockTime(startedAt, clockOffset).slice(0, 10)} · {voice.say(text.entries, { count: entries })}
              {!ended && ` · ${voice.say(text.open)}`}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Shelf(): JSX.Element {
  return (
    <Awaited loaded={useCurrent<{ logs: Shelved[] }>("logs", "/desk/logs")}>
      {({ logs }): JSX.Element => <LogList logs={logs} />}
    </Awaited>
  );
}

const OwnLogs = behindGate(({ params }: PartProps): JSX.Element => {
  const [channel, id] = [params.get("in"), params.get("log")];
  if (!channel || !id) return <Shelf />;
  const path = `/desk/logs/${encodeURIComponent(channel)}/${encodeURIComponent(id)}`;
  return <Reader key={path} path={path} isListed />;
});

/** A public link needs no sign-in. */
export function LogsPart(props: PartProps): JSX.Element {
  const token = props.params.get("link");
  return token ? <Reader key={token} path={`/linked/${encodeURIComponent(token)}`} /> : <OwnLogs {...props} />;
}
