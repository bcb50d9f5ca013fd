import * as v from "valibot";
import { CHECK_LEVELS } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { type Change, defineRecord, type Placement, type Slot } from "../../core/records/record.ts";
import { type Order, present, type TrackerEntry, without } from "./order.ts";

const REF_BYTES = 6;

const FighterSchema = v.object({
  id: v.string(),
  /** Their name on the platform, for the mention. */
  name: v.string(),
  /** The name of their own entry, if they have one. */
  character: v.optional(v.string()),
});

type Fighter = v.InferOutput<typeof FighterSchema>;

/**
 * All that a tracker knows of one person. It is theirs, and the tracker holds only a random reference to it,
 * so `.forget me` takes them out of every channel's tracker at once.
 */
const fighters = defineRecord({
  kind: "fighter",
  format: 1,
  schema: FighterSchema,
  place: ([channel]: [channel: string, ref: string], { id }: Fighter): Placement => ({ channel, owner: id }),
});

const TrackerSchema = v.object({
  round: v.number(),
  since: v.number(),
  entries: v.array(
    v.object({
      /** A player's own entry has no name here, since that is kept with the fighter. */
      name: v.optional(v.string()),
      ref: v.optional(v.string()),
      score: v.number(),
      level: v.optional(v.picklist(CHECK_LEVELS)),
      acting: v.optional(v.boolean()),
      gone: v.optional(v.boolean()),
    }),
  ),
});

type Tracker = v.InferOutput<typeof TrackerSchema>;

function refsOf(tracker: Tracker | undefined): Set<string> {
  return new Set(tracker?.entries.flatMap(({ ref }) => ref ?? []));
}

const trackers = defineRecord({
  kind: "tracker",
  format: 1,
  schema: TrackerSchema,
  place: ([channel]: [channel: string]): Placement => ({ channel }),
  links: (tracker: Tracker, [channel]: [channel: string]): Slot<unknown>[] =>
    [...refsOf(tracker)].map((ref) => fighters.at(channel, ref)),
});

export function trackerReads({ channel }: Origin): Reads {
  return { slots: [trackers.at(channel)] };
}

export function orderOf({ records, channel, now }: Context): Order {
  const fresh = { round: 1, since: now, entries: [] };
  const tracker = records.get(trackers.at(channel));
  if (tracker === undefined) return fresh;
  const entries = tracker.entries.map(({ name, ref, ...standing }): TrackerEntry => {
    const fighter = ref === undefined ? undefined : records.get(fighters.at(channel, ref));
    const player = fighter && { id: fighter.id, name: fighter.name };
    return { ...standing, name: name ?? fighter?.character ?? "", player, own: name === undefined };
  });
  const forgotten = entries.filter(({ own, player }) => own && player === undefined);
  const order = without({ ...tracker, entries }, forgotten);
  return present(order).length > 0 ? order : fresh;
}

function fightersOf({ entries }: Order): Map<string, Fighter> {
  const byId = new Map<string, Fighter>();
  for (const { player, own, name } of entries) {
    if (player !== undefined && (own || !byId.has(player.id))) {
      byId.set(player.id, { id: player.id, name: player.name, character: own ? name : undefined });
    }
  }
  return byId;
}

/** With nobody left in the order, nothing stays stored. */
export function saveOrder({ records, channel, token }: Context, order: Order): Change[] {
  const slot = trackers.at(channel);
  const wanted = fightersOf(order);
  const refs = new Map<string, string>();
  const changes: Change[] = [];
  for (const ref of refsOf(records.get(slot))) {
    const id = records.get(fighters.at(channel, ref))?.id;
    if (id !== undefined && wanted.has(id)) refs.set(id, ref);
    else changes.push(fighters.at(channel, ref).remove());
  }
  for (const [id, fighter] of wanted) {
    const ref = refs.get(id) ?? token(REF_BYTES);
    refs.set(id, ref);
    changes.push(fighters.at(channel, ref).put(fighter));
  }
  const entries = order.entries.map(({ name, player, own, ...standing }) => ({
    ...standing,
    name: own ? undefined : name,
    ref: player && refs.get(player.id),
  }));
  return [...changes, present(order).length === 0 ? slot.remove() : slot.put({ ...order, entries })];
}
