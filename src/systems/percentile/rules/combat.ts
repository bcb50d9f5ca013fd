import { isSuccess, type Level } from "./judge.ts";

export const FIGHTING_SKILLS: readonly string[] = ["斗殴", "斧", "绞索", "剑", "矛", "链锯", "连枷", "鞭"];

const FIREARMS_SKILLS = ["手枪", "步枪/霰弹枪", "冲锋枪", "弓", "机枪", "重武器", "火焰喷射器"];

/** The best of these breaks a tie in the combat order. */
export const COMBAT_SKILLS: readonly string[] = [...FIGHTING_SKILLS, ...FIREARMS_SKILLS];

export const DODGE = "闪避";

/** MOV for the chase, after the speed roll. */
export function movAfter(mov: number, level: Level): number {
  if (!isSuccess(level)) return Math.max(0, mov - 1);
  return level === "success" || level === "hard" ? mov : mov + 1;
}

export function movementActions(mov: number, slowest: number): number {
  return 1 + mov - slowest;
}
