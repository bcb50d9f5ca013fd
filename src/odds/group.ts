import { MAX_EXTRA_DICE } from "../dice/limits.ts";
import type { AgainPool, DoubleCross, Percentile, Pool } from "../dice/syntax.ts";
import { arrayCost, timesCost, totalCost } from "./cost.ts";
import { extraDiceToFollow } from "./extra-dice.ts";
import { keepBest, keepBestCost, type Rank } from "./keep.ts";
import { type Leaf, type LeafPlan, nothingLeft } from "./leaf.ts";
import { PERCENTILE, percentileSeries } from "./percentile.ts";
import { poolLeaf } from "./pool.ts";
import { between, OPEN, type Reach } from "./reach.ts";
import { type Series, TRACE } from "./series.ts";

export type DiceGroup = Pool | Percentile | AgainPool | DoubleCross;

export function leafOf(group: DiceGroup): Leaf {
  switch (group.kind) {
    case "pool":
      return poolLeaf(group);
    case "again":
      return poolLeaf(asPool(group));
    case "percentile":
      return percentileLeaf(group.bonus);
    case "doubleCross":
      return doubleCrossLeaf(group);
  }
}

/** Rolling the added dice in rounds changes only the order in which they are drawn. */
function asPool({ position, count, sides, again, threshold }: AgainPool): Pool {
  return {
    kind: "pool",
    position,
    count,
    sides,
    fate: false,
    reroll: undefined,
    explode: { style: "add", when: { comparator: ">=", value: again } },
    clamp: undefined,
    select: undefined,
    success: { comparator: ">=", value: threshold },
    failure: undefined,
    sort: undefined,
  };
}

function percentileLeaf(bonus: number): Leaf {
  const cost = timesCost(2, arrayCost(100));
  return {
    reach: between(1, 100),
    chains: [{ count: Math.abs(bonus), first: 1, again: 0 }],
    plan: (): LeafPlan => ({ window: PERCENTILE, cost, run: () => percentileSeries(bonus), rest: nothingLeft }),
  };
}

/** Followed through the rounds, each base die scores on its own, and the result is the best of those scores. */
function doubleCrossLeaf({ count, sides, critical }: DoubleCross): Leaf {
  const lastFaces = Math.min(sides, critical - 1);
  const goesOn = (sides - lastFaces) / sides;
  const limit = sides * (MAX_EXTRA_DICE + 1);
  const plan = (tolerance: number): LeafPlan => {
    const rounds = 1 + extraDiceToFollow({ count: 1, first: goesOn, again: goesOn }, tolerance / count);
    const window = { low: 0, high: rounds * sides };
    const run = (): Series => {
      const ranks: Rank[] = [];
      for (let round = rounds - 1; round >= 0; round--) {
        const chance = goesOn ** round / sides + TRACE;
        for (let face = lastFaces; face >= 1; face--) {
          ranks.push({ score: round === 0 && face === 1 ? 0 : round * sides + face, chance });
        }
      }
      return keepBest(ranks, count, 1, window);
    };
    const rest = (): Reach => (goesOn > 0 ? between(window.high + 1, OPEN, limit) : []);
    const ranks = rounds * lastFaces;
    return {
      window,
      cost: totalCost(arrayCost(ranks), keepBestCost(ranks, window, count, 1, window.high + 1)),
      run,
      rest,
    };
  };
  return {
    reach: between(0, goesOn > 0 ? OPEN : sides === 1 ? 0 : sides, limit),
    chains: goesOn > 0 ? [{ count, first: goesOn, again: goesOn }] : [],
    plan,
  };
}
