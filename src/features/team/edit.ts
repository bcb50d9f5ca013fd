import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { MOST_IN_PARTY } from "../../core/party/index.ts";
import { isKeeper, playerOf } from "../../core/player.ts";
import { keepers } from "../../core/records/channel.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { nameKey } from "../../text/fold.ts";
import { teamText } from "./messages.ts";
import { LONGEST_NAME, requireTeam, type TeamRequest } from "./read.ts";
import { findTeam, membershipOf, type Team } from "./records.ts";
import { loadMembers, showRoster, titleOf } from "./show.ts";

export const MOST_TEAMS = 10;

/** QQ cannot mention oneself, so a word stands for the caller. */
const SELF = /^(?:me|我|自己)$/;

function peopleOf({ from }: Context, { rest, people }: TeamRequest): Person[] {
  const word = nameKey(rest.replace(/[,，、]/g, ""));
  if (word !== "" && !SELF.test(word)) throw refusal(teamText.needsMentions);
  const all = [...(word === "" ? [] : [from]), ...people];
  if (all.length === 0) throw refusal(teamText.needsMentions);
  return [...new Map(all.map((person) => [person.id, person])).values()];
}

/** Anyone may join or leave. Where a keeper is seated, only they and admins move other people. */
function requireMayMove(context: Context, people: readonly Person[]): void {
  if (context.admin || people.every(({ id }) => id === context.from.id)) return;
  if (context.records.get(keepers.at(context.channel)) !== undefined && !isKeeper(context)) {
    throw refusal(teamText.keeperOnly);
  }
}

function teamToJoin(teams: readonly Team[], name: string | undefined): Team {
  if (name === undefined) return teams.length === 0 ? { name: "", members: [] } : requireTeam(teams, name);
  const team = findTeam(teams, name);
  if (team !== undefined) return team;
  if (name.length > LONGEST_NAME || nameKey(name) === "") throw refusal(teamText.badName, { most: LONGEST_NAME });
  if (teams.length >= MOST_TEAMS) throw refusal(teamText.tooManyTeams, { most: MOST_TEAMS });
  return { name, members: [] };
}

export function addMembers(context: Context, request: TeamRequest, teams: readonly Team[]): Outcome {
  const people = peopleOf(context, request);
  requireMayMove(context, people);
  const team = teamToJoin(teams, request.name);
  const next = (team.members.at(-1)?.rank ?? 0) + 1;
  const added = people
    .filter(({ id }) => !team.members.some((member) => member.id === id))
    .map(({ id, name }, index) => ({ id, name, rank: next + index }));
  const members = [...team.members, ...added];
  if (members.length > MOST_IN_PARTY) throw refusal(teamText.full, { most: MOST_IN_PARTY });
  return {
    reply: showRoster(context, { ...team, members }),
    changes: added.map((member) => membershipOf(context, team.name, member).put({ ...member, team: team.name })),
  };
}

function remove(context: Context, team: Team, people: readonly Person[]): Outcome {
  requireMayMove(context, people);
  const members = team.members.filter(({ id }) => !people.some((person) => person.id === id));
  const { voice } = context;
  return {
    reply:
      members.length > 0
        ? showRoster(context, { ...team, members })
        : voice.say(teamText.disbanded, { team: titleOf(team, voice) }),
    changes: people.map((person) => membershipOf(context, team.name, person).remove()),
  };
}

export function removeMembers(context: Context, request: TeamRequest, teams: readonly Team[]): Outcome {
  const team = requireTeam(teams, request.name);
  const people = peopleOf(context, request);
  loadMembers(context, team.members);
  const outsider = people.find(({ id }) => !team.members.some((member) => member.id === id));
  if (outsider !== undefined) throw refusal(teamText.notInTeam, { name: playerOf(context, outsider).name });
  return remove(context, team, people);
}

export function clearTeam(context: Context, { name, rest, people }: TeamRequest, teams: readonly Team[]): Outcome {
  // In `.team clear @bob` only Bob was meant to go.
  if (people.length > 0 || (rest !== "" && name !== undefined)) throw refusal(teamText.usage);
  const team = requireTeam(teams, rest || name);
  return remove(context, team, team.members);
}
