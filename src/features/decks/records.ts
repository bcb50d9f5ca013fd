import * as v from "valibot";
import { defineRecord, type Placement, type Slot } from "../../core/records/record.ts";
import { OutlineSchema, PageSchema } from "./outline.ts";

/** Stands where a place's id would, for the decks that serve every group. */
export const WHOLE_BOT = "*";

const ShelvedSchema = v.object({
  /** The file's name without its extension. Its `nameKey` is the id of its other records. */
  name: v.string(),
  title: v.string(),
  bytes: v.number(),
  entries: v.number(),
  /** The names that listings show, one to a line. A draw searches these texts without splitting them. */
  listed: v.string(),
  /** The `nameKey` of each name that can be drawn, with a line break on either side. */
  keys: v.string(),
  /** The names that its entries draw from other files. */
  imports: v.array(v.string()),
});

export type Shelved = v.InferOutput<typeof ShelvedSchema>;

function placeOf([shelf]: readonly [string, ...string[]]): Placement {
  return shelf === WHOLE_BOT ? {} : { channel: shelf };
}

/** The files of one place, in the order in which they were added. */
export const shelves = defineRecord<Shelved[], [shelf: string]>({
  kind: "deck-shelf",
  format: 1,
  schema: v.array(ShelvedSchema),
  place: placeOf,
});

export const outlines = defineRecord({
  kind: "deck",
  format: 1,
  schema: OutlineSchema,
  place: (ids: [shelf: string, file: string]): Placement => placeOf(ids),
});

export const pages = defineRecord({
  kind: "deck-page",
  format: 1,
  schema: PageSchema,
  place: (ids: [shelf: string, file: string, page: string]): Placement => placeOf(ids),
});

/** What must be read before a name can be looked up in a place. */
export function shelfSlots(place: string): Slot<Shelved[]>[] {
  return [shelves.at(place), shelves.at(WHOLE_BOT)];
}
