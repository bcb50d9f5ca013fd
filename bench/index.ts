// `npm run bench` runs every benchmark, each in a process of its own. `npm run bench -- roll cpu` runs only those.
import { spawnSync } from "node:child_process";

const ALL = [
  "roll",
  "odds",
  "latency",
  "cpu",
  "first-use",
  "start-up",
  "odds-chat",
  "cards",
  "history",
  "reading",
  "size",
  "page",
  "rows",
  "logs",
  "log-reader",
  "backup",
  "move-in",
  "allowance",
  "evenings",
  "load",
  "fuzz",
  "kcd",
  "fight",
  "games",
  "decks",
  "files",
];

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const unknown = wanted.filter((name) => !ALL.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark "${unknown[0]}". They are: ${ALL.join(", ")}`);
  process.exit(1);
}

const missed = wanted.filter((name) => {
  console.log(`\n== ${name}`);
  return spawnSync(process.execPath, ["--import", "tsx", `bench/${name}.ts`], { stdio: "inherit" }).status !== 0;
});
console.log(missed.length === 0 ? "\nEvery target was met." : `\nMissed their target: ${missed.join(", ")}`);
process.exitCode = missed.length === 0 ? 0 : 1;
