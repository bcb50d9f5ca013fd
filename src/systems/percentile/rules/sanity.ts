import { clamp } from "es-toolkit/math";
import type { Dice } from "../../../dice/dice.ts";
import { evaluate, type Rolled } from "../../../dice/evaluate.ts";
import type { Notation } from "../../../dice/syntax.ts";
import { isSuccess, type Level } from "./judge.ts";

/** This much lost at once risks temporary insanity. */
export const SHOCKING_LOSS = 5;

/** What one sight costs after a passed check, and after a failed one. */
export interface Horror {
  readonly success: Notation;
  readonly failure: Notation;
  /** The most that `failure` can roll. */
  readonly worst: number;
}

export interface Loss {
  readonly horror: Horror;
  /** Undefined after a fumble, which takes the worst without a roll. */
  readonly rolled: Rolled | undefined;
  /** The SAN that it costs, which is never negative. */
  readonly amount: number;
  /** Whether being used to the horror made it less than was rolled. */
  readonly capped: boolean;
}

export interface SanityDay {
  readonly start: number;
  readonly lost: number;
}

/** `alreadyLost` is what this kind of horror has cost before: in all it can take no more than its worst. */
export function rollLoss(dice: Dice, horror: Horror, level: Level, alreadyLost: number | undefined): Loss {
  const rolled = level === "fumble" ? undefined : evaluate(isSuccess(level) ? horror.success : horror.failure, dice);
  const full = Math.max(0, rolled?.total ?? horror.worst);
  const amount = alreadyLost === undefined ? full : clamp(horror.worst - alreadyLost, 0, full);
  return { horror, rolled, amount, capped: amount < full };
}

/** What makes a loss milder: it is halved, rounding down, and then capped. */
export interface Relief {
  readonly half: boolean;
  readonly cap: number | undefined;
}

export function relieved(loss: number, { half, cap }: Relief): number {
  return Math.min(half ? Math.floor(loss / 2) : loss, cap ?? loss);
}

/** The first loss on a card starts its first day. */
export function dayAfter(day: SanityDay | undefined, sanity: number, lost: number): SanityDay {
  return { start: day?.start ?? sanity, lost: (day?.lost ?? 0) + lost };
}

/** The loss within one day that brings indefinite insanity. */
export function dailyLimit(start: number): number {
  return Math.max(1, Math.floor(start / 5));
}
