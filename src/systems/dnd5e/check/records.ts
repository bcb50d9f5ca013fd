import * as v from "valibot";
import { DAY_MS } from "../../../core/durations.ts";
import { defineRecord, type Placement } from "../../../core/records/record.ts";

const LUCK_LIFE_MS = 7 * DAY_MS;

const LuckSchema = v.object({
  /** When it last changed. */
  at: v.number(),
  /** Failed rolls in a row against a DC or AC, counted while karmic dice are on. */
  streak: v.number(),
  /** The last failed check, until it is rerolled. */
  failed: v.optional(
    v.object({
      /** What followed the command's word. */
      text: v.string(),
      at: v.number(),
      cardId: v.optional(v.string()),
    }),
  ),
});

/** What one person's d20 rolls in one channel leave behind. */
export type Luck = v.InferOutput<typeof LuckSchema>;

export const lucks = defineRecord({
  kind: "d20-luck",
  format: 1,
  schema: LuckSchema,
  place: ([channel, owner]: [channel: string, user: string], { at }: Luck): Placement => ({
    channel,
    owner,
    expiresAt: at + LUCK_LIFE_MS,
  }),
});
