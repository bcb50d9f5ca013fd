import * as v from "valibot";
import { defineRecord, type Placement } from "./record.ts";

const ListedSchema = v.object({ id: v.string(), name: v.string(), game: v.string(), createdAt: v.number() });

const RosterSchema = v.object({
  cards: v.array(ListedSchema),
  /** The deleted cards that can be restored, oldest first. Some may have expired. */
  bin: v.optional(v.array(v.string())),
  /** The one deleted card that version 0.1.0 kept. It comes before those in `bin`. */
  deleted: v.optional(v.string()),
});

export type Listed = v.InferOutput<typeof ListedSchema>;

/** The cards that one identity made, so that counting and listing them need not read each one. */
export type Roster = v.InferOutput<typeof RosterSchema>;

export const rosters = defineRecord({
  kind: "roster",
  format: 1,
  schema: RosterSchema,
  place: ([owner]: [user: string]): Placement => ({ owner }),
});
