import { fold } from "../../../text/fold.ts";
import { COMBAT_SKILLS, DODGE } from "./combat.ts";
import { judgeTask, numberNeeded, type Task } from "./difficulty.ts";
import type { HouseRule } from "./house-rule.ts";
import { isSuccess, type Level } from "./judge.ts";

export const LUCK = "幸运";
const SAN = "理智";

/** A failed check, and what has been tried since. */
export interface Failure extends Task {
  /** The game's own name for the skill, or the name that was typed. */
  readonly name: string;
  readonly rule: HouseRule;
  /** The roll, less any Luck spent on it. */
  readonly roll: number;
  readonly fumbled: boolean;
  readonly tried?: "push" | "luck" | undefined;
}

/** Why a failure must stand. */
export type Bar = "fumble" | "pushed" | "spent" | "luckOrSanity" | "combat" | "outOfReach";

/** Pushing and spending Luck are Call of Cthulhu's. */
export function hasSecondChances(rule: HouseRule): boolean {
  return rule !== "DG" && rule !== "BRP";
}

function barToEither({ fumbled, tried, name, difficulty }: Failure): Bar | undefined {
  if (tried === "push") return "pushed";
  if (fumbled) return "fumble";
  if (difficulty === "impossible") return "outOfReach";
  return name === LUCK || name === SAN ? "luckOrSanity" : undefined;
}

function isCombat(name: string): boolean {
  return name === DODGE || COMBAT_SKILLS.includes(name) || /^(?:格斗|射击|fighting|firearms)/.test(fold(name));
}

export function barToPush(failure: Failure): Bar | undefined {
  return barToEither(failure) ?? (isCombat(failure.name) ? "combat" : failure.tried && "spent");
}

/** Luck buys no critical, and cannot take a roll below 1. */
export function barToLuck(failure: Failure): Bar | undefined {
  const reachable = failure.difficulty !== "criticalOnly" && numberNeeded(failure, failure.rule) >= 1;
  return barToEither(failure) ?? (reachable ? undefined : "outOfReach");
}

export function missedBy(failure: Failure): number {
  return failure.roll - numberNeeded(failure, failure.rule);
}

/** The level once Luck has lowered the roll to `roll`. It goes by the numbers alone, so it is never a critical. */
export function levelBought(roll: number, failure: Failure): Level {
  const { value, rule } = failure;
  if (roll > numberNeeded(failure, rule)) return "failure";
  const level = judgeTask(roll, failure, rule);
  if (isSuccess(level) && level !== "critical") return level;
  return roll <= value / 5 ? "extreme" : roll <= value / 2 ? "hard" : "success";
}
