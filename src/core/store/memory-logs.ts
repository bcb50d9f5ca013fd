import type { SpokenQuery, TranscriptQuery } from "../context.ts";
import {
  type Append,
  type LogEvent,
  type LogTotals,
  PAGE_BYTES,
  REMOVED_BYTES,
  type Recall,
  type Transcript,
} from "./log-events.ts";

interface Kept {
  event: LogEvent;
  readonly ref: string | undefined;
  readonly page: number;
  readonly size: number;
}

interface MemoryLog {
  kept: Kept[];
  entries: number;
  bytes: number;
  page: number;
  pageBytes: number;
}

/** The in-memory store's events, by the key of their log. */
export class MemoryLogs {
  readonly #logs = new Map<string, MemoryLog>();
  readonly #refs = new Set<string>();

  totals(key: string): LogTotals | null {
    const log = this.#logs.get(key);
    return log === undefined ? null : { entries: log.entries, bytes: log.bytes, page: log.page };
  }

  transcript({ log, page, morePages = 0 }: TranscriptQuery): Transcript {
    const kept = this.#logs.get(log)?.kept ?? [];
    const isWanted = (at: number): boolean => page === undefined || (at >= page && at <= page + morePages);
    const wanted = kept.filter((each) => each.event.kind !== "removed" && isWanted(each.page));
    return { rendered: [], events: wanted.map(({ event }) => event) };
  }

  spokenIn({ owners, log: only }: SpokenQuery): string[] {
    const hasSpoken = ({ event }: Kept): boolean => owners.includes(event.owner);
    return [...this.#logs].flatMap(([key, { kept }]) => (key === (only ?? key) && kept.some(hasSpoken) ? key : []));
  }

  append({ log: key, event, ref, size, shown, room }: Append): void {
    const log = this.#logs.get(key) ?? { kept: [], entries: 0, bytes: 0, page: 1, pageBytes: 0 };
    if (log.entries >= room.entries || log.bytes >= room.bytes || this.#refs.has(`${event.owner} ${ref}`)) return;
    if (ref !== undefined) this.#refs.add(`${event.owner} ${ref}`);
    const turnsPage = log.pageBytes > 0 && log.pageBytes + shown > PAGE_BYTES;
    log.page += turnsPage ? 1 : 0;
    log.pageBytes = shown + (turnsPage ? 0 : log.pageBytes);
    log.entries += 1;
    log.bytes += size;
    log.kept.push({ event, ref, page: log.page, size });
    this.#logs.set(key, log);
  }

  recall({ logs, owner, ref }: Recall): void {
    const withId = [...this.#logs]
      .filter(([key]) => key.startsWith(logs))
      .flatMap(([, log]) =>
        log.kept
          .filter((kept) => kept.event.owner === owner && kept.ref?.startsWith(ref))
          .map((kept) => ({ log, kept })),
      )
      .sort((a, b) => b.kept.event.at - a.kept.event.at);
    for (const { log, kept } of withId.filter((each) => each.kept.event.at === withId[0]?.kept.event.at)) {
      const { event } = kept;
      if (event.kind === "command") kept.event = { ...event, text: "" };
      if (event.kind !== "chat" && event.kind !== "note") continue;
      kept.event = { ...event, kind: "removed", name: "", text: "", data: "" };
      log.entries -= 1;
    }
  }

  forget(owner: string): void {
    for (const log of this.#logs.values()) {
      const theirs = log.kept.filter(({ event }) => event.owner === owner);
      if (theirs.length === 0) continue;
      log.kept = log.kept.filter(({ event }) => event.owner !== owner);
      log.entries -= theirs.filter(({ event }) => event.kind !== "removed").length;
      log.bytes -= theirs.reduce((sum, { size }) => sum + size, -REMOVED_BYTES);
    }
  }

  drop(isDropped: (key: string) => boolean): void {
    for (const key of this.#logs.keys()) if (isDropped(key)) this.#logs.delete(key);
  }
}
