import * as v from "valibot";
import type { CardData } from "../../cards/card.ts";
import { DAY_MS } from "../durations.ts";
import { defineRecord, type Placement, storedMap } from "./record.ts";

export const DELETED_CARD_DAYS = 7;
const DELETED_CARD_LIFE_MS = DELETED_CARD_DAYS * DAY_MS;

function isValueList(input: unknown): boolean {
  return Array.isArray(input) && input.every((entry) => typeof entry?.[0] === "string" && typeof entry[1] === "number");
}

/** As `storedMap(v.number())`, without a schema run for each of what may be a thousand values. */
const StoredValues = v.pipe(
  v.custom<[string, number][]>(isValueList),
  v.transform((entries): ReadonlyMap<string, number> => new Map(entries)),
);

const AttackSchema = v.object({
  bonus: v.optional(v.number()),
  lethality: v.optional(v.number()),
  spell: v.optional(v.boolean()),
  ability: v.optional(v.string()),
});

export const CardSchema: v.GenericSchema<unknown, CardData> = v.object({
  name: v.string(),
  named: v.boolean(),
  // Any game and rule can be read, so that a card outlasts its game's removal from the catalogue.
  game: v.string(),
  rule: v.optional(v.string()),
  values: StoredValues,
  proficiencies: storedMap(v.picklist([0.5, 1, 2])),
  rolls: storedMap(v.string()),
  attacks: v.optional(storedMap(AttackSchema)),
  buffs: v.optional(storedMap(v.string())),
  notes: v.optional(storedMap(v.string())),
  marks: v.array(v.string()),
  casting: v.optional(v.string()),
  sanityDay: v.optional(v.object({ start: v.number(), lost: v.number() })),
  majorWound: v.optional(v.boolean()),
  deathSaves: v.optional(v.object({ successes: v.number(), failures: v.number() })),
});

/** The card that was in use where a change made this one. */
const DisplacedSchema = v.object({ channel: v.string(), id: v.string(), loaned: v.optional(v.boolean()) });

const StepSchema = v.object({
  /** Empty once that person is forgotten, and in a step that joins several. */
  by: v.string(),
  at: v.number(),
  /** It was not the owner who made the change. */
  guest: v.optional(v.boolean()),
  /** How many changes it stands for, if more than one. */
  joins: v.optional(v.number()),
  /** What takes it back: see `card-patch.ts`. Absent if the change made the card. */
  patch: v.optional(v.string()),
  displaced: v.optional(DisplacedSchema),
});

/** One change in a card's history. */
export type Step = v.InferOutput<typeof StepSchema>;

const CardRecordSchema = v.object({
  id: v.string(),
  /** The identity that made it. */
  owner: v.string(),
  createdAt: v.number(),
  /** When it was last changed or chosen. */
  usedAt: v.number(),
  card: CardSchema,
  /** A deleted card stays a while, so that it can be restored. */
  deletedAt: v.optional(v.number()),
  /** Oldest first. Read it with `stepsOf`. */
  history: v.optional(v.array(StepSchema)),
  /** The names of the people in `history`, by id. The stores know this field and `by`, to forget a person. */
  authors: v.optional(v.record(v.string(), v.string())),
  /** The one change that version 0.1.0 kept. It moves to `history` when the card next changes. */
  undo: v.optional(
    v.object({
      by: v.string(),
      /** Absent if the change made the card. */
      before: v.optional(CardSchema),
      displaced: v.optional(DisplacedSchema),
      /** The marks that the change left. Any beyond these were earned by rolls since, and survive an undo. */
      marks: v.array(v.string()),
    }),
  ),
});

export type CardRecord = v.InferOutput<typeof CardRecordSchema>;

export const cards = defineRecord({
  kind: "card",
  format: 1,
  schema: CardRecordSchema,
  place: (_ids: [id: string], { owner, deletedAt }: CardRecord): Placement => ({
    owner,
    expiresAt: deletedAt === undefined ? undefined : deletedAt + DELETED_CARD_LIFE_MS,
  }),
});
