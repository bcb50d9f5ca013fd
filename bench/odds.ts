import { spawnSync } from "node:child_process";
import { builderPMFCache, roll } from "@yipe/dice/builder";
import { odds } from "../src/odds/odds.ts";
import { median, printTable, race } from "./measure.ts";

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

const LARGEST = "200d10000";
const MOST_SECONDS = 1;
const MOST_MEGABYTES = 128;

/** Each is a whole process, from Node's start to its end, and prints the exact mean. */
const PROGRAMS = {
  library: `const { mean, exact, atLeast, atMost } = (await import("./dist/library.js")).odds("${LARGEST}");
    console.log(exact && Math.round(mean), atLeast(1e6), atMost(1e6));`,
  terminal: `process.argv = ["node", "edgedice", "odds", "${LARGEST}", "--lang", "en"]; await import("./dist/cli.js");`,
};

function measured(program: string): { seconds: number; megabytes: number } {
  const script = `${program}\nconsole.error(JSON.stringify(process.resourceUsage()));`;
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  if (!stdout.includes("1000100") || stdout.includes("simulated")) throw new Error(`Not exact: ${stdout}${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
}

const largest = Object.entries(PROGRAMS).map(([name, program]) => {
  const runs = Array.from({ length: 5 }, () => measured(program));
  return {
    name,
    seconds: median(runs.map((run) => run.seconds)),
    megabytes: Math.max(...runs.map((run) => run.megabytes)),
  };
});
console.log();
printTable([
  [`${LARGEST}, exact`, `CPU (target ${MOST_SECONDS} s)`, `peak memory (target ${MOST_MEGABYTES} MB)`],
  ...largest.map(({ name, seconds, megabytes }) => [name, `${seconds.toFixed(2)} s`, `${Math.round(megabytes)} MB`]),
]);
if (largest.some(({ seconds, megabytes }) => seconds > MOST_SECONDS || megabytes > MOST_MEGABYTES))
  process.exitCode = 1;
