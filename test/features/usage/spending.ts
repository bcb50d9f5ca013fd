import { startMeteredWorker } from "../../support/meter.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../../support/onebot.ts";
import { OPERATOR_SETTINGS, signIn } from "../../support/operator.ts";

export const SPENT = /额度已用完/;

/** A real Worker with the default allowances. `as(id)` speaks as an admin in a group of their own. */
export async function startCounted(settings = {}) {
  const worker = await startMeteredWorker({
    ...ONEBOT_SETTINGS,
    ...OPERATOR_SETTINGS,
    COMMANDS_PER_MINUTE: 0,
    ...settings,
  });
  const client = onebotClient(worker);
  const call = await signIn(worker);
  const usage = async () => (await call("GET", "/usage")).body;
  return {
    worker,
    call,
    usage,
    as:
      (user, group = user + 500_000) =>
      (text) =>
        client.say(text, { user, group, role: "admin" }),
    usedBy: async (user) => (await usage()).today.people.find(({ id }) => id === `onebot:${user}`),
  };
}

/** Sends `next(n)` until a reply `stops` it, and gives how many went before that one. */
export async function sendUntil(stops, most, next) {
  for (let sent = 0; sent < most; sent++) if (stops.test(await next(sent))) return sent;
  throw new Error(`Nothing stopped ${most} commands`);
}

/** Four busy hours of a keeper with four players and a log, or a part of them. It gives every reply. */
export async function keepersEvening(as, keeper, tenths = 10) {
  const say = as(keeper, keeper);
  const players = [1, 2, 3, 4].map((seat) => keeper + seat);
  const everyone = players.map((id) => `@${id}`).join(" ");
  for (const id of [keeper, ...players]) await as(id, keeper)(".st 力量55 敏捷70 体质60 体型60 侦查50 san90 hp12");
  const scene = [
    ...Array(80).fill("雾从河面漫上来，你们听见阁楼里有什么东西在缓慢地拖动。"),
    ...Array(10).fill(".r 1d100 邪教徒"),
    ...Array(5).fill(".ra 侦查"),
    ...Array(4).fill(".rh"),
    `.ra 侦查 ${everyone}`,
    `.sc 0/1d3 ${everyone}`,
    `.st hp-1 @${players[0]}`,
    `.st hp+1 @${players[0]}`,
    `.fi npc:邪教徒:60 ${everyone}`,
    ...Array(5).fill(".init next"),
    ".init clr",
  ];
  const replies = [];
  for (const text of [".kp", ".log new 夜", ...Array(tenths).fill(scene).flat(), ".log stat", ".log get", ".log end"])
    replies.push(await say(text));
  return replies;
}
