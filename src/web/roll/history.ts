import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { Voice } from "../../core/messages/voice.ts";
import { parseJson } from "../../core/shape.ts";
import { clockTime } from "../../features/log/entry-forms.ts";
import { keepInTab, keptInTab, readStored, store } from "../shell/storage.ts";
import { type Cell, csvFile } from "../widgets/csv.ts";
import { EntrySchema, type HistoryEntry } from "./entry.ts";
import { rollPageText } from "./messages.ts";

export const MOST_ENTRIES = 200;
const KEY = "history.1";
const CLEARED_KEY = "cleared.1";

export interface History {
  /** Newest first. */
  readonly entries: readonly HistoryEntry[];
  readonly saved: boolean;
  change(edit: (entries: readonly HistoryEntry[]) => readonly HistoryEntry[]): void;
}

/** A damaged entry is skipped, and the others still open. */
function entriesIn(kept: unknown): readonly HistoryEntry[] {
  return Array.isArray(kept) ? kept.filter((each) => v.is(EntrySchema, each)) : [];
}

function readEntries(): readonly HistoryEntry[] {
  return entriesIn(parseJson(readStored(KEY) ?? ""));
}

/** A roll that has yet to be revealed is counted apart, so that later rolls do not push it out. */
function bounded(entries: readonly HistoryEntry[]): HistoryEntry[] {
  const counts = { hidden: 0, shown: 0 };
  return entries.filter(({ hidden }) => ++counts[hidden ? "hidden" : "shown"] <= MOST_ENTRIES);
}

export function withRoll(entries: readonly HistoryEntry[], entry: HistoryEntry): HistoryEntry[] {
  return bounded([entry, ...entries]);
}

/** Both lists as one, newest first. A second tab may have restored some already. */
export function merged(a: readonly HistoryEntry[], b: readonly HistoryEntry[]): HistoryEntry[] {
  const byId = new Map([...a, ...b].map((entry) => [entry.id, entry]));
  return bounded([...byId.values()].sort((first, second) => second.at - first.at));
}

/** What Clear took. It can be put back after more rolls or a reload, and is gone when the tab is closed. */
export function useCleared(): [readonly HistoryEntry[], (entries: readonly HistoryEntry[]) => void] {
  const [cleared, setCleared] = useState(() => entriesIn(keptInTab(CLEARED_KEY)));
  const keep = (entries: readonly HistoryEntry[]): void => {
    setCleared(entries);
    keepInTab(CLEARED_KEY, entries);
  };
  return [cleared, keep];
}

export function useHistory(): History {
  const [{ entries, saved }, setState] = useState(() => ({ entries: readEntries(), saved: true }));
  useEffect(() => {
    const followOtherTab = (): void => setState((now) => (now.saved ? { ...now, entries: readEntries() } : now));
    addEventListener("storage", followOtherTab);
    return (): void => removeEventListener("storage", followOtherTab);
  }, []);
  const change: History["change"] = (edit): void => {
    const edited = edit(saved ? readEntries() : entries);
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
