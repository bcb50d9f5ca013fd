import * as v from "valibot";

/** A piece of an entry. A number stands for that piece of the entry's prose, which lies in a page. */
export type Part =
  | string
  | number
  /** A group of the same file by its position, or by its name one of any file. */
  | { readonly draw: number | string; readonly putBack: boolean }
  | { readonly dice: readonly Part[] }
  | { readonly who: "player" | "bot" };

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const PartSchema: v.GenericSchema<unknown, Part> = v.union([
  v.string(),
  Count,
  v.object({ draw: v.union([Count, v.string()]), putBack: v.boolean() }),
  v.object({ dice: v.array(v.lazy(() => PartSchema)) }),
  v.object({ who: v.picklist(["player", "bot"]) }),
]);

const GroupSchema = v.object({
  /** Entries are numbered through the whole file, and this is the number of the group's first. */
  first: Count,
  /** Neighbouring entries that differ only in their prose: how many, the weight of each, and their shape. */
  runs: v.array(v.tuple([Count, Count, Count])),
});

/**
 * All of a file that decides a draw: weights, references and dice. The prose is left to pages, so a draw of any depth
 * is made first and then reads just the pages that it landed on, in one round trip.
 */
export const OutlineSchema = v.object({
  about: v.object({ author: v.string(), version: v.string(), licence: v.string(), description: v.string() }),
  /** The names that can be drawn, each with its group's position. */
  names: v.array(v.tuple([v.string(), Count])),
  groups: v.array(GroupSchema),
  shapes: v.array(v.array(PartSchema)),
  /** The number of the first entry in each page. */
  pages: v.array(Count),
});

/** The pieces of prose of each entry. Most have one, which is stored bare. */
export const PageSchema = v.array(v.union([v.string(), v.array(v.string())]));

export type Outline = v.InferOutput<typeof OutlineSchema>;
export type Group = v.InferOutput<typeof GroupSchema>;
export type Page = v.InferOutput<typeof PageSchema>;
