import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { Voice } from "../../core/messages/voice.ts";
import { clockTime } from "../../features/log/entry-forms.ts";
import { readStored, store } from "../shell/storage.ts";
import { type Cell, csvFile } from "../widgets/csv.ts";
import { EntrySchema, type HistoryEntry } from "./entry.ts";
import { rollPageText } from "./messages.ts";

export const MOST_ENTRIES = 200;
const KEY = "history.1";

export interface History {
  /** Newest first. */
  readonly entries: readonly HistoryEntry[];
  readonly saved: boolean;
  change(edit: (entries: readonly HistoryEntry[]) => readonly HistoryEntry[]): void;
}

/** A damaged entry is skipped, and the others still open. */
function readEntries(): readonly HistoryEntry[] {
  try {
    return v.parse(v.array(v.unknown()), JSON.parse(readStored(KEY) ?? "[]")).filter((each) => v.is(EntrySchema, each));
  } catch {
    return [];
  }
}

export function useHistory(): History {
  const [{ entries, saved }, setState] = useState(() => ({ entries: readEntries(), saved: true }));
  useEffect(() => {
    const followOtherTab = (): void => setState((now) => (now.saved ? { ...now, entries: readEntries() } : now));
    addEventListener("storage", followOtherTab);
    return (): void => removeEventListener("storage", followOtherTab);
  }, []);
  const change: History["change"] = (edit): void => {
    const edited = edit(saved ? readEntries() : entries).slice(0, MOST_ENTRIES);
    setState({ entries: edited, saved: store(KEY, JSON.stringify(edited)) });
  };
  return { entries, saved, change };
}

/** A row for each round, oldest first. A roll that is still hidden gives nothing away. */
export function historyCsv(entries: readonly HistoryEntry[], voice: Voice): Blob {
  const rows = entries.toReversed().flatMap(({ at, expression, reason, hidden, rounds, working }): Cell[][] => {
    const lead = [clockTime(at, -new Date(at).getTimezoneOffset()), expression, reason];
    if (hidden) return [[...lead, "", "", "", voice.say(rollPageText.hidden)]];
    return rounds.map(({ total, held }, index) => [
      ...lead,
      index + 1,
      total,
      held === undefined ? "" : voice.say(held ? rollPageText.success : rollPageText.failure),
      index === 0 ? working[voice.source] : "",
    ]);
  });
  return csvFile([voice.pick(rollPageText.columns), ...rows]);
}
