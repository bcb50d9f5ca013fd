import { startMeteredWorker } from "../test/support/meter.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../test/support/onebot.ts";
import { qqClient, qqEvent, startQqApi } from "../test/support/qq.ts";
import { printTable } from "./measure.ts";

const CHANNELS = 10_000;
const CARDS = 100_000;
const CARD = ".st 力量55 体质50 体型60 敏捷70 外貌45 智力80 意志65 教育75 侦查99 san65 hp11";

const api = await startQqApi();
const worker = await startMeteredWorker({ ...ONEBOT_SETTINGS, ...api.settings, COMMANDS_PER_MINUTE: 0 });
const onebot = onebotClient(worker);
const qq = qqClient(worker, api);

/** Rows read and written by each step of an evening, in a new group. Its steps do not depend on the dice. */
async function evening(id: number): Promise<Map<string, string>> {
  const from = { user: id, group: id, role: "admin" };
  const costs = new Map<string, string>();
  const step = async (name: string, work: () => Promise<unknown> = () => onebot.say(name, from)): Promise<void> => {
    const { rowsRead, rowsWritten } = await worker.cost(work);
    costs.set(name, `${rowsRead} / ${rowsWritten}`);
  };
  await step(".setcoc C0");
  await step(".r, with no card", () => onebot.say(".r 2d6", from));
  await step(".r, on official QQ", () => qq.deliver(qqEvent(".r 2d6", { user: `U${id}`, group: `G${id}` })));
  await step(".st, a new card", () => onebot.say(CARD, from));
  for (const typed of [".r 2d6", ".ra 力量", ".st hp-1", ".sc 1/1", ".pc list", ".rh", ".ri 12 甲", ".init next"]) {
    await step(typed);
  }
  for (const typed of [".log new 夜", ".r 2d6"]) await onebot.say(typed, from);
  await step(".r, with a log open", () => onebot.say(".r 2d6", from));
  await step("chat, with a log open", () => onebot.say("我推开门", from));
  await step(".log stat");
  return costs;
}

/** Copies the first evening's records to other people and channels, so that every kind and index is well filled. */
async function fill(): Promise<string> {
  const database = await worker.database();
  const copy = (where: string, copies: number): Promise<unknown> =>
    database
      .prepare(
        `with recursive counter(n) as (select 1 union all select n + 1 from counter where n < ${copies})
         insert into records select replace(key, 'onebot:50000', 'onebot:' || n) || iif(key like 'card/%', n, ''), version, format,
           body, links, 'onebot:' || iif(owner is null, null, n), 'onebot:' || iif(channel is null, null, n), expires_at
         from records cross join counter where ${where} and n not in (50000, 50001, 50002)`,
      )
      .run();
  await copy("key like 'card/%' and owner = 'onebot:50000'", CARDS + 3);
  await copy("key like '%/onebot:50000%'", CHANNELS);
  const count = (kind: string): Promise<number> =>
    database.prepare(`select count(*) as n from records where key like '${kind}/%'`).first("n");
  return `${await count("settings")} channels, ${await count("card")} cards`;
}

await evening(50_000);
await evening(50_002);
const few = await evening(50_001);
const stored = await fill();
const many = await evening(500_001);
await Promise.all([worker.stop(), api.stop()]);

console.log("D1 rows read / written by a command");
printTable([["", "3 channels", stored], ...[...few].map(([name, cost]) => [name, cost, many.get(name) ?? ""])]);
if ([...few].some(([name, cost]) => many.get(name) !== cost)) process.exitCode = 1;
