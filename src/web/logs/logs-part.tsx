import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { clockTime } from "../../features/log/entry-forms.ts";
import type { ListedLog } from "../../features/log/reading.ts";
import { behindGate } from "../desk/gate.tsx";
import { useLoaded } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { linkTo, type PartProps, withChanges } from "../shell/route.ts";
import { Failed, Loading } from "../widgets/notices.tsx";
import { logsText as text } from "./messages.ts";
import { Reader } from "./reader.tsx";

function Shelf(): JSX.Element {
  const voice = useVoice();
  const { answer, error, reload } = useLoaded<{ logs: (ListedLog & { place: string })[] }>("/desk/logs");
  if (error) return <Failed message={error.message} onRetry={reload} />;
  if (answer === undefined) return <Loading />;
  if (answer.logs.length === 0) return <p class="card">{voice.say(text.none)}</p>;
  return (
    <ul class="log-list">
      {answer.logs.map(({ channel, id, name, place, startedAt, clockOffset, entries, ended }) => (
        <li key={id}>
          <a class="card" href={linkTo("logs", withChanges({ in: channel, log: id }))}>
            <strong>
              <bdi>{name}</bdi>
            </strong>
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

function LogAt({ path }: { readonly path: string }): JSX.Element {
  useEffect(() => scrollTo(0, 0), [path]);
  return (
    <div class="stack">
      <a class="log-back" href={linkTo("logs", undefined)}>
        {useVoice().say(text.allLogs)}
      </a>
      <Reader key={path} pathOf={(thing): string => `${path}/${thing}`} />
    </div>
  );
}

const OwnLogs = behindGate(({ params }: PartProps): JSX.Element => {
  const [channel, id] = [params.get("in"), params.get("log")];
  if (!channel || !id) return <Shelf />;
  return <LogAt path={`/desk/logs/${encodeURIComponent(channel)}/${encodeURIComponent(id)}`} />;
});

/** A public link needs no sign-in. */
export function LogsPart(props: PartProps): JSX.Element {
  const token = props.params.get("link");
  return token ? <LogAt path={`/linked/${encodeURIComponent(token)}`} /> : <OwnLogs {...props} />;
}
