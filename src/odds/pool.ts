import { keptCount } from "../dice/pool-size.ts";
import type { Pool } from "../dice/syntax.ts";
import { arrayCost, type Cost, loopsCost, passCost, repeatedSumCost, sumCost, timesCost, totalCost } from "./cost.ts";
import { type Chain, extraDiceToFollow } from "./extra-dice.ts";
import { chanceOfRuns, type Die, dieOf, runsOf, scoreDie, seriesOf, spreadOf } from "./faces.ts";
import { keepBest, keepBestCost, mostRanks, ranksOf } from "./keep.ts";
import { explodesOnlyOnBest, keepExplodingBest, keepExplodingBestCost } from "./keep-exploding-best.ts";
import { type Leaf, type LeafPlan, nothingLeft } from "./leaf.ts";
import { addsDice, chainBounds, poolReach, scoreBounds } from "./pool-reach.ts";
import { between, extentOf, OPEN, type Reach, type Span } from "./reach.ts";
import { selectExploding, selectExplodingCost } from "./select-exploding.ts";
import {
  addLoops,
  addShifted,
  blank,
  eitherOf,
  repeatedSum,
  type Series,
  single,
  sumOf,
  trim,
  type Window,
  widthOf,
} from "./series.ts";
import { uniformSum } from "./uniform-sum.ts";

interface Work {
  readonly cost: Cost;
  run(): Series;
}

/** A pool, with what every way of working it out needs to know. */
interface Setting {
  readonly pool: Pool;
  readonly die: Die;
  readonly extent: Span;
  readonly explosions: Chain;
  readonly tolerance: number;
}

export function poolLeaf(written: Pool): Leaf {
  const die = dieOf(written);
  const pool = selectsAll(written, die) ? { ...written, select: undefined } : written;
  const { count, reroll } = pool;
  const reach = poolReach(pool, die);
  const explosions = { count, first: chanceOfRuns(die.first.explodes), again: chanceOfRuns(die.added.explodes) };
  const rerolls = { count, first: die.rerolled, again: reroll?.once ? 0 : die.rerolled };
  return {
    reach,
    chains: [rerolls, explosions].filter((chain) => chain.first > 0),
    plan: (tolerance: number): LeafPlan => planPool({ pool, die, extent: extentOf(reach), explosions, tolerance }),
  };
}

function selectsAll(pool: Pool, die: Die): boolean {
  if (addsDice(pool, die)) return pool.select?.action === "drop" && pool.select.count === 0;
  return keptCount(pool) === pool.count;
}

function planPool(setting: Setting): LeafPlan {
  const { pool, die, extent, explosions, tolerance } = setting;
  if (extent.low === extent.high) {
    return { window: extent, cost: arrayCost(1), run: () => single(extent.low, 1), rest: nothingLeft };
  }
  const ranked = pool.select !== undefined || (pool.success !== undefined && pool.explode?.style === "compound");
  if (ranked && !addsDice(pool, die)) return planRanked(setting);
  const depth = extraDiceToFollow(explosions, tolerance);
  const scored = scoreDie(pool, die);
  const scores = spreadOf(runsOf(scored));
  const loop = spreadOf(scored.added.explodes);
  // Where the total is bounded, no die adds to it without end, and this holds every total along the way.
  const bounded = pool.select?.action === "keep" ? pool.select.count : 2 * pool.count;
  const room = {
    low: Math.min(0, scores.low) * (extent.low === -OPEN ? pool.count + depth : bounded),
    high: Math.max(0, scores.high) * (extent.high === OPEN ? pool.count + Math.max(depth, pool.count) : bounded),
  };
  return {
    ...(pool.select === undefined ? sumWork(setting, scored, room) : selectWork(setting, pool.select, room, depth)),
    window: overlap(room, extent),
    rest: (listed: Window): Reach => openEnds(extent, listed, scores.low >= 0 ? room.high + 1 : listed.low),
    period: pool.select === undefined && widthOf(loop) === 1 ? loop.low : undefined,
  };
}

function overlap(a: Window, b: Window): Window {
  return { low: Math.max(a.low, b.low), high: Math.min(a.high, b.high) };
}

/** What an open-ended pool leaves out. Every total below `firstMissed` has been listed in full. */
function openEnds(extent: Span, listed: Window, firstMissed: number): Reach {
  if (extent.low === -OPEN) return between(-OPEN, extent.high === OPEN ? OPEN : listed.high, extent.limit);
  return extent.high === OPEN ? between(firstMissed, OPEN, extent.limit) : [];
}

