import { FREE_PLAN, LOGS_STOP_AT } from "../src/features/usage/plan.ts";
import { startCounted } from "../test/features/usage/spending.ts";
import { printTable } from "./measure.ts";

const PLAYERS = [1, 2, 3, 4, 5];
const LINES = 1500;
const LINE = "雾从河面漫上来，你们听见阁楼里有什么东西在缓慢地拖动。";
/** Ten rounds of these make the 200 rolls. */
const ROLLS = [
  ...Array(10).fill(".ra 侦查"),
  ...Array(4).fill(".r 1d100"),
  ...Array(3).fill(".sc 0/1"),
  ...Array(2).fill(".rh"),
  ".st hp-1d2",
];
const ROUNDS = 10;

const bot = await startCounted();
const database = await bot.worker.database();
const sayAs = (turn: number, text: string): Promise<string> =>
  bot.as(PLAYERS[turn % PLAYERS.length], 700_001)(text) as Promise<string>;
const size = async (): Promise<number> => (await database.prepare("select 1").run()).meta.size_after;
const expiring = async (): Promise<number> =>
  database
    .prepare(
      "select (select count(*) from receipts) + (select count(*) from records where expires_at is not null) as n",
    )
    .first("n");

for (const turn of PLAYERS) await sayAs(turn, ".st 力量55 敏捷70 体质60 体型60 侦查50 san90 hp30");
const before = { bytes: await size(), expiring: await expiring() };
const scene = [...Array(LINES / ROUNDS).fill(LINE), ...ROLLS];
const evening = [".log new 夜", ...Array(ROUNDS).fill(scene).flat(), ".log stat", ".log end"];
const { rowsRead, rowsWritten } = await bot.worker.cost(async () => {
  for (const [turn, text] of evening.entries()) await sayAs(text.startsWith(".log") ? 0 : turn, text);
});
const logged = Number(/(\d+) 条/.exec(await sayAs(0, ".log list"))?.[1]);
const swept = (await expiring()) - before.expiring;
const bytes = (await size()) - before.bytes;
await bot.worker.stop();

const daily: [name: string, used: number, plan: number][] = [
  ["requests", evening.length, FREE_PLAN.requests],
  ["rows read", rowsRead, FREE_PLAN.read],
  ["rows written, with the sweep's", rowsWritten + swept, FREE_PLAN.written],
];
console.log(`A table of five on OneBot logs ${LINES} lines and ${ROLLS.length * ROUNDS} rolls: ${logged} entries`);
printTable([
  ["", "one evening", "the free plan's day", "tables a day"],
  ...daily.map(([name, used, plan]) => [name, String(used), String(plan), String(Math.floor(plan / used))]),
]);
const kept = Math.floor((FREE_PLAN.bytes * LOGS_STOP_AT) / bytes);
console.log(`It stores ${Math.round(bytes / 1000)} kB, so the database keeps ${kept} such evenings`);
if (logged !== LINES + ROLLS.length * ROUNDS) process.exitCode = 1;
