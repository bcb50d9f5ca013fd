import { narrow } from "../../text/width.ts";

export const LESSONS = {
  coins: { expressions: ["10d2=1"], trials: 1000 },
  sums: { expressions: ["2d6", "3d6"], trials: 10_000 },
  expectation: { expressions: ["if(d20>=10,100,-50)"], trials: 10_000 },
  pi: { expressions: ["d100^2+d100^2<=10000"], trials: 100_000 },
  fallacy: { expressions: ["d2"], trials: 100_000 },
} as const;

export type Lesson = keyof typeof LESSONS;

export const LESSON_NAMES = Object.keys(LESSONS) as Lesson[];

function bare(expression: string): string {
  return narrow(expression).toLowerCase().replaceAll(" ", "");
}

/** Whether it asks if a random point of a square is inside the quarter circle, on a grid of any size. */
export function estimatesPi(expression: string): boolean {
  const [, side, limit, squared] = /^1?d(\d+)\^2\+1?d\1\^2<=?(\d+)(\^2)?$/.exec(bare(expression)) ?? [];
  return Number(side) ** (squared ? 1 : 2) === Number(limit);
}

/** How many coins it tosses, if it counts their heads. Otherwise 0. */
export function coinsIn(expression: string): number {
  return Number(/^(\d+)d2=1$/.exec(bare(expression))?.[1] ?? 0);
}

/** A coin's share of heads follows from its mean: heads is 1, and tails is 2, or 0 where the heads are counted. */
export function shareOfHeads(mean: number): number {
  return 1 - Math.abs(mean - 1);
}

export function isCoin(expression: string): boolean {
  return /^1?d2(?:=1)?$/.test(bare(expression));
}
