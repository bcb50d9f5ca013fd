import type { TranscriptQuery } from "../../core/context.ts";
import type { LogEvent, Transcript } from "../../core/store/log-events.ts";
import type { Look } from "./display.ts";
import type { Log, LogHeading } from "./records.ts";
import { personKey } from "./results.ts";
import { pagesIn, renderedPages } from "./room.ts";
import { eventsOf } from "./story.ts";

/** About 220 KB of text, which a phone parses without a pause. */
const PAGES_PER_PART = 150;

/** One line of the page's list of logs. */
export interface ListedLog extends Pick<Log, "id" | "name" | "startedAt" | "clockOffset" | "ended"> {
  readonly channel: string;
  readonly entries: number;
}

/** What the page's reader is told of a log before it asks for the parts. */
export interface LogCover extends LogHeading {
  readonly startedAt: number;
  readonly entries: number;
  readonly parts: number;
  readonly keeper?: string;
  readonly looks: Readonly<Record<string, Look>>;
  /** The reader may restyle speakers for everyone, and make or withdraw the public link. */
  readonly mayManage: boolean;
  /** The token of the public link, for one who may manage the log. */
  readonly token?: string;
}

export interface LogPart {
  readonly events: readonly LogEvent[];
  /** Each speaker's `personKey`, by which looks and others' rolls name them. */
  readonly keys: Readonly<Record<string, string>>;
}

export function partsIn(log: Log): number {
  return Math.ceil(pagesIn(log) / PAGES_PER_PART);
}

/** Parts count from 0. */
export function partQuery(key: string, log: Log, part: number): TranscriptQuery {
  const first = part * PAGES_PER_PART + 1;
  return { log: key, renderedPage: first, page: first - renderedPages(log), morePages: PAGES_PER_PART - 1 };
}

/** For a stranger each speaker's key stands in for their id, which on QQ is their account's number. */
export function partOf(transcript: Transcript, log: Log, forStranger: boolean): LogPart {
  const events = eventsOf(transcript, log);
  const keys = new Map([...new Set(events.map(({ owner }) => owner))].map((owner) => [owner, personKey(log, owner)]));
  if (!forStranger) return { events, keys: Object.fromEntries(keys) };
  return {
    events: events.map((event) => ({ ...event, owner: keys.get(event.owner) ?? "" })),
    keys: Object.fromEntries([...keys.values()].map((key) => [key, key])),
  };
}
