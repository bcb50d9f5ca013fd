import * as v from "valibot";

export const WhereaboutsSchema = v.object({
  name: v.optional(v.string()),
  parent: v.optional(v.string()),
  server: v.optional(v.string()),
});

/** What a channel is called and what it is part of. Every message says so, and the page has to remember it. */
export type Whereabouts = v.InferOutput<typeof WhereaboutsSchema>;
