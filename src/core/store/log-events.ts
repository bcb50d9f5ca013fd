/** How the key of a log's record starts. A store reads such a record with the log's `LogTotals` as its field `totals`. */
export const LOG_KEYS = "log/";

/** A page and its heading fit one official QQ message. */
export const PAGE_BYTES = 1500;

/** What a `removed` event keeps of a log's room, so that writing and forgetting in turn cannot go on for ever. */
export const REMOVED_BYTES = 32;

/** A `removed` event is empty. It stays to hold the totals, or so that a recalled message is not delivered again. */
export type EventKind = "chat" | "command" | "note" | "notice" | "removed";

/** What an export or a recap reads of an event. */
export interface LogEvent {
  /** When its message arrived. The fraction orders those of one millisecond. */
  readonly at: number;
  readonly owner: string;
  readonly kind: EventKind;
  readonly name: string;
  readonly text: string;
  /** A command and its reply share a row, since each row costs two of the day's writes. */
  readonly reply: string;
  /** The event's details as JSON. It is empty if there are none. */
  readonly data: string;
}

/** Each event holds the totals up to itself, so the last one has the log's, and no counter is written. */
export interface LogTotals {
  readonly entries: number;
  readonly bytes: number;
  readonly page: number;
}

/** It is left out, and is no conflict, if its log is gone or full, or if its owner has an event with this `ref`. */
export interface Append {
  readonly type: "append";
  /** The key of the log's record, and the `id` in that record. */
  readonly log: string;
  readonly logId: string;
  readonly event: LogEvent;
  /** The id of the platform's event. */
  readonly ref: string | undefined;
  /** The bytes that it takes of the log's room, and of a page. */
  readonly size: number;
  readonly shown: number;
  /** The totals at which the log is full. */
  readonly room: Pick<LogTotals, "entries" | "bytes">;
}

/** Empties the events of the latest such message. A command keeps its reply, so that no roll can be taken back. */
export interface Recall {
  readonly type: "recall";
  /** How the keys of the channel's logs start. */
  readonly logs: string;
  readonly owner: string;
  /** How the event's `ref` starts. It ends in a colon. */
  readonly ref: string;
}

/** An entry of the first format, which was stored as its two exports. */
export interface RenderedEntry {
  readonly owner: string;
  readonly line: string;
  readonly csv: string;
}

/** A log's rendered entries come before its events. Both are in the order in which they were written. */
export interface Transcript {
  readonly rendered: readonly RenderedEntry[];
  readonly events: readonly LogEvent[];
}

export const NO_TRANSCRIPT: Transcript = { rendered: [], events: [] };
