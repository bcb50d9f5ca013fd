// Runs one reader's inputs, and prints what came of them as JSON. A fault ends it with the input's seed.
import { createMemoryBot } from "../../src/memory-bot.ts";
import { seededDice } from "../../test/support/dice.ts";
import { READERS } from "./readers.ts";

/** What a reply shows only if a value was lost on the way. */
const LOST_VALUE = /\bNaN\b|\bundefined\b|\bInfinity\b|\[object /;

const [reader = "", count, first = 1] = process.argv.slice(2);
let [slowest, refused] = [0, 0];
for (let seed = Number(first); seed < Number(first) + Number(count); seed++) {
  const random = seededDice(seed);
  const bot = createMemoryBot({ random, locale: seed % 2 === 0 ? "en" : "zh-CN", can: { nickname: true } });
  let wasRefused = false;
  for (const [text, file] of READERS[reader]?.(random) ?? []) {
    const where = `${reader}, seed ${seed}: ${JSON.stringify(text.slice(0, 200))}`;
    const start = process.cpuUsage();
    const replies = await bot
      .say(text, { user: "ann", channel: "table", admin: true, files: file && [file] })
      .catch((cause: unknown) => Promise.reject(new Error(where, { cause })));
    slowest = Math.max(slowest, process.cpuUsage(start).user / 1000);
    const broken = replies.find((reply) => LOST_VALUE.test(reply.text));
    if (broken !== undefined) throw new Error(`${where}\n${broken.text}`);
    wasRefused ||= replies.some(({ refusal }) => refusal);
  }
  if (wasRefused) refused++;
}
console.log(JSON.stringify({ slowest, refused }));
