import { setTimeout as pause } from "node:timers/promises";
import { startDiscordPortal } from "../test/api/stand-ins.ts";
import { DISCORD_BOT_TOKEN, discordClient, discordInteraction, slashData } from "../test/support/discord.ts";
import { onebotClient, onebotEvent } from "../test/support/onebot.ts";
import { OPERATOR_SETTINGS, signIn } from "../test/support/operator.ts";
import { QQ_APP_ID, QQ_APP_SECRET, qqClient, qqEvent, startQqApi } from "../test/support/qq.ts";
import { startIsolates } from "./isolates.ts";
import { median, printTable } from "./measure.ts";

const ISOLATES = Number(process.argv[2] ?? 5);
const LIMIT_MS = 10;

/** All isolates share a thread, so what one request left to do must end before the next is timed. */
const SETTLE_MS = 100;

const CARD = ".st 侦查60 san99 hp99 体质60 体型60";
const EVERYDAY = [".r 2d6+3", ".ra 侦查", ".sc 0/1d2", ".st hp-1", ".check stealth+2"];
const PLATFORMS = ["Discord", "QQ", "OneBot"] as const;

const [portal, qq] = await Promise.all([startDiscordPortal(), startQqApi()]);
const settings = { ...OPERATOR_SETTINGS, DISCORD_API_BASE: portal.url, QQ_API_BASE: qq.url };

/** Secrets from the page are the costlier kind, since a first request must also read and decrypt them. */
async function setUp(worker) {
  const call = await signIn(worker);
  await call("POST", "/setup/discord", { token: DISCORD_BOT_TOKEN });
  await call("POST", "/setup/qq", { appId: QQ_APP_ID, secret: QQ_APP_SECRET });
  const { token } = (await call("POST", "/setup/onebot")).body;
  return {
    Discord: (copy, command: string) => discordClient(copy).post(discordInteraction(2, slashData("do", { command }))),
    QQ: (copy, command: string) => qqClient(copy, qq).post(qqEvent(command)),
    OneBot: (copy, command: string) => onebotClient(copy, token).post(onebotEvent(command)),
  };
}

async function workedMs(sent: Promise<Response>): Promise<number> {
  const response = await sent;
  const answer = await response.text();
  if (response.status !== 200) throw new Error(`A command got ${response.status}: ${answer}`);
  await pause(SETTLE_MS);
  return Number(response.headers.get("x-worked-ms"));
}

const times = EVERYDAY.map(() => PLATFORMS.map((): number[] => []));
for (let round = 0; round < ISOLATES; round++) {
  const count = 1 + EVERYDAY.length * PLATFORMS.length;
  const { copies, stop } = await startIsolates(count, "bench/timed-worker.ts", settings);
  const [first, ...unused] = copies;
  const send = await setUp(first);
  for (const platform of PLATFORMS) await workedMs(send[platform](first, CARD));
  for (const [row, command] of EVERYDAY.entries()) {
    for (const [column, platform] of PLATFORMS.entries())
      times[row][column].push(await workedMs(send[platform](unused.pop(), command)));
  }
  await stop();
}
await Promise.all([portal.stop(), qq.stop()]);

const medians = times.map((row) => row.map(median));
if (!medians.flat().every((time) => time <= LIMIT_MS)) process.exitCode = 1;
console.log(`The Worker's own time for an isolate's very first request, median of ${ISOLATES} (limit ${LIMIT_MS} ms)`);
printTable([
  ["", ...PLATFORMS],
  ...medians.map((row, at) => [EVERYDAY[at], ...row.map((time) => `${time.toFixed(0)} ms`)]),
]);
