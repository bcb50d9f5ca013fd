import { type Cost, passCost, totalCost } from "./cost.ts";
import type { Chain } from "./extra-dice.ts";
import type { Reach } from "./reach.ts";
import { type Series, type Window, widthOf } from "./series.ts";

/** A group of dice, examined but not yet worked out. */
export interface Leaf {
  readonly reach: Reach;
  /** The rerolls, explosions and tens dice that it may call for. */
  readonly chains: readonly Chain[];
  /** How to work it out, leaving out a chance of less than `tolerance`. */
  plan(tolerance: number): LeafPlan;
}

export interface LeafPlan {
  /** Holds every value that `run` lists. */
  readonly window: Window;
  readonly cost: Cost;
  run(): Series;
  /** Where the outcomes that `run` left out can lie, given the bounds of those that it listed. */
  rest(listed: Window): Reach;
  /** If known, each outcome left out is a listed one plus a multiple of this. */
  readonly period?: number | undefined;
}

export function nothingLeft(): Reach {
  return [];
}

/** The cost of running the plan and listing its result. */
export function leafCost({ cost, window }: LeafPlan): Cost {
  return totalCost(cost, passCost(widthOf(window)));
}
