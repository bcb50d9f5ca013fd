import * as v from "valibot";
import type { CardData } from "../../cards/card.ts";
import { CHECK_LEVELS } from "../../core/command.ts";
import { DAY_MS } from "../../core/durations.ts";
import { CardSchema } from "../../core/records/card.ts";
import { defineRecord, type Placement, type Slot } from "../../core/records/record.ts";
import { WoundsSchema } from "./wounds.ts";

/** How long an order that was emptied is kept, so that `.init undo` can bring it back. */
const ENDED_LIFE_MS = DAY_MS;

/** When the order became empty. */
const endedAt = v.optional(v.number());

function expiry({ endedAt: at }: { readonly endedAt?: number | undefined }): Placement {
  return at === undefined ? {} : { expiresAt: at + ENDED_LIFE_MS };
}

const FighterSchema = v.object({
  id: v.string(),
  /** Their name on the platform, for the mention. */
  name: v.string(),
  /** The name of their own entry, if they have one. */
  character: v.optional(v.string()),
  endedAt,
});

export type Fighter = v.InferOutput<typeof FighterSchema>;

/**
 * All that a tracker knows of one person. It is theirs, and the tracker holds only a random reference to it,
 * so `.forget me` takes them out of every channel's tracker at once.
 */
export const fighters = defineRecord({
  kind: "fighter",
  format: 1,
  schema: FighterSchema,
  place: ([channel]: [channel: string, ref: string], fighter: Fighter): Placement => ({
    channel,
    owner: fighter.id,
    ...expiry(fighter),
  }),
});

/** A non-player's card as it entered the fight. A group shares one, and their wounds are in the tracker. */
export const fightCards = defineRecord({
  kind: "fight-card",
  format: 1,
  schema: v.object({ card: CardSchema, endedAt }),
  place: ([channel]: [channel: string, ref: string], value: { card: CardData; endedAt?: number }): Placement => ({
    channel,
    ...expiry(value),
  }),
});

export const StoredOrderSchema = v.object({
  round: v.number(),
  since: v.number(),
  entries: v.array(
    v.object({
      /** A player's own entry has no name here, since that is kept with the fighter. */
      name: v.optional(v.string()),
      ref: v.optional(v.string()),
      /** The fighter who added an entry that has no `ref`. */
      adder: v.optional(v.string()),
      score: v.number(),
      level: v.optional(v.picklist(CHECK_LEVELS)),
      acting: v.optional(v.boolean()),
      gone: v.optional(v.boolean()),
      npc: v.optional(v.object({ ref: v.string(), wounds: WoundsSchema })),
      conditions: v.optional(v.array(v.object({ name: v.string(), lastRound: v.optional(v.number()) }))),
      concentration: v.optional(
        v.object({ spell: v.string(), owed: v.array(v.object({ dc: v.number(), stamp: v.string() })) }),
      ),
    }),
  ),
});

export type StoredOrder = v.InferOutput<typeof StoredOrderSchema>;

const CardStepSchema = v.object({ id: v.string(), at: v.number(), before: WoundsSchema, after: WoundsSchema });

/** What one change did to a player's card. */
export type CardStep = v.InferOutput<typeof CardStepSchema>;

const StepSchema = v.object({
  /** The order before the change, as JSON, which only an undo need decode. */
  order: v.string(),
  fighters: v.array(v.string()),
  fightCards: v.array(v.string()),
  cards: v.array(CardStepSchema),
});

export type Step = v.InferOutput<typeof StepSchema>;

const TrackerSchema = v.object({
  ...StoredOrderSchema.entries,
  /** What `.init undo` can take back, oldest first. */
  past: v.optional(v.array(StepSchema)),
  savedAt: v.optional(v.number()),
  endedAt,
});

export type Tracker = v.InferOutput<typeof TrackerSchema>;

type Refs = Pick<Step, "fighters" | "fightCards">;

/** The records that the order refers to, with those that an undo would need. */
export function refsOf({ entries, past = [] }: Pick<Tracker, "entries" | "past">): Refs {
  const people = entries.flatMap(({ ref, adder }) => ref ?? adder ?? []);
  const cards = entries.flatMap(({ npc }) => npc?.ref ?? []);
  return {
    fighters: [...new Set([...people, ...past.flatMap((step) => step.fighters)])],
    fightCards: [...new Set([...cards, ...past.flatMap((step) => step.fightCards)])],
  };
}

export const trackers = defineRecord({
  kind: "tracker",
  format: 1,
  schema: TrackerSchema,
  place: ([channel]: [channel: string], tracker: Tracker): Placement => ({ channel, ...expiry(tracker) }),
  links(tracker: Tracker, [channel]: [channel: string]): Slot<unknown>[] {
    const refs = refsOf(tracker);
    return [
      ...refs.fighters.map((ref) => fighters.at(channel, ref)),
      ...refs.fightCards.map((ref) => fightCards.at(channel, ref)),
    ];
  },
});
