import * as v from "valibot";
import { defineRecord, PersonSchema, type Placement, type Slot, storedMap } from "../../core/records/record.ts";

const LogSchema = v.object({
  /** Tells a log from an earlier one of the same name. */
  id: v.string(),
  name: v.string(),
  startedAt: v.number(),
  /** How many minutes its times are ahead of UTC. */
  clockOffset: v.number(),
  ended: v.boolean(),
  /** It takes chat and notices. A log without this keeps to commands and notes. */
  story: v.optional(v.boolean()),
  /** The totals of its events, which the store fills in at each read. */
  totals: v.nullish(v.object({ entries: v.number(), bytes: v.number(), page: v.number() })),
  /** These four count only its rendered entries, of the first format. */
  entries: v.number(),
  bytes: v.number(),
  page: v.number(),
  pageBytes: v.number(),
});

export type Log = v.InferOutput<typeof LogSchema>;

/** All that an export needs of a log's record. */
export type LogHeading = Pick<Log, "name" | "clockOffset" | "story">;

export const logs = defineRecord({
  kind: "log",
  format: 1,
  schema: LogSchema,
  place: ([channel]: [channel: string, nameKey: string]): Placement => ({ channel }),
});

const RecorderSchema = v.object({
  nameKey: v.string(),
  on: v.boolean(),
  /** The log is on and takes chat. It is kept here so that chat outside a log reads one row. */
  chat: v.optional(v.boolean()),
  /** The channel has been told that the log is full. */
  full: v.optional(v.boolean()),
});

export type Recorder = v.InferOutput<typeof RecorderSchema>;

/** The log that a channel is writing, or wrote last. */
export const recorders = defineRecord({
  kind: "recorder",
  format: 1,
  schema: RecorderSchema,
  place: ([channel]: [channel: string]): Placement => ({ channel }),
  links: ({ nameKey }: Recorder, [channel]: [string]): Slot<unknown>[] => [logs.at(channel, nameKey)],
});

const TallySchema = v.object({
  name: v.string(),
  /** This person started the log, and so may delete it. */
  started: v.optional(v.boolean()),
  checks: storedMap(v.number()),
  /** By die size: the sum of the faces, and how often each face (or range of faces) came up. */
  dice: v.array(v.object({ sides: v.number(), sum: v.number(), counts: v.array(v.number()) })),
});

export type Tally = v.InferOutput<typeof TallySchema>;

/**
 * Whether one person started each of a channel's logs, by log id, and the statistics of their rendered entries,
 * which hold no results. It is kept apart from the log, so that `.forget me` finds it.
 */
export const tallies = defineRecord({
  kind: "tally",
  format: 1,
  schema: storedMap(TallySchema),
  place: ([channel, owner]: [channel: string, user: string]): Placement => ({ channel, owner }),
});

export const spectators = defineRecord({
  kind: "spectator",
  format: 1,
  schema: PersonSchema,
  place: ([channel, owner]: [channel: string, user: string]): Placement => ({ channel, owner }),
});

/** The id of the keeper who lets spectators have the channel's hidden rolls. */
export const sharings = defineRecord({
  kind: "sharing",
  format: 1,
  schema: v.string(),
  place: ([channel]: [channel: string], owner: string): Placement => ({ channel, owner }),
});
