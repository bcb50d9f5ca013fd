// An area effect on 20 targets, and what saved non-players cost a roll. Time is in memory, and rows are in workerd.

import { createBot } from "../src/library.ts";
import { startMeteredWorker } from "../test/support/meter.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../test/support/onebot.ts";
import { cpuTimed, formatTime, median, printTable } from "./measure.ts";

const BUDGET_MICROSECONDS = 10_000;
const WARM_UP = 100;
const RUNS = 101;
const SAVED = 500;
const PLAYERS = [201, 202, 203, 204];
const GOBLINS = Array.from({ length: 16 }, (_, index) => `goblin${index + 1}`);
const CARD = ".st str8 dex17 con14 int12 wis13 cha10 hp90000 hpmax90000 ac15 level5 stealth*:0";
const SET_UP = [
  ".set dnd",
  ".kp",
  ".npc add goblin hp90000 ac15 dex14 resistances:fire &scimitar=1d6+2",
  ".ri 16#goblin",
];
const FIREBALL = `.aoe 8d6[fire] dex dc15 half -t ${[...GOBLINS, ...PLAYERS.map((user) => `@${user}`)].join(" ")}`;

type Say = (text: string, user?: number) => Promise<string>;

async function startFight(say: Say): Promise<void> {
  for (const text of SET_UP) await say(text);
  for (const user of PLAYERS) for (const text of [CARD, ".ri"]) await say(text, user);
  const lines = (await say(FIREBALL)).split("\n").filter((line) => /\d (?:damage|点伤害)/.test(line));
  if (lines.length !== 20) throw new Error(`The area effect reached ${lines.length} targets`);
}

async function timeFireball(): Promise<number> {
  const bot = createBot({ locale: "en" });
  const say: Say = async (text, user = 200) => {
    const replies = await bot.say(text.replace(/@(?=\d)/g, "@u"), {
      user: `u${user}`,
      channel: "table",
      admin: user === 200,
    });
    return replies.map((reply) => reply.text).join("\n");
  };
  await startFight(say);
  // Node's compiler threads count as CPU too, so they are left to finish first.
  for (let run = 0; run < WARM_UP; run++) await say(FIREBALL);
  const runs: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push((await cpuTimed(() => say(FIREBALL))).time);
  }
  return median(runs);
}

const time = await timeFireball();
console.log(`An area effect on 16 non-players and 4 players: ${formatTime(time)} of CPU (target 10 ms)\n`);

const worker = await startMeteredWorker({ ...ONEBOT_SETTINGS, COMMANDS_PER_MINUTE: 0 });
const client = onebotClient(worker);
const say: Say = (text, user = 200) => client.say(text, { user, group: 1, role: user === 200 ? "admin" : "member" });
await startFight(say);

/** The fewest of several tries, since the day's usage is written now and then in a call of its own. */
async function cost(text: string, user?: number): Promise<{ trips: number; rowsRead: number; rowsWritten: number }> {
  const tries = [];
  for (let run = 0; run < 3; run++) tries.push(await worker.cost(() => say(text, user)));
  return tries.reduce((least, each) => (each.rowsRead < least.rowsRead ? each : least));
}

const ROLLS = [".r 2d6", ".check stealth", ".atk +5 -t goblin1"];

async function rowsRead(): Promise<number[]> {
  const rows = [];
  for (const text of ROLLS) rows.push((await cost(text, PLAYERS[0])).rowsRead);
  return rows;
}

const fireball = await cost(FIREBALL);
console.log(
  `In D1: ${fireball.trips} calls (target 2: one read, one commit), ${fireball.rowsRead} rows read, ${fireball.rowsWritten} written\n`,
);

// A player's first natural 1 or 20 makes a record that later checks read, so it must come before either count.
while ((await worker.cost(() => say(".check stealth", PLAYERS[0]))).rowsWritten === 0);
await say(".npc del goblin");
const none = await rowsRead();
await say(".npc add beast hp7 ac15");
const database = await worker.database();
await database
  .prepare(
    `with recursive counter(n) as (select 1 union all select n + 1 from counter where n < ${SAVED - 1})
     insert into records select key || n, version, format, body, links, owner, channel, expires_at
     from records cross join counter where key like 'npc/%'`,
  )
  .run();
const stored = await database.prepare("select count(*) as n from records where key like 'npc/%'").first("n");
const many = await rowsRead();
await worker.stop();

printTable([
  ["Rows read in that fight", "none saved", `${stored} saved`],
  ...ROLLS.map((text, index) => [text, `${none[index]}`, `${many[index]}`]),
]);
const readsMore = many.some((rows, index) => rows > (none[index] ?? 0));
if (time > BUDGET_MICROSECONDS || fireball.trips > 2 || readsMore || stored !== SAVED) process.exitCode = 1;
