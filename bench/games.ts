// The odds of each further game's costliest legal check, through the in-memory bot.
import { createBot } from "../src/library.ts";

const TARGET_MS = 10;
const RUNS = 30;
// biome-ignore format: a list reads best in rows
const COSTLIEST = [
  "pf2 +7", "vtm 200 h5 dc50", "vtm 200 h5", "sw d4 tn99", "wfrp 45", "ffg 50p 50c 50a 50d", "pbta adv", "blades 200 resist",
  "cpr +9", "dh +2 adv", "yz 100 -100", "sr 200 edge dc50", "sr 200 edge", "fate +2",
];

const bot = createBot({ locale: "en" });
for (const typed of COSTLIEST) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    const [reply] = await bot.say(`.odds ${typed}`, { user: "ann" });
    times.push(performance.now() - start);
    if (reply.refusal) throw new Error(`${typed}: ${reply.text}`);
  }
  const median = times.sort((a, b) => a - b)[RUNS / 2];
  console.log(`${typed.padEnd(22)} ${median.toFixed(2)} ms (target ${TARGET_MS})`);
  if (median > TARGET_MS) process.exitCode = 1;
}
