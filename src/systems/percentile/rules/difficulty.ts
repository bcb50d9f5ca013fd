import type { HouseRule } from "./house-rule.ts";
import { firstFumble, isSuccess, judge, type Level, lastCritical } from "./judge.ts";

export const DIFFICULTIES = [
  "regular",
  "hard",
  "extreme",
  "criticalOnly",
  "unlessFumble",
  "certain",
  "impossible",
] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a roll is up against. */
export interface Task {
  /** The full skill, after every adjustment. */
  readonly value: number;
  readonly difficulty: Difficulty;
  /** An inhuman Delta Green stat: a success at or under it is critical. */
  readonly inhumanStat?: number | undefined;
}

/** The highest roll that passes. Where Delta Green's doubles decide there is no such roll, and it is the skill. */
export function numberNeeded({ value, difficulty }: Task, rule: HouseRule): number {
  switch (difficulty) {
    case "regular":
      return value;
    case "hard":
      return Math.floor(value / 2);
    case "extreme":
      return Math.floor(value / 5);
    case "criticalOnly":
      return rule === "DG" ? value : lastCritical(value, rule);
    case "unlessFumble":
      return rule === "DG" ? value : firstFumble(value, rule) - 1;
    case "certain":
      return 100;
    case "impossible":
      return 0;
  }
}

/** A roll that passes is graded against the full skill. One that misses fumbles by the number needed. */
export function judgeTask(roll: number, task: Task, rule: HouseRule): Level {
  const plain = judge(roll, task.value, rule);
  const graded = isSuccess(plain) && roll <= (task.inhumanStat ?? 0) ? "critical" : plain;
  const againstNeeded = judge(roll, numberNeeded(task, rule), rule);
  const passed = isSuccess(graded) ? graded : "success";
  const missed = againstNeeded === "fumble" ? "fumble" : "failure";
  switch (task.difficulty) {
    case "criticalOnly":
      return graded === "critical" || graded === "special" ? graded : missed;
    case "unlessFumble":
      return graded === "fumble" ? graded : passed;
    case "certain":
      return passed;
    case "impossible":
      return missed;
    default:
      return isSuccess(againstNeeded) ? passed : missed;
  }
}
