import { discordClient, discordInteraction, slashData, startDiscordApi } from "../test/support/discord.ts";
import { ONEBOT_SETTINGS, onebotClient, onebotEvent } from "../test/support/onebot.ts";
import { qqClient, qqEvent, startQqApi } from "../test/support/qq.ts";
import { startWorker } from "../test/support/worker.ts";
import { median, printTable } from "./measure.ts";

const ISOLATES = Number(process.argv[2] ?? 5);
const LIMIT_MS = 10;

const CARD = ".st 侦查60 san99 hp99 体质60 体型60";
const EVERYDAY = [".r 2d6+3", ".ra 侦查", ".sc 0/1d2", ".st hp-1", ".check stealth+2"];

const apis = await Promise.all([startDiscordApi(), startQqApi()]);
// With no bot token, no registration runs beside the request.
const settings = { ...apis[0].settings, ...apis[1].settings, ...ONEBOT_SETTINGS, DISCORD_BOT_TOKEN: "" };
const worker = await startWorker({ settings, entry: "bench/timed-worker.ts" });

const PLATFORMS: Record<string, (command: string) => Promise<Response>> = {
  Discord: (command: string): Promise<Response> =>
    discordClient(worker).post(discordInteraction(2, slashData("do", { command }))),
  QQ: (command: string): Promise<Response> => qqClient(worker, apis[1]).post(qqEvent(command)),
  OneBot: (command: string): Promise<Response> => onebotClient(worker).post(onebotEvent(command)),
};

const rows = [["", ...Object.keys(PLATFORMS)]];
for (const send of Object.values(PLATFORMS)) await (await send(CARD)).text();
for (const command of EVERYDAY) {
  const row = [command];
  for (const send of Object.values(PLATFORMS)) {
    const times: number[] = [];
    while (times.length < ISOLATES) {
      await worker.restart();
      const response = await send(command);
      await response.text();
      times.push(Number(response.headers.get("x-worked-ms")));
    }
    row.push(`${median(times).toFixed(0)} ms`);
    if (!(median(times) <= LIMIT_MS)) process.exitCode = 1;
  }
  rows.push(row);
}
await Promise.all([worker, ...apis].map((each) => each.stop()));
console.log(`The Worker's own time for an isolate's very first request, median of ${ISOLATES} (limit ${LIMIT_MS} ms)`);
printTable(rows);
