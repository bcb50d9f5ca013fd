import * as v from "valibot";
import { DAY_MS } from "../../core/durations.ts";
import { defineRecord, type Placement } from "../../core/records/record.ts";

const CLOSED_LIFE_MS = 30 * DAY_MS;

const RoundSchema = v.object({
  secret: v.string(),
  phrases: v.array(v.string()),
  count: v.number(),
  /** The line of each roll. They are kept in this record, as one string, so that a roll writes one row and parses little. */
  rolls: v.string(),
});

export type Round = v.InferOutput<typeof RoundSchema>;

export const openRounds = defineRecord({
  kind: "fair",
  format: 1,
  schema: RoundSchema,
  place: ([channel]: [channel: string]): Placement => ({ channel }),
});

const ClosedSchema = v.object({ round: RoundSchema, at: v.number() });

/** The last round that was closed, so that a reveal which never arrived can be asked for again. */
export const closedRounds = defineRecord({
  kind: "fair-closed",
  format: 1,
  schema: ClosedSchema,
  place: ([channel]: [channel: string], { at }: v.InferOutput<typeof ClosedSchema>): Placement => ({
    channel,
    expiresAt: at + CLOSED_LIFE_MS,
  }),
});
