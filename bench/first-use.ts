import { startDiscordPortal } from "../test/api/stand-ins.ts";
import { DISCORD_BOT_TOKEN, discordClient, discordInteraction, slashData } from "../test/support/discord.ts";
import { onebotClient, onebotEvent } from "../test/support/onebot.ts";
import { OPERATOR_SETTINGS, signIn } from "../test/support/operator.ts";
import { QQ_APP_ID, QQ_APP_SECRET, qqClient, qqEvent, startQqApi } from "../test/support/qq.ts";
import { startWorker } from "../test/support/worker.ts";
import { median, printTable } from "./measure.ts";

const ISOLATES = Number(process.argv[2] ?? 5);
const LIMIT_MS = 10;

const CARD = ".st 侦查60 san99 hp99 体质60 体型60";
const EVERYDAY = [".r 2d6+3", ".ra 侦查", ".sc 0/1d2", ".st hp-1", ".check stealth+2"];

// Secrets from the page are the costlier kind, since the first request must also read and decrypt them.
const [portal, qq] = await Promise.all([startDiscordPortal(), startQqApi()]);
const settings = { ...OPERATOR_SETTINGS, DISCORD_API_BASE: portal.url, QQ_API_BASE: qq.url };
const worker = await startWorker({ settings, entry: "bench/timed-worker.ts" });
const call = await signIn(worker);
await call("POST", "/setup/discord", { token: DISCORD_BOT_TOKEN });
await call("POST", "/setup/qq", { appId: QQ_APP_ID, secret: QQ_APP_SECRET });
const { token } = (await call("POST", "/setup/onebot")).body;

const PLATFORMS: Record<string, (command: string) => Promise<Response>> = {
  Discord: (command: string): Promise<Response> =>
    discordClient(worker).post(discordInteraction(2, slashData("do", { command }))),
  QQ: (command: string): Promise<Response> => qqClient(worker, qq).post(qqEvent(command)),
  OneBot: (command: string): Promise<Response> => onebotClient(worker, token).post(onebotEvent(command)),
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
      const answer = await response.text();
      if (response.status !== 200) throw new Error(`"${command}" got ${response.status}: ${answer}`);
      times.push(Number(response.headers.get("x-worked-ms")));
    }
    row.push(`${median(times).toFixed(0)} ms`);
    if (!(median(times) <= LIMIT_MS)) process.exitCode = 1;
  }
  rows.push(row);
}
await Promise.all([worker, portal, qq].map((each) => each.stop()));
console.log(`The Worker's own time for an isolate's very first request, median of ${ISOLATES} (limit ${LIMIT_MS} ms)`);
printTable(rows);
