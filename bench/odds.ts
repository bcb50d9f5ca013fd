import { builderPMFCache, roll } from "@yipe/dice/builder";
import { odds } from "../src/odds/odds.ts";
import { race } from "./measure.ts";

const TARGET = 10;

const POOLS = [
  { count: 10, sides: 10, kept: 3 },
  { count: 20, sides: 20, kept: 10 },
  { count: 100, sides: 6, kept: undefined },
  { count: 50, sides: 10, kept: 25 },
];

// The builder has three caches of one class and exports only one, so the others are caught as they are first written.
// They are emptied before each run and not turned off, which leaves it whatever it reuses within a run.
const caches = new Set<typeof builderPMFCache>();
const cacheClass: typeof builderPMFCache = Object.getPrototypeOf(builderPMFCache);
const write = cacheClass.set;
cacheClass.set = function (this: typeof builderPMFCache, key, value) {
  caches.add(this);
  return write.call(this, key, value);
};

const races = POOLS.map(({ count, sides, kept }) => {
  const name = `${count}d${sides}${kept === undefined ? "" : `kh${kept}`}`;
  const ours = (): number => odds(name).mean;
  const theirs = (): number => {
    for (const cache of caches) cache.clear();
    const dice = kept === undefined ? roll(count).d(sides) : roll(1).d(sides).keepHighestAll(count, kept);
    return dice.toPMF().mean();
  };
  if (!odds(name).exact || Math.abs(ours() - theirs()) > 1e-6) {
    throw new Error(`${name} has the mean ${ours()} here and ${theirs()} there`);
  }
  return { name, ours, theirs };
});

console.log("Exact distribution and mean, nothing cached: from text here, from its builder for the other");
race("@yipe/dice", races, TARGET, { batches: 7 });
