import { clamp } from "es-toolkit/math";
import type { HouseRule } from "./house-rule.ts";

/** Worst first. Only BRP has a special success, and it has no hard, extreme or critical one. */
export const LEVELS = ["fumble", "failure", "success", "hard", "extreme", "special", "critical"] as const;

export type Level = (typeof LEVELS)[number];

/** A better level has a higher rank. */
export function rankOf(level: Level): number {
  return LEVELS.indexOf(level);
}

export function isSuccess(level: Level): boolean {
  return level !== "failure" && level !== "fumble";
}

/** The rules whose best and worst results are each one run of rolls. Delta Green's are the doubles. */
type RangedRule = Exclude<HouseRule, "DG">;

/** The highest roll that is a critical (under BRP, a special success); 0 if none is. */
export function lastCritical(target: number, rule: RangedRule): number {
  switch (rule) {
    case "C0":
      return 1;
    case "C1":
      return target < 50 ? 1 : 5;
    case "C2":
      return clamp(target, 1, 5);
    case "C3":
      return 5;
    case "C4":
      return Math.min(5, Math.floor(target / 10));
    case "C5":
      return Math.min(2, Math.floor(target / 5));
    case "BRP":
      return clamp(Math.floor(target / 5), 1, 95);
  }
}

/** The lowest roll that is a fumble. */
export function firstFumble(target: number, rule: RangedRule): number {
  switch (rule) {
    case "C0":
    case "C1":
      return target < 50 ? 96 : 100;
    case "C2":
      return clamp(target + 1, 96, 100);
    case "C3":
      return 96;
    case "C4":
      return Math.min(100, 96 + Math.floor(target / 10));
    case "C5":
      return target < 50 ? 96 : 99;
    case "BRP":
      return Math.min(100, 95 + Math.max(1, Math.ceil(target / 20)));
  }
}

function judgeDeltaGreen(roll: number, target: number): Level {
  const double = roll % 11 === 0;
  if (roll === 100) return "fumble";
  if (roll > target) return double ? "fumble" : "failure";
  return double || roll === 1 ? "critical" : "success";
}

/** The level of a d100 roll against a target of 0 or more. */
export function judge(roll: number, target: number, rule: HouseRule): Level {
  if (rule === "DG") return judgeDeltaGreen(roll, target);
  if (roll >= firstFumble(target, rule)) return "fumble";
  if (roll <= lastCritical(target, rule)) return rule === "BRP" ? "special" : "critical";
  if (roll > target) return "failure";
  if (rule === "BRP") return roll >= 96 ? "failure" : "success";
  if (roll <= target / 5) return "extreme";
  return roll <= target / 2 ? "hard" : "success";
}
