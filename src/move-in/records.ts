import * as v from "valibot";
import { defineRecord, type Placement } from "../core/records/record.ts";

/** How far one backup has been sent: the number of batches of each kind. */
export const progress = defineRecord({
  kind: "move-in",
  format: 1,
  schema: v.record(v.string(), v.number()),
  place: (_ids: [backup: string]): Placement => ({}),
});

/**
 * The other bot's number for the last event of a log that came. It outlasts the log, so that a later backup brings
 * back neither a deleted log nor a forgotten person's lines.
 */
export const movedLogs = defineRecord({
  kind: "moved-log",
  format: 1,
  schema: v.object({ last: v.number() }),
  place: ([channel]: [channel: string, log: string]): Placement => ({ channel }),
});
