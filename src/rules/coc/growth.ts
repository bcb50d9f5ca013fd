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
