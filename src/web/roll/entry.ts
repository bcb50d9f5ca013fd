import * as v from "valibot";
import { parse } from "../../dice/parse.ts";
import { readTogether } from "../../dice/read-rolls.ts";
import type { Notation } from "../../dice/syntax.ts";

export const MARKS = ["dropped", "exploded", "rerolled", "success", "failure"] as const;
const LAST_INSTANT = 8.64e15;

const DrawnDieSchema = v.object({ sides: v.number(), label: v.string(), marks: v.array(v.picklist(MARKS)) });

const RoundSchema = v.object({
  /** The total of a comparison is that of its left side. */
  total: v.number(),
  /** Whether a comparison held. */
  held: v.optional(v.boolean()),
  dice: v.array(DrawnDieSchema),
  undrawn: v.number(),
});

/** A roll as the history keeps it: its results, not its inputs, so no later version can read it differently. */
export const EntrySchema = v.object({
  id: v.string(),
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_INSTANT)),
  expression: v.string(),
  reason: v.string(),
  hidden: v.boolean(),
  rounds: v.array(RoundSchema),
  working: v.object({ en: v.string(), "zh-CN": v.string() }),
  /** What may not have been read as meant. Most rolls have none. */
  warnings: v.optional(v.object({ en: v.array(v.string()), "zh-CN": v.array(v.string()) })),
});

export type HistoryEntry = v.InferOutput<typeof EntrySchema>;
export type Round = v.InferOutput<typeof RoundSchema>;
export type DrawnDie = v.InferOutput<typeof DrawnDieSchema>;

export interface Request {
  readonly notation: Notation;
  readonly reason: string;
}

/** As `.r` reads it, except that words alone are a slip: the page has no default die. */
export function readRequest(text: string): Request {
  const { notation, reason } = readTogether(text);
  return notation === undefined ? { notation: parse(text.trim()), reason: "" } : { notation, reason };
}
