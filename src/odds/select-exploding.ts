import { scoreOf } from "../dice/pool-size.ts";
import type { Pool } from "../dice/syntax.ts";
import { BYTES_PER_NUMBER, type Cost, loopsCost, STEPS } from "./cost.ts";
import { type Die, type Run, runsOf, scoreRuns, seriesOf, spreadOf, type Throw } from "./faces.ts";
import { scoreBounds } from "./pool-reach.ts";
import {
  addLoops,
  addShifted,
  addSums,
  blank,
  eitherOf,
  massOf,
  type Series,
  single,
  type Window,
  widthOf,
} from "./series.ts";

type Selection = NonNullable<Pool["select"]>;

export interface ExplodingPool {
  readonly pool: Pool;
  readonly select: Selection;
  readonly die: Die;
  readonly window: Window;
  /** How many extra dice to follow. */
  readonly depth: number;
}

/** What a throw adds to the total, by where it lies from the pivot. "Ahead" is towards the selected end. */
interface Moves {
  readonly ahead: Series;
  readonly level: Series;
  readonly behind: Series;
}

/** The moves of a throw while fewer dice than are selected have reached the pivot, and after that. */
interface Step {
  readonly filling: Moves;
  readonly full: Moves;
}

/** Totals so far, at `ahead * (selected + 1) + reached`: the dice ahead of the pivot, and those ahead or level. */
type Hands = (Series | undefined)[];

/**
 * Keeps or drops dice of a pool that explosions enlarge.
 *
 * The pivot is the value of the last die selected. For each pivot the dice are thrown one by one, and a roll counts
 * if fewer dice than are selected lie ahead of the pivot while enough lie ahead of it or level with it.
 */
export function selectExploding(exploding: ExplodingPool): Series {
  const { pool, select, die, window } = exploding;
  const selected = select.count;
  const total = blank(window);
  const values = spreadOf(runsOf(die));
  for (let pivot = values.low; pivot <= values.high; pivot++) {
    const hands = throwAll(exploding, pivot);
    for (let ahead = 0; ahead < selected; ahead++) {
      const hand = hands[ahead * (selected + 1) + selected];
      const level = select.action === "keep" ? (selected - ahead) * scoreOf(pool, pivot) : 0;
      if (hand !== undefined) addShifted(total, hand, level, 1);
    }
  }
  if (selected > pool.count) {
    // Too few dice for there to be a pivot: all of them lie ahead of one beyond the last value.
    for (const hand of throwAll(exploding, select.end === "high" ? values.low - 1 : values.high + 1)) {
      if (hand !== undefined) addShifted(total, hand, 0, 1);
    }
  }
  return total;
}

function throwAll(exploding: ExplodingPool, pivot: number): Hands {
  const { pool, select, die, window, depth } = exploding;
  const stepsOf = ({ stops, explodes }: Throw): Record<keyof Throw, Step> => ({
    stops: stepOf(exploding, stops, pivot),
    explodes: stepOf(exploding, explodes, pivot),
  });
  const first = stepsOf(die.first);
  const added = stepsOf(die.added);
  const fullLoop = eitherOf(added.explodes.full.behind, added.explodes.full.level);
  const selected = select.count;
  const move = (into: Hands, hand: Series, state: number, step: Step, loops: boolean): void => {
    const full = state % (selected + 1) === selected;
    const { ahead, level, behind } = full ? step.full : step.filling;
    const add = (target: number, scores: Series): void => {
      if (scores.chances.length === 0 || target >= selected * (selected + 1) || (loops && target === state)) return;
      into[target] ??= blank(window);
      addSums(into[target], hand, scores);
    };
    add(state + selected + (full ? 1 : 2), ahead);
    add(state + (full ? 0 : 1), level);
    add(state, behind);
  };
  let hands: Hands = [single(0, 1)];
  for (let thrown = 0; thrown < pool.count; thrown++) {
    const stopped: Hands = [];
    const exploded: Hands = [];
    for (let state = 0; state < selected * (selected + 1); state++) {
      const hand = hands[state];
      if (hand !== undefined) {
        move(stopped, hand, state, first.stops, false);
        move(exploded, hand, state, first.explodes, false);
      }
      // Moves never lead to an earlier state, so nothing more can arrive here except by looping.
      const waiting = exploded[state];
      if (waiting === undefined) continue;
      addLoops(waiting, state % (selected + 1) === selected ? fullLoop : added.explodes.filling.behind, depth);
      move(stopped, waiting, state, added.stops, false);
      move(exploded, waiting, state, added.explodes, true);
    }
    hands = stopped;
  }
  return hands;
}

function stepOf({ pool, select }: ExplodingPool, runs: readonly Run[], pivot: number): Step {
  const scoresWithin = (low: number, high: number): Series => {
    const within = runs.map((run) => ({ ...run, low: Math.max(low, run.low), high: Math.min(high, run.high) }));
    return seriesOf(
      scoreRuns(
        pool,
        within.filter((run) => run.low <= run.high),
      ),
    );
  };
  const above = scoresWithin(pivot + 1, Infinity);
  const below = scoresWithin(-Infinity, pivot - 1);
  const [ahead, behind] = select.end === "high" ? [above, below] : [below, above];
  const level = massOf(scoresWithin(pivot, pivot).chances);
  if (select.action === "keep") {
    const moves = { ahead, level: single(0, level), behind: single(0, massOf(behind.chances)) };
    return { filling: moves, full: moves };
  }
  // Once enough are dropped, any further die that reaches the pivot spares one that is level with it.
  const spared = scoreOf(pool, pivot);
  return {
    filling: { ahead: single(0, massOf(ahead.chances)), level: single(0, level), behind },
    full: { ahead: single(spared, massOf(ahead.chances)), level: single(spared, level), behind },
  };
}

export function selectExplodingCost({ pool, select, die, window, depth }: ExplodingPool): Cost {
  const width = widthOf(window);
  const pivots = widthOf(spreadOf(runsOf(die))) + (select.count > pool.count ? 1 : 0);
  const scores = widthOf(scoreBounds(pool, runsOf(die)));
  const loop = scoreBounds(pool, die.added.explodes);
  const loops =
    select.action === "keep" ? loopsCost(width / 2, 0, 0) : loopsCost(width, widthOf(loop), loop.low < 0 ? depth : 0);
  const states = (select.count * (select.count + 3)) / 2;
  const perState = (scores + 6) * (STEPS.call + width) + 2 * STEPS.array + loops.steps;
  const perPivot = pool.count * states * perState + 40 * STEPS.array + 4 * STEPS.visit * scores;
  // A throw's hands are released after the next throw, and are small and many, so they are soon collected.
  return { steps: pivots * perPivot, bytes: BYTES_PER_NUMBER * 8 * states * (width + 32) };
}
