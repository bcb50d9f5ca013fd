import type { JSX } from "preact";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { download } from "../widgets/download.ts";
import { withSeparators } from "../widgets/separators.ts";
import type { HistoryEntry } from "./entry.ts";
import { type History, historyCsv, MOST_ENTRIES, merged, useCleared } from "./history.ts";
import { rollPageText } from "./messages.ts";
import { RevealButton } from "./reveal-button.tsx";

interface Revealing {
  onReveal(entry: HistoryEntry): void;
}

export function HistoryList({ entries, saved, change, onReveal }: History & Revealing): JSX.Element {
  const voice = useVoice();
  const [cleared, setCleared] = useCleared();
  const shown = entries.filter(({ hidden }) => !hidden);
  const clear = (): void => {
    setCleared(merged(shown, cleared));
    change((now) => now.filter(({ hidden }) => hidden));
  };
  const undo = (): void => {
    change((now) => merged(now, cleared));
    setCleared([]);
  };
  const save = (): void => download("edgedice-rolls.csv", historyCsv(entries, voice));
  return (
    <section class="card history" aria-label={voice.say(rollPageText.history)}>
      <div class="card-head">
        <h2>{voice.say(rollPageText.history)}</h2>
        <button type="button" disabled={entries.length === 0} onClick={save}>
          {voice.say(pageText.exportCsv)}
        </button>
        <button type="button" aria-disabled={shown.length === 0} onClick={clear}>
          {voice.say(rollPageText.clearHistory)}
        </button>
      </div>
      {cleared.length > 0 && (
        <p class="row cleared">
          <span class="muted">{voice.say(rollPageText.cleared, { count: cleared.length })}</span>
          <button type="button" onClick={undo}>
            {voice.say(rollPageText.undoClear)}
          </button>
        </p>
      )}
      {!saved && <p class="notice">{voice.say(rollPageText.notSaved)}</p>}
      {entries.length === 0 && <p class="muted">{voice.say(rollPageText.historyNote, { most: MOST_ENTRIES })}</p>}
      <ol tabIndex={entries.length > 0 ? 0 : undefined}>
        {entries.map((entry) => (
          <Line key={entry.id} entry={entry} onReveal={onReveal} />
        ))}
      </ol>
    </section>
  );
}

function Line({ entry, onReveal }: Revealing & { readonly entry: HistoryEntry }): JSX.Element {
  const voice = useVoice();
  const { at, expression, reason, hidden, rounds, working } = entry;
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  return (
    <li tabIndex={-1}>
      <div>
        <code>{hidden ? expression : working[voice.source]}</code>
        <p class="muted">
          <time dateTime={date.toISOString()}>
            {today ? date.toLocaleTimeString(voice.locale) : date.toLocaleString(voice.locale)}
          </time>
          {reason !== "" && ` · ${reason}`}
        </p>
      </div>
      {hidden ? (
        <RevealButton onReveal={(): void => onReveal(entry)} />
      ) : (
        rounds.length === 1 && <strong>{withSeparators(rounds[0]?.total ?? "")}</strong>
      )}
    </li>
  );
}
