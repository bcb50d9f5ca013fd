import { isSuccess, type Level } from "./judge.ts";

/** The Fighting and Firearms specialisations. The best of them breaks a tie in the combat order. */
// biome-ignore format: a list reads best in rows
export const COMBAT_SKILLS: readonly string[] = [
  "斗殴", "斧", "绞索", "剑", "矛", "链锯", "连枷", "鞭",
  "手枪", "步枪/霰弹枪", "冲锋枪", "弓", "机枪", "重武器", "火焰喷射器",
];

/** MOV for the chase, after the speed roll. */
export function movAfter(mov: number, level: Level): number {
  if (!isSuccess(level)) return Math.max(0, mov - 1);
  return level === "success" || level === "hard" ? mov : mov + 1;
}

export function movementActions(mov: number, slowest: number): number {
  return 1 + mov - slowest;
}
