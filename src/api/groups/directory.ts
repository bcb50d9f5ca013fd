import { standings } from "../../core/records/standing.ts";
import type { Env } from "../../env.ts";
import { superusersOf } from "../../env.ts";
import { type Directory, type Listed, memberships } from "../../features/groups/index.ts";
import { superusers } from "../../features/superuser/index.ts";
import { groupsOnOneBot, type ListedGroup, serversOnDiscord } from "../../platforms/memberships.ts";
import { channelsWithData } from "../../store/channels.ts";
import { read } from "../records.ts";

const MOST_WITH_DATA = 1000;

/** What is known of one subject comes from several places, and the later ones win. */
function merged(kind: Listed["kind"], parts: readonly (Partial<Listed> & { readonly id: string })[]): Listed[] {
  const byId = new Map<string, Listed>();
  for (const part of parts) {
    const known = byId.get(part.id);
    byId.set(part.id, { kind, ...known, ...part, name: part.name || (known?.name ?? "") });
  }
  return [...byId.values()];
}

/** OneBot and Discord say which groups the bot is in. Official QQ does not, so its groups are known by their records. */
export async function directory(env: Env): Promise<Directory> {
  const prefixes = [standings, memberships, superusers].map((kind) => kind.under().prefix);
  const [records, onOneBot, onDiscord, ...withData] = await Promise.all([
    read(env, { keys: [], prefixes }),
    groupsOnOneBot(env),
    serversOnDiscord(env),
    ...["onebot:", "qq:", "discord:server:"].map((prefix) => channelsWithData(env.DB, prefix, MOST_WITH_DATA)),
  ]);
  const ruled = records.list(standings.under()).map(({ value }) => value);
  const live: ListedGroup[] = [...(onOneBot ?? []), ...(onDiscord ?? [])];
  const groups = merged("group", [
    ...withData.flat().map((id) => ({ id })),
    ...records.list(memberships.under()).map(({ value }) => ({ id: value.channel, present: value.present })),
    ...ruled.filter(({ kind }) => kind === "group"),
    ...live,
  ]).map((group) => {
    const isQq = group.id.startsWith("qq:");
    const listed = group.id.startsWith("discord:") ? onDiscord : onOneBot;
    const present = isQq ? group.present : listed?.some(({ id }) => id === group.id);
    return { ...group, present, canLeave: present !== false && !isQq };
  });
  const named = records.list(superusers.under()).map(({ value }) => value);
  const people = merged("person", [
    ...ruled.filter(({ kind }) => kind === "person"),
    ...[...[...superusersOf(env)].map((id) => ({ id })), ...named].map((each) => ({
      ...each,
      standing: "superuser" as const,
    })),
  ]);
  return {
    groups: groups.sort((a, b) => Number(b.present ?? 0.5) - Number(a.present ?? 0.5)),
    people,
    unanswered: [...(onOneBot ? [] : ["OneBot"]), ...(onDiscord ? [] : ["Discord"])],
  };
}
