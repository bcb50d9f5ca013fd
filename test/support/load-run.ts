import { seededDice } from "./dice.ts";
import { discordClient, discordInteraction, discordText, slashData, startDiscordApi } from "./discord.ts";
import { ONEBOT_SETTINGS, onebotClient, onebotEvent } from "./onebot.ts";
import { qqClient, qqEvent, startQqApi } from "./qq.ts";
import { startWorker } from "./worker.ts";

const AT_ONCE = 16;
const PLAYERS = 3;
const COUNT = ".st tally+1";
const NOTE = ".log note";
// biome-ignore format: a list reads best in rows
const MIX = [
  COUNT, COUNT, COUNT, NOTE, ".r 4d6kh3", ".r 2d6+3", ".ra70", ".ra 侦查", ".ra 侦查", ".sc 0/1 60", ".rh", ".st show",
  ".odds 3d6", ".ri 12", ".init next", "#手枪", "骰子开局", "骰子加入", "骰子状态", "just chatting",
];

async function openPlatforms() {
  const [discordApi, qqApi] = await Promise.all([startDiscordApi(), startQqApi()]);
  const settings = { ...discordApi.settings, ...qqApi.settings, ...ONEBOT_SETTINGS, COMMANDS_PER_MINUTE: 0 };
  const worker = await startWorker({ settings });
  const platforms = [
    {
      client: discordClient(worker),
      event: (command, user, channel) => discordInteraction(2, slashData("do", { command }), { user, channel }),
    },
    { client: qqClient(worker, qqApi), event: (text, user, group) => qqEvent(text, { user, group }), redelivers: true },
    { client: onebotClient(worker), event: (text, user, group) => onebotEvent(text, { user, group }) },
  ];
  return { worker, platforms, stop: () => Promise.all([worker.stop(), discordApi.stop(), qqApi.stop()]) };
}

async function inParallel(jobs, work) {
  const queue = jobs.entries();
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      for (const [index, job] of queue) await work(job, index);
    }),
  );
}

/** What D1 holds of the changes: each player's count, and each note. */
async function storedChanges(worker) {
  const database = await worker.database();
  const column = async (query) => (await database.prepare(query).raw()).flat();
  const cards = (await column("select body from records where key like 'card/%'")).map((body) => JSON.parse(body));
  const counts = cards.flatMap(({ owner, card }) => Array(new Map(card.values).get("tally")).fill(owner.split(":")[1]));
  const notes = await column("select text from log_events where kind = 'note'");
  return [...counts, ...notes.map((line) => /note-\d+/.exec(line)[0])];
}

function difference(wanted, found) {
  const balance = new Map();
  for (const change of wanted) balance.set(change, (balance.get(change) ?? 0) + 1);
  for (const change of found) balance.set(change, (balance.get(change) ?? 0) - 1);
  const total = (sign) => [...balance.values()].reduce((sum, left) => sum + Math.max(0, sign * left), 0);
  return { lost: total(1), doubled: total(-1) };
}

/**
 * Seeded, mixed commands on all three platforms, with a log open in every channel. One QQ event in ten comes twice at once.
 * Half way, workerd is killed. A request that the kill cut off is sent again, so in the end every change was acknowledged.
 */
export async function loadRun({ channels, commands }) {
  const { worker, platforms, stop } = await openPlatforms();
  const random = seededDice(20_000);
  const seen = { redelivered: 0, cutOff: 0, badStatuses: 0, faults: 0 };
  let restart;

  async function post({ client }, event, mayBeCutOff = true) {
    try {
      const response = await client.post(event);
      if (response.status >= 300) seen.badStatuses += 1;
      if (/Sorry|抱歉/.test(discordText(await response.text()))) seen.faults += 1;
    } catch (error) {
      if (restart === undefined || !mayBeCutOff) throw error;
      seen.cutOff += 1;
      await restart;
      await post({ client }, event, false);
    }
  }
  const job = (text, channel, player) => {
    const platform = platforms[channel % platforms.length];
    const user = String(100_000 + channel * PLAYERS + player);
    return { text, user, platform, event: platform.event(text, user, String(700_000 + channel)) };
  };

  try {
    const seats = Array.from({ length: channels * PLAYERS }, (_, seat) => [Math.floor(seat / PLAYERS), seat % PLAYERS]);
    const opening = seats.flatMap((seat) => [".st tally:0 侦查60", ".log new"].map((text) => job(text, ...seat)));
    await inParallel(opening, ({ platform, event }) => post(platform, event));
    const jobs = Array.from({ length: commands }, (_, index) => {
      const text = MIX[random(MIX.length) - 1];
      const made = job(text === NOTE ? `${NOTE} note-${index}` : text, ...seats[random(seats.length) - 1]);
      return { ...made, deliveries: made.platform.redelivers && random(10) === 1 ? 2 : 1 };
    });
    await inParallel(jobs, async ({ platform, event, deliveries }, index) => {
      if (index === Math.floor(commands / 2)) restart = worker.restart();
      await restart;
      seen.redelivered += deliveries - 1;
      await Promise.all(Array.from({ length: deliveries }, () => post(platform, event)));
    });
    const wanted = jobs.flatMap(({ text, user }) => (text === COUNT ? user : (/note-\d+/.exec(text) ?? [])));
    return { ...seen, changes: wanted.length, ...difference(wanted, await storedChanges(worker)) };
  } finally {
    await stop();
  }
}
