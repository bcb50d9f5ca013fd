import { clip } from "../src/text/clip.ts";
import { discordClient, discordInteraction, slashData, startDiscordApi } from "../test/support/discord.ts";
import { lengthenLog } from "../test/support/meter.ts";
import { onebotClient, onebotEvent, startOneBotApi } from "../test/support/onebot.ts";
import { startWorker } from "../test/support/worker.ts";
import { type Case, COSTLIEST } from "./costliest.ts";
import { printTable } from "./measure.ts";

const LATER_REQUESTS = 30;
const LIMIT_MS = 10;

const apis = await Promise.all([startDiscordApi(), startOneBotApi()]);
// The costliest commands are repeated far past any allowance.
const lifted = { ALLOWANCE_READS: 0, ALLOWANCE_WRITES: 0, ALLOWANCE_STORAGE: 0 };
const settings = { ...apis[0].settings, ...apis[1].settings, COMMANDS_PER_MINUTE: 0, ...lifted };

/** In a Worker of its own, so that the first request finds its code cold. */
async function measureCase({
  setUp = [],
  reset,
  typed,
  logEntries,
}: Case): Promise<[first: number, later: number, place: string]> {
  const worker = await startWorker({ settings, entry: "bench/timed-worker.ts" });
  let place = "";
  async function send(command: string): Promise<number> {
    // Discord gets a file after the response, where it would go untimed. OneBot gets it before.
    const response = await (logEntries === undefined
      ? discordClient(worker).post(discordInteraction(2, slashData("do", { command }), { admin: true }))
      : onebotClient(worker).post(onebotEvent(command, { role: "admin" })));
    const answer = await response.text();
    if (process.argv.includes("--replies")) console.log(clip(command, 40), "→", clip(answer, 300));
    place = response.headers.get("x-place") ?? "";
    return Number(response.headers.get("x-worked-ms"));
  }
  for (const command of [".r d6", ...setUp]) await send(command);
  if (logEntries !== undefined) await lengthenLog(await worker.database(), logEntries);
  const times: number[] = [];
  while (times.length <= LATER_REQUESTS) {
    if (reset !== undefined) await send(reset);
    times.push(await send(typed));
    for (const { calls, accepted } of apis) calls.length = accepted.length = 0;
  }
  await worker.stop();
  const [first = 0, ...later] = times;
  return [first, later.reduce((sum, time) => sum + time, 0) / later.length, place];
}

const wanted = process.argv.slice(2).filter((arg) => !arg.startsWith("--"));
const rows = [["", "runs in", "first", `mean of the next ${LATER_REQUESTS}`]];
for (const each of COSTLIEST.filter(({ family }) => wanted.length === 0 || wanted.includes(family))) {
  const [first, later, place] = await measureCase(each);
  rows.push([each.family, place, `${first.toFixed(0)} ms`, `${later.toFixed(1)} ms`]);
  if (!(later <= LIMIT_MS)) process.exitCode = 1;
}
await Promise.all(apis.map((api) => api.stop()));
console.log(`The Worker's own time for each family's costliest input, in workerd (limit ${LIMIT_MS} ms)`);
printTable(rows);
