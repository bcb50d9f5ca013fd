import type { Action } from "../../core/action.ts";
import type { Route } from "../../core/request/message.ts";
import type { Env } from "../../env.ts";
import { fitNickname } from "../fit.ts";
import { idOn } from "../person.ts";
import { callDiscord, type DiscordCall } from "./api.ts";
import { arrived, sayAsBot } from "./send.ts";

const LONGEST_NICKNAME = 32;
const SERVER = "server:";

/** A channel's id does not say which server it is in. */
async function guildOf(env: Env, channel: string, route: Route | undefined): Promise<unknown> {
  if (channel.startsWith(SERVER)) return channel.slice(SERVER.length);
  if (route?.platform === "discord" && route.channel === channel && route.guild) return route.guild;
  const call = { method: "GET", path: `/channels/${channel}`, botToken: env.DISCORD_BOT_TOKEN } as const;
  return (await callDiscord(env.DISCORD_API_BASE, call)).body.guild_id;
}

/** To leave a channel is to leave its whole server. */
export async function performOnDiscord(env: Env, action: Action, channel: string, route?: Route): Promise<boolean> {
  const botToken = env.DISCORD_BOT_TOKEN;
  if (!botToken || action.type === "answerRequest") return false;
  if (action.type === "send") return sayAsBot(env, channel, { text: action.text });
  const guild = await guildOf(env, channel, route);
  if (typeof guild !== "string") return false;
  const send = async (call: DiscordCall): Promise<boolean> =>
    arrived(action.type, await callDiscord(env.DISCORD_API_BASE, { ...call, botToken }));
  if (action.type === "leave") return send({ method: "DELETE", path: `/users/@me/guilds/${guild}` });
  const member = idOn("discord", action.person);
  const nick = fitNickname(action.nickname, LONGEST_NICKNAME, (text) => text.length) || null;
  return member !== undefined && send({ method: "PATCH", path: `/guilds/${guild}/members/${member}`, body: { nick } });
}
