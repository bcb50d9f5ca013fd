import { CATALOGUE } from "../../catalogue.ts";
import { durableGames } from "../../channel/durable-games.ts";
import { accounts } from "../../core/records/account.ts";
import type { Env } from "../../env.ts";
import { ERASURE_READS, erasure } from "../../features/identity/index.ts";
import { erasingEverywhere } from "../../metering.ts";
import { channelsWithin } from "../../platforms/memberships.ts";
import { channelsWithData } from "../../store/channels.ts";
import { d1Store } from "../../store/d1-store.ts";
import { revise } from "../records.ts";

const MOST_CHANNELS_SEARCHED = 20_000;

/** Does for a person all that their own `.forget me` would. */
export function erasePerson(env: Env, id: string): Promise<void> {
  const account = accounts.at(id).key;
  const { ranges = [], owned = [] } = ERASURE_READS;
  const query = {
    keys: [account],
    prefixes: ranges.map(({ prefix }) => prefix),
    owned: owned.map(({ range, limit }) => ({ prefix: range.prefix, owner: id, account, limit })),
  };
  return revise(env, query, (records) => erasure({ records, from: { id, name: "" } }));
}

/** Deletes what the bot's removal deletes with `exit` on. It gives false if a server's channels could not be found. */
export async function eraseGroup(env: Env, id: string): Promise<boolean> {
  const within = await channelsWithin(env, id);
  const held = new Set(within?.length ? await channelsWithData(env.DB, "discord:", MOST_CHANNELS_SEARCHED) : []);
  const channels = [id, ...(within ?? []).filter((channel) => held.has(channel))];
  await Promise.all(channels.map((channel) => durableGames(env.GAMES).abandon(channel)));
  await erasingEverywhere(env, d1Store(env.DB)).commit(
    channels.map((channel) => ({ type: "abandon", channel, logs: CATALOGUE.journal.logPrefix(channel) })),
  );
  return within !== undefined;
}
