import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pageText } from "../shell/messages.ts";
import { usePreferences } from "../shell/preferences.ts";
import { download } from "../widgets/download.ts";
import type { HistoryEntry } from "./entry.ts";
import { type History, historyCsv, MOST_ENTRIES } from "./history.ts";
import { rollPageText } from "./messages.ts";
import { RevealButton } from "./reveal-button.tsx";

interface Revealing {
  onReveal(entry: HistoryEntry): void;
}

export function HistoryList({ entries, saved, change, onReveal }: History & Revealing): JSX.Element {
  const { locale } = usePreferences();
  const say = rollPageText[locale];
  const [cleared, setCleared] = useState<readonly HistoryEntry[]>([]);
  const undoable = entries.length === 0 && cleared.length > 0;
  const clearOrUndo = (): void => {
    setCleared(entries);
    change(() => (undoable ? cleared : []));
  };
  const save = (): void => download("edgedice-rolls.csv", historyCsv(entries, locale));
  return (
    <section class="card history" aria-label={say.history}>
      <div class="card-head">
        <h2>{say.history}</h2>
        <button type="button" disabled={entries.length === 0} onClick={save}>
          {pageText[locale].exportCsv}
        </button>
        <button type="button" disabled={entries.length === 0 && !undoable} onClick={clearOrUndo}>
          {undoable ? say.undoClear : say.clearHistory}
        </button>
      </div>
      {!saved && <p class="notice">{say.notSaved}</p>}
      {entries.length === 0 && <p class="muted">{say.historyNote(MOST_ENTRIES)}</p>}
      <ol>
        {entries.map((entry) => (
          <Line key={entry.id} entry={entry} onReveal={onReveal} />
        ))}
      </ol>
    </section>
  );
}

function Line({ entry, onReveal }: Revealing & { readonly entry: HistoryEntry }): JSX.Element {
  const { locale } = usePreferences();
  const { at, expression, reason, hidden, rounds, working } = entry;
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  return (
    <li tabIndex={-1}>
      <div>
        <code>{hidden ? expression : working[locale]}</code>
        <p class="muted">
          <time dateTime={date.toISOString()}>
            {today ? date.toLocaleTimeString(locale) : date.toLocaleString(locale)}
          </time>
          {reason !== "" && ` · ${reason}`}
        </p>
      </div>
      {hidden ? (
        <RevealButton onReveal={(): void => onReveal(entry)} />
      ) : (
        rounds.length === 1 && <strong>{rounds[0]?.total}</strong>
      )}
    </li>
  );
}
