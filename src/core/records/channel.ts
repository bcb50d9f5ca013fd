import * as v from "valibot";
import type { Person } from "../reply.ts";
import { defineRecord, type Placement, storedMap } from "./record.ts";
import { type Whereabouts, WhereaboutsSchema } from "./whereabouts.ts";

/** The settings that a channel has changed, each as the text that `.config` takes. */
export const channelSettings = defineRecord({
  kind: "settings",
  format: 1,
  schema: storedMap(v.string()),
  place: ([channel]: [channel: string]): Placement => ({ channel }),
});

export const keepers = defineRecord({
  kind: "keeper",
  format: 1,
  schema: v.object({
    id: v.string(),
    name: v.string(),
    /** An admin named them. Anyone can take an empty seat, so that alone earns no say in settings. */
    named: v.optional(v.boolean()),
    /** When they took the seat. */
    since: v.optional(v.number()),
    where: v.optional(WhereaboutsSchema),
  }),
  place: (
    [channel]: [channel: string],
    keeper: Person & { readonly named?: boolean; readonly since?: number; readonly where?: Whereabouts },
  ): Placement => ({
    channel,
    owner: keeper.id,
  }),
});
