import type { Dice } from "../../../dice/dice.ts";
import type { Difficulty } from "./difficulty.ts";
import type { HouseRule } from "./house-rule.ts";
import { isSuccess, type Level } from "./judge.ts";

/** The skills that only the story raises. */
export const NEVER_MARKED: readonly string[] = ["克苏鲁神话", "信用评级", "非自然知识"];

export interface Attempt {
  readonly level: Level;
  readonly difficulty: Difficulty;
  readonly bonusDice: number;
  readonly rule: HouseRule;
}

/** Investigators learn from unaided success, and agents from failure. Nobody learns from a foregone result. */
export function earnsMark({ level, difficulty, bonusDice, rule }: Attempt): boolean {
  if (difficulty === "certain" || difficulty === "impossible") return false;
  return rule === "DG" ? !isSuccess(level) : isSuccess(level) && bonusDice <= 0;
}

/** Neither is a skill, but each is improved by a roll of the same kind. */
export const IMPROVABLE_CHARACTERISTICS: readonly string[] = ["教育", "幸运"];

export const MASTERY = 90;

const HIGHEST_CAPPED = 99;

/** How a value grows: as an investigator's skill, as their EDU or Luck, or as an agent's skill. */
export type Method = "skill" | "characteristic" | "agent";

export interface Development {
  readonly before: number;
  readonly after: number;
  /** The d100. An agent rolls none. */
  readonly test: number | undefined;
  /** Undefined if the test gave no gain. */
  readonly gain: { readonly sides: number; readonly face: number } | undefined;
}

/** Only an investigator's skill may pass 99. A value that is already higher is never lowered. */
export function develop(dice: Dice, before: number, method: Method): Development {
  const test = method === "agent" ? undefined : dice.roll(100);
  const gains = test === undefined || test > before || (method === "skill" && test > 95);
  if (!gains) return { before, after: before, test, gain: undefined };
  const sides = method === "agent" ? 4 : 10;
  const face = dice.roll(sides);
  const after = method === "skill" ? before + face : Math.max(before, Math.min(HIGHEST_CAPPED, before + face));
  return { before, after, test, gain: { sides, face } };
}

/** Bringing a skill to 90 is worth 2d6 SAN to an investigator. */
export function reachesMastery({ before, after }: Development, method: Method): boolean {
  return method === "skill" && before < MASTERY && after >= MASTERY;
}
