import { createBot } from "../src/library.ts";
import { formatTime, median, printTable } from "./measure.ts";

const BUDGET_MICROSECONDS = 10_000;
const WARM_UPS = 20;
const RUNS = 21;

const CASES: readonly (readonly [name: string, text: string])[] = [
  ["a name and 5,900 spaces", `.log get x${" ".repeat(5900)}y`],
  ["chat of 11,000 invisible marks", `x${"\u200b".repeat(11_000)}y`],
  ["a command and 5,000 lines", `.help r${"\nx".repeat(5000)}`],
  ["ten commands", ".r 2d6+3 kick the door\n".repeat(10)],
  ["the longest reason, full of strays", `.check +5; ${"(a 1d6 +2 ".repeat(40)}`],
];

async function timeOnce(text: string): Promise<number> {
  const bot = createBot();
  const start = performance.now();
  await bot.say(text, { user: "ann", channel: "table" });
  return (performance.now() - start) * 1000;
}

const rows = [["Message", "Median"]];
for (const [name, text] of CASES) {
  const times: number[] = [];
  for (let run = 0; run < WARM_UPS + RUNS; run++) times.push(await timeOnce(text));
  const taken = median(times.slice(WARM_UPS));
  rows.push([name, formatTime(taken)]);
  if (taken > BUDGET_MICROSECONDS) process.exitCode = 1;
}
printTable(rows);
