import { CATALOGUE } from "../../catalogue.ts";
import type { Reads } from "../../core/context.ts";
import { channelSettings } from "../../core/records/channel.ts";
import type { Change } from "../../core/records/record.ts";
import { botLists, standings } from "../../core/records/standing.ts";
import { GAME_KEY } from "../../core/settings/built-in.ts";
import { welcomes } from "../../features/groups/index.ts";
import { MOST_STANDINGS } from "../../features/groups/standing.ts";
import { MOST_TEAMS } from "../../features/team/edit.ts";
import { memberships } from "../../features/team/records.ts";
import { nameKey } from "../../text/fold.ts";
import { refusedText } from "../messages.ts";
import type { Item } from "../shapes.ts";
import { counted, numberOf, refuse, type Settler, type Site } from "./settler.ts";

function settingChanges({ channel, settings }: Item<"groups">, { records }: Site): Change[] {
  const slot = channelSettings.at(channel);
  const own = records.get(slot) ?? new Map<string, string>();
  // The die and the house rule of one game would be wrong for another that the group has chosen here.
  const playsAnother = own.has(GAME_KEY) && own.get(GAME_KEY) !== new Map(settings).get(GAME_KEY);
  const added = settings.flatMap(([key, typed]): [string, string][] => {
    const setting = CATALOGUE.settings.get(key);
    const value = setting?.read(typed);
    return value === undefined || own.has(key) || (playsAnother && setting?.followsGame) ? [] : [[key, value]];
  });
  return added.length === 0 ? [] : [slot.put(new Map([...own, ...added]))];
}

function settleGroup(item: Item<"groups">, site: Site): Change[] {
  const { channel, welcome, bots } = item;
  const changes = settingChanges(item, site);
  if (welcome && !site.records.get(welcomes.at(channel))) changes.push(welcomes.at(channel).put(welcome));
  if (bots.length > 0 && !site.records.get(botLists.at(channel))) changes.push(botLists.at(channel).put(bots));
  return counted(site, changes);
}

export const groupSettler: Settler<"groups"> = {
  reads: ({ channel }: Item<"groups">): Reads => ({
    slots: [channelSettings.at(channel), welcomes.at(channel), botLists.at(channel)],
  }),
  settle: (items: readonly Item<"groups">[], site: Site): Change[] => items.flatMap((item) => settleGroup(item, site)),
};

function settleTeams({ channel, teams }: Item<"teams">, site: Site): Change[] {
  const held = new Set(site.records.list(memberships.under(channel)).map(({ value }) => nameKey(value.team)));
  return teams.flatMap(({ name: team, members }) => {
    const key = nameKey(team);
    if (held.has(key)) return counted(site, []);
    if (held.size >= MOST_TEAMS)
      return refuse(site, `${numberOf(channel)} ${team}`, site.voice.say(refusedText.teams, { most: MOST_TEAMS }));
    held.add(key);
    return counted(
      site,
      members.map((member, at) => memberships.at(channel, key, member.id).put({ team, ...member, rank: at + 1 })),
    );
  });
}

export const teamSettler: Settler<"teams"> = {
  reads: ({ channel }: Item<"teams">): Reads => ({ ranges: [memberships.under(channel)] }),
  settle: (items: readonly Item<"teams">[], site: Site): Change[] => items.flatMap((item) => settleTeams(item, site)),
};

export const banSettler: Settler<"bans"> = {
  reads: (): Reads => ({ ranges: [standings.under()] }),
  settle(items: readonly Item<"bans">[], site: Site): Change[] {
    const { records, voice, superusers } = site;
    let room = MOST_STANDINGS - records.list(standings.under()).length;
    return items.flatMap((item) => {
      const { kind, id, standing } = item;
      const slot = standings.at(kind, id);
      if (records.get(slot) !== undefined) return counted(site, []);
      if (kind === "person" && standing === "banned" && superusers.has(id))
        return refuse(site, numberOf(id), voice.say(refusedText.superuser));
      if (room-- <= 0) return refuse(site, numberOf(id), voice.say(refusedText.bans, { most: MOST_STANDINGS }));
      return counted(site, [slot.put(item)]);
    });
  },
};
