import * as v from "valibot";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { defineRecord, type Placement, type Slot } from "../../core/records/record.ts";
import { nameKey } from "../../text/fold.ts";

/** For each place, and for each person. */
export const MOST_ALIASES = 50;
export const LONGEST_ALIAS_NAME = 20;
export const LONGEST_ALIAS_COMMAND = 300;

const AliasSchema = v.object({
  /** The name is kept as it was typed. The record's key holds its `nameKey`. */
  name: v.string(),
  /** The command is kept with its leading dot. */
  command: v.string(),
  /** The id of whoever saved it. */
  by: v.string(),
});

export type Alias = v.InferOutput<typeof AliasSchema>;

export const sharedAliases = defineRecord({
  kind: "alias",
  format: 1,
  schema: AliasSchema,
  place: ([channel]: [place: string, name: string], { by }: Alias): Placement => ({ channel, owner: by }),
});

export const ownAliases = defineRecord({
  kind: "own-alias",
  format: 1,
  schema: AliasSchema,
  place: ([owner]: [user: string, name: string]): Placement => ({ owner }),
});

export function aliasReads({ from, place }: Origin): Reads {
  return { ranges: [ownAliases.under(from.id), sharedAliases.under(place)] };
}

export function aliasSlot({ from, place }: Origin, own: boolean, name: string): Slot<Alias> {
  return own ? ownAliases.at(from.id, nameKey(name)) : sharedAliases.at(place, nameKey(name));
}

export function aliasesOf({ records, from, place }: Context, own: boolean): Alias[] {
  return records.list(own ? ownAliases.under(from.id) : sharedAliases.under(place)).map(({ value }) => value);
}

/** The caller's own come first, so that nobody else can change what their alias does. */
export function usableAliases(context: Context): Alias[] {
  return [...aliasesOf(context, true), ...aliasesOf(context, false)];
}
