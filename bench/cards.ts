import { createBot } from "../src/library.ts";
import { cpuTimed, formatTime, median, printTable } from "./measure.ts";

/** Strings this long run in a Durable Object, which the Worker's 10 ms do not bind. But others wait behind them there. */
const BUDGET_MICROSECONDS = 50_000;
const LONGEST = 6000;
const WARM_UPS = 40;
const RUNS = 21;

function han(index: number): string {
  return String.fromCharCode(0x5100 + index);
}

function times(count: number, part: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => part(index)).join("");
}

function filled(part: (index: number) => string): string {
  let text = "";
  for (let index = 0; text.length + part(index).length <= LONGEST; index++) text += part(index);
  return text;
}

const SHEET = "力量55str55敏捷70dex70意志65pow65体质50con50体型60siz60san65理智65hp11会计5图书馆使用70侦查65拉丁语41";
const BLOCK = "Crawler\nSTR 85 CON 70 SIZ 90\nFighting 50% (25/10), damage 1D8\nSkills: Stealth 60%, Swim 90%.\n";
const FULLEST = times(1000, (index) => `${han(index)}人1`);

const CASES: readonly (readonly [name: string, before: readonly string[], text: string])[] = [
  ["a card maker's string", [], SHEET.repeat(6)],
  ["6,000 characters of aliases", [], filled(() => SHEET)],
  ["the most values a card holds", [], FULLEST],
  ["1,500 values onto that card", [FULLEST], filled((index) => `${han(index % 1000)}人${10 + (index % 7)}`)],
  ["3,000 new names, refused", [FULLEST], filled((index) => `${han(index + 2000)}1`)],
  ["long unknown names", [], filled((index) => `${times(22, (at) => han(index + at))}1`)],
  ["names of several words", [], filled((index) => `a b c d ${han(index)}1 `)],
  ["ambiguous names", [], `str1 ${filled(() => "m1弹1 ").slice(5)}`],
  ["nothing readable", [], filled(() => "a,(")],
  [
    "50 changes and 200 dice on the fullest card",
    [FULLEST],
    times(50, (index) => `${han(index)}人+4d6+${han(index + 50)}人 `),
  ],
  ["50 saved rolls", [], times(50, (index) => `&${han(index)}=${"str+".repeat(28)}1 `)],
  ["a stat block with prose", [], (BLOCK + filled(() => "It waits under the pier for a boat.\n")).slice(0, LONGEST)],
  ["a spreadsheet row", [], `力量${times(250, (index) => `\t${han(index)}人`)}\n50${"\t1".repeat(250)}`],
  ["show the fullest card", [FULLEST], "show"],
  ["export the fullest card", [FULLEST], "export"],
];

/** CPU time from text to committed record, on a fresh bot each time since the command changes the card. */
async function timeOnce(before: readonly string[], text: string): Promise<number> {
  const bot = createBot();
  const from = { user: "ann", channel: "table" };
  for (const earlier of before) await bot.say(`.st ${earlier}`, from);
  // Making a second change fills the card's undo, which doubles its record.
  if (before.length > 0) await bot.say(`.st ${han(0)}人2`, from);
  return (await cpuTimed(() => bot.say(`.st ${text}`, from))).time;
}

const rows = [[".st", "characters", "CPU"]];
for (const [name, before, text] of CASES) {
  const runs: number[] = [];
  for (let run = 0; run < WARM_UPS + RUNS; run++) runs.push(await timeOnce(before, text));
  const time = median(runs.slice(WARM_UPS));
  if (time > BUDGET_MICROSECONDS) process.exitCode = 1;
  rows.push([name, String(text.length), formatTime(time)]);
}
printTable(rows);
