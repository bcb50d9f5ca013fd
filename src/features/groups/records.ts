import * as v from "valibot";
import { DAY_MS } from "../../core/durations.ts";
import { defineRecord, PersonSchema, type Placement, type RecordKind } from "../../core/records/record.ts";

/** With `ask`, a request waits for the operator unless it comes from someone trusted. */
export const POLICIES = ["accept", "ask", "decline"] as const;

export type Policy = (typeof POLICIES)[number];

export const PoliciesSchema = v.object({ friends: v.picklist(POLICIES), invitations: v.picklist(POLICIES) });

export type Policies = v.InferOutput<typeof PoliciesSchema>;

/** Hidden rolls need a friendship, whereas a group spends the operator's plan. */
export const DEFAULT_POLICIES: Policies = { friends: "accept", invitations: "ask" };

export const policies = defineRecord({
  kind: "request-policies",
  format: 1,
  schema: PoliciesSchema,
  place: (_ids: []): Placement => ({}),
}).at();

const REQUEST_DAYS = 7;

const RequestSchema = v.object({
  /** The group, or for a friend request the private chat. */
  channel: v.string(),
  from: v.string(),
  comment: v.string(),
  ticket: v.string(),
  at: v.number(),
  /** It was answered in chat. It is kept, unlisted, so that an answer which did not arrive can be given again. */
  answered: v.optional(v.boolean()),
});

export type WaitingRequest = v.InferOutput<typeof RequestSchema>;

export const requests: RecordKind<WaitingRequest, [channel: string]> = defineRecord({
  kind: "request",
  format: 1,
  schema: RequestSchema,
  place: (_ids: [channel: string], { channel, from, at }: WaitingRequest): Placement => ({
    channel,
    owner: from,
    expiresAt: at + REQUEST_DAYS * DAY_MS,
  }),
});

/** A group that the bot has been added to, and so has greeted. */
export const memberships = defineRecord({
  kind: "membership",
  format: 1,
  schema: v.object({ channel: v.string(), present: v.boolean() }),
  place: ([channel]: [channel: string]): Placement => ({ channel }),
});

export const welcomes = defineRecord({
  kind: "welcome",
  format: 1,
  schema: v.object({ on: v.boolean(), text: v.optional(v.string()) }),
  place: ([channel]: [channel: string]): Placement => ({ channel }),
});

const LETTER_DAYS = 30;

const LetterSchema = v.object({
  number: v.number(),
  from: PersonSchema,
  /** Where it was written, which is where its answer goes. */
  channel: v.string(),
  locale: v.string(),
  text: v.string(),
  at: v.number(),
  answer: v.optional(v.string()),
});

/** A message sent with `.send`. */
export type Letter = v.InferOutput<typeof LetterSchema>;

export const letters: RecordKind<Letter, [number: string]> = defineRecord({
  kind: "letter",
  format: 1,
  schema: LetterSchema,
  place: (_ids: [number: string], { from, channel, at }: Letter): Placement => ({
    channel,
    owner: from.id,
    expiresAt: at + LETTER_DAYS * DAY_MS,
  }),
});

/** The number of the last letter, the day on which it was sent, and how many that day has had. */
export const letterCount = defineRecord({
  kind: "letter-count",
  format: 1,
  schema: v.object({ last: v.number(), day: v.number(), today: v.number() }),
  place: (_ids: []): Placement => ({}),
}).at();

/** When a person sent their letters of the last day. */
export const letterTimes = defineRecord({
  kind: "letter-times",
  format: 1,
  schema: v.array(v.number()),
  place: ([owner]: [person: string], times: number[]): Placement => ({
    owner,
    expiresAt: Math.max(...times) + DAY_MS,
  }),
});
