import * as v from "valibot";
import { defineRecord, PersonSchema, type Placement, type RecordKind } from "./record.ts";

/** A person and a group can have the same id on QQ, so an id alone names neither. */
export const SUBJECT_KINDS = ["person", "group"] as const;

export type SubjectKind = (typeof SUBJECT_KINDS)[number];

/** Only a group can be silenced. Unlike a banned one, it keeps the bot as a member. */
export const STANDINGS = ["banned", "silenced", "trusted"] as const;

const StandingSchema = v.object({
  kind: v.picklist(SUBJECT_KINDS),
  id: v.string(),
  name: v.string(),
  standing: v.picklist(STANDINGS),
  reason: v.string(),
  since: v.number(),
});

export type Standing = v.InferOutput<typeof StandingSchema>;

/** What the operator has decided of a person or a place. Only a person's trust goes with their data, so no ban can be shed. */
export const standings: RecordKind<Standing, [kind: SubjectKind, id: string]> = defineRecord({
  kind: "standing",
  format: 1,
  schema: StandingSchema,
  place: ([kind, id]: [kind: SubjectKind, id: string], { standing }: Standing): Placement =>
    kind === "person" && standing === "trusted" ? { owner: id } : {},
});

/** The accounts that a place has named as other bots. */
export const botLists = defineRecord({
  kind: "botlist",
  format: 1,
  schema: v.array(PersonSchema),
  place: ([channel]: [place: string]): Placement => ({ channel }),
});
