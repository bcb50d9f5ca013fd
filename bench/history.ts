import { createBot } from "../src/library.ts";
import { cpuTimed, formatTime, median, printTable } from "./measure.ts";

const BUDGET_MICROSECONDS = 10_000;
const RUNS = 31;
const OWNER = { user: "ann", channel: "table" };
const KEEPER = { user: "bob", channel: "table", admin: true };

/** About as many values as a card maker's string holds. */
function sheet(value: number): string {
  return Array.from({ length: 100 }, (_, index) => `${String.fromCharCode(0x5100 + index)}人${value}`).join("");
}

const CASES = [
  [".r d6", OWNER],
  [".st hp-1 @ann", KEEPER],
  [".undo others", OWNER],
  [".undo", OWNER],
  [".pc history", OWNER],
] as const;

const rows = [["After 21 changes to 100 values", "CPU"]];
for (const [text, sender] of CASES) {
  const runs: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const bot = createBot();
    await bot.say(`.st hp50 ${sheet(1)}`, OWNER);
    for (let value = 2; value <= 22; value++) await bot.say(`.st ${sheet(value)} @ann`, KEEPER);
    runs.push((await cpuTimed(() => bot.say(text, sender))).time);
  }
  if (median(runs) > BUDGET_MICROSECONDS) process.exitCode = 1;
  rows.push([text, formatTime(median(runs))]);
}
printTable(rows);
