import * as v from "valibot";
import { lenient, shaped } from "../core/shape.ts";
import type { Env } from "../env.ts";
import { callDiscord } from "./discord/api.ts";
import { actAsLatest } from "./onebot/actions.ts";
import { plainName } from "./person.ts";

export interface ListedGroup {
  readonly id: string;
  readonly name: string;
}

const LONGEST_NAME = 100;
const GUILDS_A_PAGE = 200;
const MOST_PAGES = 5;

const Name = lenient(v.string());
const OneBotGroups = v.array(v.object({ group_id: v.union([v.number(), v.string()]), group_name: Name }));
const DiscordList = v.array(v.object({ id: v.pipe(v.string(), v.digits()), name: Name }));

/** The groups of the account that connected last. Undefined if its client did not say. */
export async function groupsOnOneBot(env: Env): Promise<ListedGroup[] | undefined> {
  if (!env.ONEBOT_TOKEN) return [];
  const { data } = await (await actAsLatest(env))({ action: "get_group_list", params: {} });
  return shaped(OneBotGroups, data)?.map(({ group_id: id, group_name: name = "" }) => ({
    id: `onebot:${id}`,
    name: plainName(name, LONGEST_NAME),
  }));
}

async function getFromDiscord(env: Env, path: string): Promise<Readonly<Record<string, unknown>>> {
  return (await callDiscord(env.DISCORD_API_BASE, { method: "GET", path, botToken: env.DISCORD_BOT_TOKEN })).body;
}

/** Undefined if Discord did not say. */
export async function serversOnDiscord(env: Env): Promise<ListedGroup[] | undefined> {
  if (!env.DISCORD_BOT_TOKEN) return [];
  const servers: ListedGroup[] = [];
  for (let pages = 0, after = "0"; pages < MOST_PAGES; pages++) {
    const page = shaped(DiscordList, await getFromDiscord(env, `/users/@me/guilds?after=${after}`));
    if (page === undefined) return undefined;
    servers.push(
      ...page.map(({ id, name = "" }) => ({ id: `discord:server:${id}`, name: plainName(name, LONGEST_NAME) })),
    );
    if (page.length < GUILDS_A_PAGE) break;
    after = page.at(-1)?.id ?? "";
  }
  return servers;
}

/** The channels and open threads of a group that is a Discord server, and none for any other. Undefined if Discord did not say. */
export async function channelsWithin(env: Env, group: string): Promise<string[] | undefined> {
  const guild = /^discord:server:(\d+)$/.exec(group)?.[1];
  if (guild === undefined) return [];
  if (!env.DISCORD_BOT_TOKEN) return undefined;
  const [listed, active] = await Promise.all([
    getFromDiscord(env, `/guilds/${guild}/channels`),
    getFromDiscord(env, `/guilds/${guild}/threads/active`),
  ]);
  const [channels, threads] = [shaped(DiscordList, listed), shaped(DiscordList, active.threads)];
  return channels && threads && [...channels, ...threads].map(({ id }) => `discord:${id}`);
}
