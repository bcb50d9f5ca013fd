import { isSuccess, type Level } from "./judge.ts";

/** MOV for the chase, after the speed roll. */
export function movAfter(mov: number, level: Level): number {
  if (!isSuccess(level)) return Math.max(0, mov - 1);
  return level === "success" || level === "hard" ? mov : mov + 1;
}

export function movementActions(mov: number, slowest: number): number {
  return 1 + mov - slowest;
}
