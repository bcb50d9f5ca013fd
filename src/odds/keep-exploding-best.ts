import { scoreOf } from "../dice/pool-size.ts";
import type { Pool } from "../dice/syntax.ts";
import { arrayCost, type Cost, totalCost } from "./cost.ts";
import { chanceOfRuns, seriesOf, spreadOf } from "./faces.ts";
import { keepBest, keepBestCost, mostRanks, ranksOf } from "./keep.ts";
import { scoreBounds } from "./pool-reach.ts";
import type { ExplodingPool } from "./select-exploding.ts";
import { addShifted, blank, type Series, single, widthOf } from "./series.ts";

/**
 * Whether the pool is like `10d10!kh5`: only its best face explodes, and added dice are just like base dice.
 * It is then a fixed number of dice that stopped, behind some number of best faces, which is far cheaper to work out.
 */
export function explodesOnlyOnBest({ pool, select, die }: ExplodingPool): boolean {
  const explodes = spreadOf(die.first.explodes);
  const stops = spreadOf(die.first.stops);
  const best = select.end === "high" ? explodes.low > stops.high : explodes.high < stops.low;
  const alike = pool.reroll === undefined && pool.explode?.style === "add";
  return select.action === "keep" && select.count <= pool.count && alike && widthOf(explodes) === 1 && best;
}

export function keepExplodingBest({ pool, select, die, window }: ExplodingPool): Series {
  const { count } = pool;
  const kept = select.count;
  const explodes = chanceOfRuns(die.first.explodes);
  const bestScore = scoreOf(pool, spreadOf(die.first.explodes).low);
  const ranks = ranksOf(pool, seriesOf(die.first.stops));
  const total = blank(window);
  let chance = (1 - explodes) ** count;
  for (let exploded = 0; exploded < kept; exploded++) {
    addShifted(total, keepBest(ranks, count, kept - exploded, window), exploded * bestScore, chance);
    chance *= (explodes * (count + exploded)) / (exploded + 1);
  }
  addShifted(total, single(kept * bestScore, 1), 0, chanceOfFilling(pool, kept, explodes));
  return total;
}

/** `kept` dice explode before all have stopped just when that many of the first `count + kept - 1` throws do. */
function chanceOfFilling({ count }: Pool, kept: number, explodes: number): number {
  const throws = count + kept - 1;
  let chance = 0;
  for (let stops = 0, ways = 1; stops < count; stops++) {
    chance += ways * (1 - explodes) ** stops * explodes ** (throws - stops);
    ways *= (throws - stops) / (stops + 1);
  }
  return chance;
}

export function keepExplodingBestCost({ pool, select, die, window }: ExplodingPool): Cost {
  const values = spreadOf(die.first.stops);
  const scores = scoreBounds(pool, [values]);
  const each = Array.from({ length: select.count }, (_, exploded) =>
    keepBestCost(mostRanks(pool, values), scores, pool.count, select.count - exploded, widthOf(window)),
  );
  return totalCost(arrayCost(3 * widthOf(values) + pool.count), ...each);
}
