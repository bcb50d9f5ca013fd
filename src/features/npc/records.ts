import * as v from "valibot";
import type { CardData } from "../../cards/card.ts";
import { CardSchema } from "../../core/records/card.ts";
import { defineRecord, type Placement, type Slot } from "../../core/records/record.ts";
import { nameKey } from "../../text/fold.ts";

/** A saved non-player belongs to its place, and is read only when it is named. */
const nonPlayers = defineRecord({
  kind: "npc",
  format: 1,
  schema: CardSchema,
  place: ([channel]: [place: string, key: string]): Placement => ({ channel }),
});

export function nonPlayerAt(place: string, name: string): Slot<CardData> {
  return nonPlayers.at(place, nameKey(name));
}

const ListedSchema = v.object({
  name: v.string(),
  /** The value of `authors` for whoever saved it in chat. */
  author: v.optional(v.string()),
});

export type Listed = v.InferOutput<typeof ListedSchema>;

/** The names of a place's non-players, so that to count or list them reads one row. */
export const bestiaries = defineRecord({
  kind: "bestiary",
  format: 1,
  schema: v.array(ListedSchema),
  place: ([channel]: [place: string]): Placement => ({ channel }),
});

/** A random reference for one person. It is theirs, so after `.forget me` nothing says who saved a non-player. */
export const authors = defineRecord({
  kind: "npc-author",
  format: 1,
  schema: v.string(),
  place: ([channel, owner]: [place: string, user: string]): Placement => ({ channel, owner }),
});
