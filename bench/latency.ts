import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { startDiscordPortal } from "../test/api/stand-ins.ts";
import {
  DISCORD_BOT_TOKEN,
  discordClient,
  discordHeaders,
  discordInteraction,
  slashData,
  startDiscordApi,
} from "../test/support/discord.ts";
import { OPERATOR_SETTINGS, signIn } from "../test/support/operator.ts";
import { startWorker } from "../test/support/worker.ts";
import { formatTime, median, printTable } from "./measure.ts";

const WARM_UP = 1500;
const REQUESTS = 3000;
const TARGET = 1.2;

/** Two processes that run the same code differ by up to 4%, so the median is taken of several pairs. */
const RUNS = Number(process.argv[2] ?? 3);

const agent = new Agent({ keepAlive: true });
const api = await startDiscordApi();
const settings = { ...api.settings, COMMANDS_PER_MINUTE: 1_000_000 };

/** The body is signed before the clock starts, and node:http adds less of its own than fetch does. */
async function microsecondsFor(url: string, user: string): Promise<number> {
  const body = JSON.stringify(discordInteraction(2, slashData("r", { expr: "2d6+3" }), { user, channel: `7${user}` }));
  const headers = discordHeaders(body);
  const start = performance.now();
  const answer = await new Promise<string>((done) =>
    request(`${url}/discord`, { method: "POST", agent, headers }, (response) => done(text(response))).end(body),
  );
  const time = (performance.now() - start) * 1000;
  if (!/\d\**$/.test(JSON.parse(answer).data.content)) throw new Error(`No roll came back: ${answer}`);
  return time;
}

/** The medians of the baseline, of the bot, and of the bot in a channel with settings and a card. */
async function compare(bot: Awaited<ReturnType<typeof startWorker>>): Promise<number[]> {
  const baseline = await startWorker({ settings, entry: "bench/baseline-worker.ts" });
  for (const typed of [".set dnd", ".st str:16 dex:14 con:13 int:10 wis:12 cha:8 level:5 hp:38 stealth*:0"]) {
    await discordClient(bot).say(typed, { user: "2", channel: "72", admin: true });
  }
  const sides = [
    { url: baseline.url, user: "1", times: [] as number[] },
    { url: bot.url, user: "1", times: [] as number[] },
    { url: bot.url, user: "2", times: [] as number[] },
  ];
  for (let round = -WARM_UP; round < REQUESTS; round++) {
    // A request is faster just after another to the same Worker. In this order, half of the first two sides' are.
    for (const { url, user, times } of round % 2 === 0 ? sides : sides.toReversed()) {
      const time = await microsecondsFor(url, user);
      if (round >= 0) times.push(time);
    }
  }
  await Promise.all([baseline.stop(), bot.stop()]);
  return sides.map(({ times }) => median(times));
}

const portal = await startDiscordPortal();

async function withPastedSecrets(): ReturnType<typeof startWorker> {
  const worker = await startWorker({
    settings: { ...OPERATOR_SETTINGS, DISCORD_API_BASE: portal.url, COMMANDS_PER_MINUTE: 1_000_000 },
  });
  await (await signIn(worker))("POST", "/setup/discord", { token: DISCORD_BOT_TOKEN });
  return worker;
}

const SOURCES = { "the environment": () => startWorker({ settings }), "the page": withPastedSecrets };

const rows = [["secrets from", "baseline", "edgedice", `ratio (target ${TARGET}×)`, "each run", "with a card"]];
for (const [source, start] of Object.entries(SOURCES)) {
  const runs: number[][] = [];
  while (runs.length < RUNS) runs.push(await compare(await start()));
  const [least, plain, withCard] = [0, 1, 2].map((side) => formatTime(median(runs.map((run) => run[side]))));
  const ratios = runs.map((run) => run[1] / run[0]);
  if (!(median(ratios) <= TARGET)) process.exitCode = 1;
  const each = ratios.map((ratio) => ratio.toFixed(3)).join(" ");
  rows.push([source, least, plain, `${median(ratios).toFixed(3)}×`, each, withCard]);
}
agent.destroy();
await Promise.all([api.stop(), portal.stop()]);

console.log(
  `A signed /r 2d6+3 in workerd: the median of ${REQUESTS} requests. The baseline verifies, and reads D1 once`,
);
printTable(rows);
