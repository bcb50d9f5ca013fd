import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { clip } from "../../text/clip.ts";
import { nameKey } from "../../text/fold.ts";
import { teamText } from "./messages.ts";
import { findTeam, type Team } from "./records.ts";

export const LONGEST_NAME = 20;

const WORDS = {
  add: ["add", "添加", "加入"],
  del: ["del", "delete", "rm", "remove", "删除", "移除"],
  clear: ["clear", "clr", "清空", "解散"],
  call: ["call", "at", "呼叫"],
  draw: ["draw", "抽取"],
  list: ["list", "列表"],
  show: ["show", "查看"],
} as const;

export type Action = keyof typeof WORDS;

export interface TeamRequest {
  /** Undefined means the unnamed team, or else the only one. */
  readonly name: string | undefined;
  /** With no action, `rest` is a command to run for the team or the names of values to show. */
  readonly action: Action | undefined;
  readonly rest: string;
  readonly people: readonly Person[];
}

export function startsWithAction(text: string): boolean {
  return findSubcommand(text, WORDS) !== undefined;
}

/** Which of the words is a team's name can be told only once the channel's teams are known. */
export function readRequest(typed: string, people: readonly Person[], teams: readonly Team[]): TeamRequest {
  const text = oneLine(typed);
  const request = (name: string | undefined, rest: string): TeamRequest => {
    const found = findSubcommand(rest, WORDS);
    const action = found?.name ?? (rest === "" && people.length > 0 ? "add" : undefined);
    return { name, action, rest: found?.rest ?? rest, people };
  };
  const words = text.split(" ").slice(0, LONGEST_NAME);
  const split = (count: number): TeamRequest =>
    request(words.slice(0, count).join(" "), text.slice(words.slice(0, count).join(" ").length).trim());
  const splits = words.map((_word, index) => split(index + 1));
  const known = splits.findLast(({ name = "" }) => nameKey(name) !== "" && findTeam(teams, name) !== undefined);
  const unnamed = request(undefined, text);
  if (known !== undefined && (known.rest !== "" || known.action !== undefined || unnamed.action === undefined))
    return known;
  if (unnamed.action !== undefined) return unnamed;
  // A new name is whatever comes before a word that edits the team, or before the people to add.
  return splits.find(({ action, rest }) => action !== undefined && /^(?:\d*|me|我|自己)$/i.test(rest)) ?? unnamed;
}

export function defaultTeam(teams: readonly Team[]): Team | undefined {
  return teams.length === 1 ? teams[0] : findTeam(teams, "");
}

export function requireTeam(teams: readonly Team[], name: string | undefined): Team {
  const team = name === undefined ? defaultTeam(teams) : findTeam(teams, name);
  if (team !== undefined) return team;
  if (teams.length === 0) throw refusal(teamText.none);
  if (name !== undefined) throw refusal(teamText.unknown, { name: clip(name, LONGEST_NAME) });
  throw refusal(teamText.which, { names: teams.map((each) => each.name), first: teams[0]?.name ?? "" });
}
