import * as v from "valibot";
import { LONGEST_NAME } from "../../cards/string/entry.ts";
import { CATALOGUE } from "../../catalogue.ts";
import type { GameSystem } from "../../core/game-system.ts";
import { GAME_KEY } from "../../core/settings/built-in.ts";
import { lenient } from "../../core/shape.ts";
import { callOfCthulhu } from "../../systems/coc/index.ts";
import { channelOf, groupOf, nameOf, personOf } from "./ids.ts";
import type { LeftOut } from "./left-out.ts";
import { leftText } from "./messages.ts";
import { jsonOf, type Tables, textOf } from "./tables.ts";

/** One field of an unexpected shape must not cost a group the others. */
const GroupSchema = v.object({
  active: lenient(v.boolean()),
  system: lenient(v.string()),
  cocRuleIndex: lenient(v.number()),
  diceSideNum: lenient(v.number()),
  diceSideExpr: lenient(v.string()),
  botList: lenient(v.record(v.string(), v.unknown())),
  showGroupWelcome: lenient(v.boolean()),
  groupWelcomeMessage: lenient(v.string()),
  playerGroups: lenient(v.record(v.string(), v.nullable(v.array(v.string())))),
});

export interface Group extends Omit<v.InferOutput<typeof GroupSchema>, "system"> {
  /** The group's id as SealDice spells it. */
  readonly id: string;
  readonly channel: string;
  readonly system: GameSystem;
}

interface Player {
  readonly channel: string;
  readonly user: string;
  readonly name: string;
  readonly template: string;
  readonly system: GameSystem;
}

/** The tables that several kinds are read from. Both maps are keyed by SealDice's ids. */
export interface Source {
  readonly data: Tables;
  readonly left: LeftOut;
  readonly groups: ReadonlyMap<string, Group>;
  /** The key is the id of the player's own card in that group: `QQ-Group:20002-QQ:10001`. */
  readonly players: ReadonlyMap<string, Player>;
}

export function systemOf(name: string, left: LeftOut): GameSystem {
  const system = CATALOGUE.system(CATALOGUE.settings.get(GAME_KEY)?.read(name) ?? "");
  if (system === undefined && name !== "") left.add(leftText.games, name);
  return system ?? callOfCthulhu;
}

function readGroups(data: Tables, left: LeftOut): Map<string, Group> {
  const groups = new Map<string, Group>();
  for (const row of data.rows("group_info", "order by id")) {
    const id = textOf(row.id);
    const [channel, group] = [channelOf(id), jsonOf(GroupSchema, row.data)];
    if (channel === undefined) left.add(leftText.platform, id);
    else if (group === undefined) left.add(leftText.unreadable, id);
    else groups.set(id, { ...group, id, channel, system: systemOf(group.system ?? "", left) });
  }
  return groups;
}

function readPlayers(data: Tables, groups: Source["groups"], left: LeftOut): Map<string, Player> {
  const players = new Map<string, Player>();
  for (const row of data.rows("group_player_info", "order by group_id, user_id")) {
    const [groupId, userId] = [textOf(row.group_id), textOf(row.user_id)];
    const [channel, user] = [channelOf(groupId), personOf(userId)];
    if (channel === undefined || user === undefined) {
      left.add(leftText.platform, user === undefined ? userId : groupId);
      continue;
    }
    if (Number(row.dice_side_num) > 0) left.add(leftText.dice, `${groupId} ${userId} d${row.dice_side_num}`);
    const template = groupOf(groupId) === undefined ? "" : textOf(row.auto_set_name_template);
    const [name, system] = [nameOf(textOf(row.name), LONGEST_NAME), groups.get(groupId)?.system ?? callOfCthulhu];
    players.set(`${groupId}-${userId}`, { channel, user, name, template, system });
  }
  return players;
}

export function readSource(data: Tables, left: LeftOut): Source {
  const groups = readGroups(data, left);
  return { data, left, groups, players: readPlayers(data, groups, left) };
}
