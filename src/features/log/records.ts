import * as v from "valibot";
import { defineRecord, type Placement, type Slot, storedMap } from "../../core/records/record.ts";

const LogSchema = v.object({
  /** Tells a log from an earlier one of the same name. */
  id: v.string(),
  name: v.string(),
  startedAt: v.number(),
  /** How many minutes its times are ahead of UTC. */
  clockOffset: v.number(),
  ended: v.boolean(),
  entries: v.number(),
  bytes: v.number(),
  /** The page being written, from 1, and how full it is. */
  page: v.number(),
  pageBytes: v.number(),
});

export type Log = v.InferOutput<typeof LogSchema>;

export const logs = defineRecord({
  kind: "log",
  format: 1,
  schema: LogSchema,
  place: ([channel]: [channel: string, nameKey: string]): Placement => ({ channel }),
});

const RecorderSchema = v.object({ nameKey: v.string(), on: v.boolean() });

type Recorder = v.InferOutput<typeof RecorderSchema>;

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
 * One person's statistics in each of a channel's logs, by log id. They are kept as the log is written, so that
 * `.log stat` reads a row per player however long the log; and apart from the log, so that `.forget me` finds them.
 */
export const tallies = defineRecord({
  kind: "tally",
  format: 1,
  schema: storedMap(TallySchema),
  place: ([channel, owner]: [channel: string, user: string]): Placement => ({ channel, owner }),
});
