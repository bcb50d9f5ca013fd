import { clamp } from "es-toolkit/math";

const HIGHEST_SANITY = 99;

export function hitPoints(con: number, siz: number): number {
  return Math.floor((con + siz) / 10);
}

export function magicPoints(pow: number): number {
  return Math.floor(pow / 5);
}

export function maximumSanity(mythos: number): number {
  return Math.max(0, HIGHEST_SANITY - mythos);
}

export function dodge(dex: number): number {
  return Math.floor(dex / 2);
}

/** MOV. Each decade from the forties to the eighties takes one off. */
export function moveRate(str: number, dex: number, siz: number, age = 0): number {
  const unaged = str < siz && dex < siz ? 7 : str > siz && dex > siz ? 9 : 8;
  return unaged - clamp(Math.floor(age / 10) - 3, 0, 5);
}

/** The highest STR + SIZ of each Build from -2 to 2. */
const BUILD_STEPS = [64, 84, 124, 164, 204];

export function build(str: number, siz: number): number {
  const step = BUILD_STEPS.findIndex((highest) => str + siz <= highest);
  return step >= 0 ? step - 2 : 2 + Math.ceil((str + siz - 204) / 80);
}

/** The damage bonus that goes with a Build, as notation. */
export function damageBonusOfBuild(rank: number): string {
  if (rank <= 0) return String(rank);
  return rank === 1 ? "1d4" : `${rank - 1}d6`;
}

/** What one blow does beyond the hit points that it takes. */
export function woundOf(damage: number, maximum: number): "minor" | "major" | "fatal" {
  if (damage > maximum) return "fatal";
  return damage > 0 && damage >= Math.ceil(maximum / 2) ? "major" : "minor";
}
