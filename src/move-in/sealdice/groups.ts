import { sumBy } from "es-toolkit/math";
import * as v from "valibot";
import { MOST_IN_PARTY } from "../../core/party/index.ts";
import type { Person } from "../../core/reply.ts";
import { botSetting, dieSetting, GAME_KEY } from "../../core/settings/built-in.ts";
import { MOST_BOTS } from "../../features/groups/botlist.ts";
import { LONGEST_WELCOME } from "../../features/groups/welcome.ts";
import { LONGEST_NAME } from "../../features/team/read.ts";
import { ruleSetting } from "../../systems/percentile/house-rule/setting.ts";
import { nameKey } from "../../text/fold.ts";
import { freeName } from "../free-name.ts";
import { type Parcel, parcelOf, ROWS } from "../parcel.ts";
import type { Item } from "../shapes.ts";
import { groupOf, nameOf, personOf } from "./ids.ts";
import { leftText } from "./messages.ts";
import type { Group, Source } from "./source.ts";
import { jsonOf, textOf, timeOf } from "./tables.ts";

const RULES = new Map([...[0, 1, 2, 3, 4, 5].map((index) => [index, `C${index}`] as const), [11, "DG"]]);
const STANDINGS = new Map<number, Item<"bans">["standing"]>([
  [-30, "banned"],
  [30, "trusted"],
]);
const LONGEST_LABEL = 100;

/** The ways in which a welcome names or mentions the newcomer. */
const NEWCOMER = /\[CQ:at,qq=\{\$t[帐账]号ID_RAW\}\]|\{\$t(?:玩家|玩家_RAW|QQ昵称)\}/g;

const BanSchema = v.object({
  ID: v.optional(v.string()),
  name: v.nullish(v.string()),
  rank: v.optional(v.number(), 0),
  reasons: v.nullish(v.array(v.string())),
  banTime: v.nullish(v.number()),
});

function realGroups({ groups }: Source): Group[] {
  return [...groups.values()].filter(({ id }) => groupOf(id) !== undefined);
}

function peopleOf(ids: readonly string[], group: Group, { players }: Source): Person[] {
  return [...new Set(ids)].flatMap((userId) => {
    const id = personOf(userId);
    return id === undefined ? [] : { id, name: players.get(`${group.id}-${userId}`)?.name ?? "" };
  });
}

function settingsOf(group: Group, { left }: Source): [string, string][] {
  const { id, system, cocRuleIndex = 0, diceSideNum, diceSideExpr, active } = group;
  const rule = RULES.get(cocRuleIndex);
  if (rule === undefined) left.add(leftText.rules, `${id} (${cocRuleIndex})`);
  const typed = diceSideExpr?.replace(/^1(?=d)/i, "") || String(diceSideNum || system.defaultDie);
  const die = /^d$/i.test(typed) ? String(system.defaultDie) : dieSetting.read(typed);
  if (die === undefined) left.add(leftText.dice, `${id} ${typed}`);
  const settings: [string, string][] = [[GAME_KEY, system.id]];
  // A game with a rule of its own keeps it. The index is 0 in every group that never chose.
  if (system.defaults?.[ruleSetting.key] === undefined) settings.push([ruleSetting.key, rule ?? "C0"]);
  if (die !== undefined && Number(die) !== system.defaultDie) settings.push([dieSetting.key, die]);
  if (active === false) settings.push([botSetting.key, "off"]);
  return settings;
}

function welcomeOf(group: Group, { left }: Source): Item<"groups">["welcome"] {
  const given = group.groupWelcomeMessage?.trim() ?? "";
  if (given === "") return undefined;
  const text = given.replace(NEWCOMER, "{@}").replaceAll("\\n", "\n");
  if (text.length <= LONGEST_WELCOME && !/\{(?!@\})|\[(?:CQ|图|img):/.test(text))
    return { on: group.showGroupWelcome === true, text };
  left.addPast(leftText.welcomes, LONGEST_WELCOME, group.id);
  return undefined;
}

export function readGroups(source: Source): Parcel<"groups">[] {
  return realGroups(source).map((group) => {
    const listed = peopleOf(Object.keys(group.botList ?? {}), group, source);
    if (listed.length > MOST_BOTS) source.left.addPast(leftText.bots, MOST_BOTS, group.id);
    const [settings, welcome, bots] = [settingsOf(group, source), welcomeOf(group, source), listed.slice(0, MOST_BOTS)];
    const records = 1 + (welcome ? 1 : 0) + Math.min(1, bots.length);
    return parcelOf<"groups">({ channel: group.channel, settings, welcome, bots }, records * ROWS.placed);
  });
}

export function readTeams(source: Source): Parcel<"teams">[] {
  return realGroups(source).flatMap((group) => {
    const teams: Item<"teams">["teams"] = [];
    for (const [given, ids] of Object.entries(group.playerGroups ?? {})) {
      const members = peopleOf(ids ?? [], group, source);
      const name = nameOf(given, LONGEST_NAME);
      if (members.length > MOST_IN_PARTY)
        source.left.addPast(leftText.largeTeams, MOST_IN_PARTY, `${group.id} ${given}`);
      else if (members.length > 0) teams.push({ name: freeName(nameKey(name) && name, teams, LONGEST_NAME), members });
    }
    const writes = sumBy(teams, ({ members }) => members.length * ROWS.seat);
    return teams.length === 0 ? [] : parcelOf<"teams">({ channel: group.channel, teams }, writes, teams.length);
  });
}

/** The newest come first, since the list here has a limit. */
export function readBans({ data, left }: Source): Parcel<"bans">[] {
  const bans: Item<"bans">[] = [];
  for (const row of data.rows("ban_info", "order by id")) {
    const ban = jsonOf(BanSchema, row.data);
    const given = textOf(row.id) || (ban?.ID ?? "");
    const [id, standing] = [personOf(given) ?? groupOf(given), STANDINGS.get(ban?.rank ?? 0)];
    if (ban === undefined) left.add(leftText.unreadable, given);
    else if (id === undefined) left.add(leftText.platform, given);
    else if (standing === undefined) left.add(leftText.warnings, given);
    else {
      const [name, reason] = [nameOf(ban.name ?? "", LONGEST_LABEL), nameOf(ban.reasons?.at(-1) ?? "", LONGEST_LABEL)];
      const since = timeOf(ban.banTime) || timeOf(row.updated_at);
      bans.push({ kind: personOf(given) ? "person" : "group", id, name, standing, reason, since });
    }
  }
  return bans.sort((a, b) => b.since - a.since).map((ban) => parcelOf<"bans">(ban, ROWS.owned));
}
