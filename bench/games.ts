// The odds of each further game's costliest legal check, through the in-memory bot, in CPU time.

import { createBot } from "../src/library.ts";
import { cpuTimed, median } from "./measure.ts";

const TARGET_MS = 10;
const RUNS = 31;
// biome-ignore format: a list reads best in rows
const COSTLIEST = [
  "pf2 +7", "vtm 200 h5 dc50", "vtm 200 h5", "sw d4 tn99", "wfrp 45", "ffg 50p 50c 50a 50d", "pbta adv", "blades 200 resist",
  "cpr +9", "dh +2 adv", "yz 100 -100", "sr 200 edge dc50", "sr 200 edge", "fate +2",
];
/** No roll of these shows a chance, so their odds are only ever worked out in the object that runs heavy commands. */
const HEAVY_ONLY = ["ww 60a2", "dx 150c5"];

const bot = createBot({ locale: "en" });
for (const typed of [...COSTLIEST, ...HEAVY_ONLY]) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const { result, time } = await cpuTimed(() => bot.say(`.odds ${typed}`, { user: "ann" }));
    const [reply] = result;
    times.push(time / 1000);
    if (reply.refusal) throw new Error(`${typed}: ${reply.text}`);
  }
  const usual = median(times);
  const inWorker = COSTLIEST.includes(typed);
  console.log(`${typed.padEnd(22)} ${usual.toFixed(2)} ms (${inWorker ? `target ${TARGET_MS}` : "heavy"})`);
  if (inWorker && usual > TARGET_MS) process.exitCode = 1;
}
