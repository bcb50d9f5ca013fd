import * as v from "valibot";
import type { Context, Origin, Reads } from "./context.ts";
import { HOUR_MS } from "./durations.ts";
import { defineRecord, type Placement } from "./records/record.ts";
import type { Reply } from "./reply.ts";

/** One message in a channel that is edited to stay true, where a platform can edit. */
export interface Board {
  /** How the keys of the records that it shows start. */
  readonly shows: readonly string[];
  reads(origin: Origin): Reads;
  /** It is no longer kept up once this gives a reply that `asBoard` did not make. */
  draw(context: Context): Reply;
}

/** Opens the stamp of each control on a board. A command never sees it. */
export const ON_BOARD = "board:";

/** A press on any of its controls then draws it anew, whatever the command does or refuses. */
export function asBoard(reply: Reply): Reply {
  const stamped = <Control extends { readonly stamp?: string }>(control: Control): Control => ({
    ...control,
    stamp: ON_BOARD + (control.stamp ?? ""),
  });
  const controls = reply.controls?.map((row) => ("choices" in row ? stamped(row) : row.map(stamped)));
  return { ...reply, controls, board: "is" };
}

/** Longer than any one evening's fight. */
const LIFE_MS = 12 * HOUR_MS;

const PostedSchema = v.object({
  route: v.objectWithRest({ platform: v.string() }, v.union([v.string(), v.number(), v.boolean()])),
  at: v.number(),
});

/** The way to the board that a channel last posted or pressed. */
export const postedBoards = defineRecord({
  kind: "posted-board",
  format: 1,
  schema: PostedSchema,
  place: ([channel]: [channel: string], { at }: v.InferOutput<typeof PostedSchema>): Placement => ({
    channel,
    expiresAt: at + LIFE_MS,
  }),
});
