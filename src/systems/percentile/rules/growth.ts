import type { Dice } from "../../../dice/dice.ts";
import { evaluate } from "../../../dice/evaluate.ts";
import type { Notation } from "../../../dice/syntax.ts";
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

/** Gains that take the place of the usual die. */
export interface Gains {
  readonly onFail: Notation | undefined;
  readonly onPass: Notation;
}

export interface Development {
  readonly before: number;
  readonly after: number;
  /** The d100. An agent rolls none. */
  readonly test: number | undefined;
  /** Undefined if the test gave no gain. */
  readonly gain: { readonly notation: string; readonly amount: number } | undefined;
}

function rollGain(dice: Dice, passes: boolean, method: Method, gains: Gains | undefined): Development["gain"] {
  const notation = passes ? gains?.onPass : gains?.onFail;
  if (notation) return { notation: notation.source.toUpperCase(), amount: Math.max(0, evaluate(notation, dice).total) };
  const sides = method === "agent" ? 4 : 10;
  return passes ? { notation: `1D${sides}`, amount: dice.roll(sides) } : undefined;
}

/** Only an investigator's skill may pass 99. A value that is already higher is never lowered. */
export function develop(dice: Dice, before: number, method: Method, gains?: Gains): Development {
  const test = method === "agent" ? undefined : dice.roll(100);
  const passes = test === undefined || test > before || (method === "skill" && test > 95);
  const gain = rollGain(dice, passes, method, gains);
  const full = before + (gain?.amount ?? 0);
  return { before, after: method === "skill" ? full : Math.max(before, Math.min(HIGHEST_CAPPED, full)), test, gain };
}

/** Bringing a skill to 90 is worth 2d6 SAN to an investigator. */
export function reachesMastery({ before, after }: Development, method: Method): boolean {
  return method === "skill" && before < MASTERY && after >= MASTERY;
}