/** Every die counts, so the total is a sum of like base dice. */
function sumWork(setting: Setting, scored: Die, room: Window): Work {
  const { count } = setting.pool;
  const [only, ...others] = runsOf(scored);
  if (only !== undefined && others.length === 0) {
    const cost = timesCost(2, passCost(count * (widthOf(only) - 1) + 1));
    return { cost, run: () => uniformSum(count, only.low, widthOf(only)) };
  }
  const chain = chainWork(setting, scored);
  const width = widthOf(overlap(room, chain.window));
  return {
    cost: totalCost(chain.cost, repeatedSumCost(width, count, widthOf(room))),
    run: () => repeatedSum(chain.run(), count, room),
  };
}

function selectWork({ pool, die }: Setting, select: NonNullable<Pool["select"]>, window: Window, depth: number): Work {
  const exploding = { pool, select, die, window, depth };
  if (explodesOnlyOnBest(exploding))
    return { cost: keepExplodingBestCost(exploding), run: () => keepExplodingBest(exploding) };
  return { cost: selectExplodingCost(exploding), run: () => selectExploding(exploding) };
}

/** One base die, summed with every die that it adds. */
function chainWork({ explosions, tolerance }: Setting, die: Die): Work & { readonly window: Window } {
  const bounds = chainBounds(die);
  const faces = spreadOf(runsOf(die));
  if (explosions.first === 0) {
    return { window: bounds, cost: arrayCost(widthOf(bounds)), run: () => seriesOf(die.first.stops) };
  }
  const depth = extraDiceToFollow({ ...explosions, count: 1 }, tolerance / explosions.count);
  const room = {
    low: Math.min(0, faces.low) * (bounds.low === -OPEN ? depth + 1 : 2),
    high: Math.max(0, faces.high) * (bounds.high === OPEN ? depth + 1 : 2),
  };
  const width = widthOf(room);
  const loop = spreadOf(die.added.explodes);
  return {
    window: overlap(room, bounds),
    cost: totalCost(
      timesCost(2, arrayCost(width)),
      loopsCost(width, widthOf(loop), loop.low < 0 ? depth : 0),
      sumCost(width, widthOf(spreadOf(die.first.explodes)), width),
    ),
    run(): Series {
      const added = blank(room);
      addShifted(added, seriesOf(die.added.stops), 0, 1);
      addLoops(added, seriesOf(die.added.explodes), depth);
      return trim(eitherOf(seriesOf(die.first.stops), sumOf(added, seriesOf(die.first.explodes), room)));
    },
  };
}

/** A fixed number of dice, whose finished values are ranked and scored. */
function planRanked(setting: Setting): LeafPlan {
  const { pool, die, extent, explosions, tolerance } = setting;
  const chain = chainWork(setting, die);
  const values = chain.window;
  const kept = keptCount(pool);
  const scores = scoreBounds(pool, [values]);
  const counts = pool.success !== undefined;
  const cutOff = !counts && extent.high === OPEN && values.low >= 0;
  const high = cutOff ? pool.sides * (pool.count + extraDiceToFollow(explosions, tolerance)) : kept * scores.high;
  const room = { low: Math.min(0, kept * scores.low), high: Math.max(0, high) };
  const cost =
    kept === pool.count
      ? repeatedSumCost(widthOf(scores), kept, widthOf(room))
      : keepBestCost(mostRanks(pool, values), scores, pool.count, kept, widthOf(room));
  const unseen = (value: number | undefined): boolean =>
    value !== undefined && explosions.first > 0 && Math.abs(value) + pool.sides >= Math.max(values.high, -values.low);
  return {
    window: overlap(room, extent),
    cost: totalCost(chain.cost, timesCost(3, arrayCost(widthOf(values))), cost),
    run(): Series {
      const ranks = ranksOf(pool, chain.run());
      if (kept < pool.count) return keepBest(ranks, pool.count, kept, room);
      return repeatedSum(seriesOf(ranks.map(({ score, chance }) => ({ low: score, high: score, chance }))), kept, room);
    },
    rest(listed: Window): Reach {
      if (unseen(pool.success?.value) || unseen(pool.failure?.value)) return between(extent.low, extent.high);
      return openEnds(extent, listed, cutOff ? Math.min(values.high, room.high) + 1 : listed.low);
    },
  };
}
