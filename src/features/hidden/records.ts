import * as v from "valibot";
import { CHECK_LEVELS } from "../../core/command.ts";
import { DAY_MS } from "../../core/durations.ts";
import { cards } from "../../core/records/card.ts";
import { defineRecord, type Placement, type Slot } from "../../core/records/record.ts";

export const SECRET_LIFE_DAYS = 30;

/** One person keeps this many, over all channels. */
export const MOST_SECRETS = 200;

const SECRET_LIFE_MS = SECRET_LIFE_DAYS * DAY_MS;

const MadeSchema = v.object({
  level: v.picklist(CHECK_LEVELS),
  skill: v.optional(v.string()),
  roll: v.optional(v.number()),
  target: v.optional(v.number()),
  faces: v.optional(v.array(v.tuple([v.number(), v.number()]))),
  /** Whose check it was, if not the roller's. The stores empty `by` when that person is forgotten. */
  player: v.optional(v.object({ by: v.string(), name: v.string() })),
});

export type StoredCheck = v.InferOutput<typeof MadeSchema>;

const SecretSchema = v.object({
  number: v.number(),
  owner: v.string(),
  at: v.number(),
  salt: v.string(),
  /** The sealed text. */
  result: v.string(),
  revealed: v.boolean(),
  /** What the roll adds to the log's statistics and to a card, once it is revealed. */
  faces: v.array(v.tuple([v.number(), v.number()])),
  checks: v.array(v.picklist(CHECK_LEVELS)),
  made: v.optional(v.array(MadeSchema)),
  cardId: v.optional(v.string()),
  marks: v.array(v.string()),
  /** The marks of a check for several players. */
  markedCards: v.optional(v.array(v.object({ cardId: v.string(), skills: v.array(v.string()) }))),
});

export type Secret = v.InferOutput<typeof SecretSchema>;

const cardLinks = (id: string | undefined): Slot<unknown>[] => (id === undefined ? [] : [cards.at(id)]);

export const secrets = defineRecord({
  kind: "secret",
  format: 1,
  schema: SecretSchema,
  place: ([channel]: [channel: string, number: string], { owner, at }: Secret): Placement => ({
    channel,
    owner,
    expiresAt: at + SECRET_LIFE_MS,
  }),
  links: ({ cardId }: Secret): Slot<unknown>[] => cardLinks(cardId),
});

/** The number of the channel's latest hidden roll. */
export const secretCounts = defineRecord({
  kind: "secret-count",
  format: 1,
  schema: v.number(),
  place: ([channel]: [channel: string]): Placement => ({ channel }),
});

const LatestSchema = v.object({ number: v.number(), at: v.number(), cardId: v.optional(v.string()) });

type Latest = v.InferOutput<typeof LatestSchema>;

/** The hidden roll that a bare `.reveal` means. */
export const latestSecrets = defineRecord({
  kind: "latest-secret",
  format: 1,
  schema: LatestSchema,
  place: ([channel, owner]: [channel: string, user: string], { at }: Latest): Placement => ({
    channel,
    owner,
    expiresAt: at + SECRET_LIFE_MS,
  }),
  links: ({ number, cardId }: Latest, [channel]: [string, string]): Slot<unknown>[] => [
    secrets.at(channel, String(number)),
    ...cardLinks(cardId),
  ],
});
