import * as v from "valibot";
import { LOCALES } from "../core/messages/locale.ts";
import { ContestantSchema, MatchSchema } from "../features/kcd/index.ts";

const FORMAT = 1;

const RouteSchema = v.objectWithRest({ platform: v.string() }, v.union([v.string(), v.number(), v.boolean()]));

const NoticeSchema = v.object({
  id: v.string(),
  name: v.string(),
  lost: v.number(),
  sequel: v.optional(v.pipe(v.array(v.string()), v.readonly())),
});

const PendingResultSchema = v.object({
  channel: v.string(),
  result: v.object({ id: v.string(), winner: v.string(), players: v.pipe(v.array(ContestantSchema), v.readonly()) }),
  wonAt: v.number(),
  retryAt: v.number(),
});

const RoomSchema = v.object({
  format: v.literal(FORMAT),
  /** The match, under the name that is stored. */
  game: v.optional(MatchSchema),
  /** The language of what is said unprompted. */
  locale: v.picklist(LOCALES),
  /** The ids of the latest events, oldest first. */
  events: v.array(v.string()),
  /** Until then the events may be delivered again, so the room outlives its match. */
  rememberUntil: v.number(),
  /** The object is named after it, but an alarm may not be told that name. */
  channel: v.optional(v.string()),
  /** The channel, its parent and its server, in any of which the game may be switched off. */
  scopes: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  route: v.optional(RouteSchema),
  /** How many announcements have been attempted along the route. */
  announced: v.number(),
  /** Timeouts that the channel is not known to have heard of. */
  outbox: v.array(NoticeSchema),
  /** Results that are not known to have reached D1. */
  results: v.array(PendingResultSchema),
});

/** All that a channel's object stores. */
export type Room = Readonly<v.InferOutput<typeof RoomSchema>>;
export type Notice = Room["outbox"][number];
export type PendingResult = Room["results"][number];

export const EMPTY_ROOM: Room = {
  format: FORMAT,
  locale: "zh-CN",
  events: [],
  rememberUntil: 0,
  announced: 0,
  outbox: [],
  results: [],
};

export function decodeRoom(stored: string): Room {
  const parsed = v.safeParse(RoomSchema, JSON.parse(stored));
  // The schema's own message quotes the value, which may be a route's token.
  if (!parsed.success) throw new Error("The stored game cannot be read");
  return parsed.output;
}

/** When the room next has something to do. Undefined means never, and nothing in it is worth keeping. */
export function nextWake({ game: match, results, rememberUntil }: Room, now: number): number | undefined {
  const times = results.map(({ retryAt }) => retryAt);
  if (match !== undefined) times.push(match.deadline);
  else if (rememberUntil > now) times.push(rememberUntil);
  return times.length > 0 ? Math.min(...times) : undefined;
}
