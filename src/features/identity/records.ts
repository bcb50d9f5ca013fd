import * as v from "valibot";
import { accounts } from "../../core/records/account.ts";
import { defineRecord, PersonSchema, type Placement, type RecordKind, type Slot } from "../../core/records/record.ts";

const PendingSchema = v.object({
  other: PersonSchema,
  /** All of the other's identities when the code was entered, the other first. */
  identities: v.array(v.string()),
  /** This side asked for the code, so its private chat is known to work. */
  issued: v.boolean(),
  step: v.picklist(["new", "warned", "confirmed"]),
  expiresAt: v.number(),
});

export type Pending = v.InferOutput<typeof PendingSchema>;

const LinkingSchema = v.object({
  code: v.optional(v.string()),
  pending: v.optional(PendingSchema),
  /** The codes tried before `expiresAt`. */
  attempts: v.number(),
  expiresAt: v.number(),
});

export type Linking = v.InferOutput<typeof LinkingSchema>;

/** One identity's way through `.link`. */
export const linkings: RecordKind<Linking, [user: string]> = defineRecord({
  kind: "linking",
  format: 1,
  schema: LinkingSchema,
  place: ([owner]: [user: string], { expiresAt, pending }: Linking): Placement => ({
    owner,
    expiresAt: Math.max(expiresAt, pending?.expiresAt ?? 0),
  }),
  links: ({ code, pending }: Linking): Slot<unknown>[] => [
    ...(code === undefined ? [] : [linkCodes.at(code)]),
    ...(pending === undefined
      ? []
      : [linkings.at(pending.other.id), ...pending.identities.map((id) => accounts.at(id))]),
  ],
});

const CodeSchema = v.object({ issuer: PersonSchema, expiresAt: v.number() });

type Code = v.InferOutput<typeof CodeSchema>;

export const linkCodes: RecordKind<Code, [code: string]> = defineRecord({
  kind: "link-code",
  format: 1,
  schema: CodeSchema,
  place: (_ids: [code: string], { issuer, expiresAt }: Code): Placement => ({ owner: issuer.id, expiresAt }),
  links: ({ issuer }: Code): Slot<unknown>[] => [linkings.at(issuer.id), accounts.at(issuer.id)],
});

/** The time until which `.forget me confirm` counts. */
export const forgettings = defineRecord({
  kind: "forgetting",
  format: 1,
  schema: v.number(),
  place: ([owner]: [user: string], expiresAt: number): Placement => ({ owner, expiresAt }),
});
