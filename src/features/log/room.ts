import type { Append } from "../../core/store/log-events.ts";
import type { Log } from "./records.ts";

export const MOST_ENTRIES = 50_000;
export const MOST_MEGABYTES = 5;
export const MOST_LOGS = 20;

const MOST_BYTES = MOST_MEGABYTES * 1_000_000;

export function entriesIn({ entries, totals }: Log): number {
  return entries + (totals?.entries ?? 0);
}

/** The share of its room that a log has used. At 1 or more it is full. */
export function fullness(log: Log): number {
  return Math.max(entriesIn(log) / MOST_ENTRIES, (log.bytes + (log.totals?.bytes ?? 0)) / MOST_BYTES);
}

/** The room that its rendered entries leave for events. */
export function roomOf({ entries, bytes }: Log): Append["room"] {
  return { entries: MOST_ENTRIES - entries, bytes: MOST_BYTES - bytes };
}

export function renderedPages({ page, pageBytes }: Log): number {
  return pageBytes === 0 ? 0 : page;
}

export function pagesIn(log: Log): number {
  return renderedPages(log) + (log.totals?.page ?? 0);
}
