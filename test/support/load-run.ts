import { seededDice } from "./dice.ts";
import { discordClient, discordInteraction, discordText, slashData, startDiscordApi } from "./discord.ts";
import { difference, OGRE_HP, storedChanges, TRACED } from "./load-changes.ts";
import { ONEBOT_SETTINGS, onebotClient, onebotEvent } from "./onebot.ts";
import { signInPlayer } from "./player.ts";
import { qqClient, qqEvent, startQqApi } from "./qq.ts";
import { startWorker } from "./worker.ts";

const AT_ONCE = 16;
const PLAYERS = 3;
const FROM_THE_PAGE = "page";
// biome-ignore format: a list reads best in rows
const MIX = [
  "count", "count", "count", "note", "blow", "blow", "roll", "roll", "chat", "chat", "chat", FROM_THE_PAGE, FROM_THE_PAGE,
  ".r 4d6kh3", ".ra70", ".ra 侦查", ".sc 0/1 60", ".rh", ".st show", ".odds 3d6", ".ri 12", ".init next", "#手枪",
  "骰子开局", "骰子加入", "骰子状态",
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
    {
      client: qqClient(worker, qqApi),
      event: (text, user, group) => qqEvent(text, { user, group }),
      redelivers: true,
      hearsChat: true,
    },
    {
      client: onebotClient(worker),
      event: (text, user, group) => onebotEvent(text, { user, group }),
      redelivers: true,
      hearsChat: true,
      signsIn: true,
    },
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

/** Gives a channel an open log, a fight, three players with cards, and in every other one a verifiable round. */
async function seatTable(worker, platform, number) {
  const table = { platform, group: String(700_000 + number), isFair: number % 2 === 0, hearsChat: platform.hearsChat };
  const seats = Array.from({ length: PLAYERS }, (_, at) => ({
    ...table,
    user: String(100_000 + number * PLAYERS + at),
  }));
  const say = async (text, { user, group }) => {
    await (await platform.client.post(platform.event(text, user, group))).text();
  };
  const round = table.isFair ? [".fair on", ".fair phrase x"] : [];
  for (const text of [".kp", ".log new", `.ri 5 ogre hp${OGRE_HP}`, ...round]) await say(text, seats[0]);
  for (const seat of seats) {
    for (const text of [".st tally:0 侦查60 意志5000 mp0", ".ri 9"]) await say(text, seat);
    if (!platform.signsIn) continue;
    seat.desk = await signInPlayer(worker, { user: seat.user });
    seat.card = (await seat.desk("GET", "/cards")).body.cards[0].id;
  }
  return seats;
}

/** One thing to send, as often as need be, and the mark that it must leave. */
function jobOf(choice, seat, index) {
  const { platform, user, group, desk, card } = seat;
  if (choice === FROM_THE_PAGE && desk !== undefined) {
    const edit = { once: `edit-number-${index}`, edits: [{ kind: "value", name: "魔法值", by: 1 }] };
    const send = async () => ({ status: (await desk("PATCH", `/cards/${card}`, edit)).status, text: "" });
    return { send, mark: `magic ${user}`, redelivers: true };
  }
  const [text, mark] = TRACED[choice === FROM_THE_PAGE ? "count" : choice]?.({ ...seat, index }) ?? [choice];
  const event = platform.event(text, user, group);
  const send = async () => {
    const response = await platform.client.post(event);
    return { status: response.status, text: discordText(await response.text()) };
  };
  return { send, mark, redelivers: platform.redelivers };
}

/**
 * Seeded, mixed commands, chat and edits from the page, on all three platforms. Of all but Discord's, one in ten comes twice at once.
 * Half way, workerd is killed. A request that the kill cut off is sent again, so in the end every change was acknowledged.
 */
export async function loadRun({ channels, commands }) {
  const { worker, platforms, stop } = await openPlatforms();
  const random = seededDice(20_000);
  const seen = { redelivered: 0, cutOff: 0, badStatuses: 0, faults: 0 };
  let restart;

  async function post(send, mayBeCutOff = true) {
    try {
      const { status, text } = await send();
      if (status >= 300) seen.badStatuses += 1;
      if (/Sorry|抱歉/.test(text)) seen.faults += 1;
    } catch (error) {
      if (restart === undefined || !mayBeCutOff) throw error;
      seen.cutOff += 1;
      await restart;
      await post(send, false);
    }
  }

  try {
    const tables = Array.from({ length: channels }, (_, at) => platforms[at % platforms.length]);
    await inParallel([...tables], async (platform, at) => {
      tables[at] = await seatTable(worker, platform, at);
    });
    const seats = tables.flat();
    const jobs = Array.from({ length: commands }, (_, index) => {
      const job = jobOf(MIX[random(MIX.length) - 1], seats[random(seats.length) - 1], index);
      return { ...job, deliveries: job.redelivers && random(10) === 1 ? 2 : 1 };
    });
    await inParallel(jobs, async ({ send, deliveries }, index) => {
      if (index === Math.floor(commands / 2)) restart = worker.restart();
      await restart;
      seen.redelivered += deliveries - 1;
      await Promise.all(Array.from({ length: deliveries }, () => post(send)));
    });
    const wanted = jobs.flatMap(({ mark }) => mark ?? []);
    const { marks, brokenRounds } = await storedChanges(worker);
    const traced = {};
    for (const [kind] of wanted.map((mark) => mark.split(/[ -]/))) traced[kind] = (traced[kind] ?? 0) + 1;
    return { ...seen, traced, brokenRounds, ...difference(wanted, marks) };
  } finally {
    await stop();
  }
}
