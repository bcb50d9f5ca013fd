import { defineCommand, type Input, type Result } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import type { Feature } from "../../core/feature.ts";
import { takeTargets } from "../../core/phrases/targets.ts";
import { refuseTypedMention } from "../../core/player.ts";
import { keepers } from "../../core/records/channel.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { TABLE } from "../../core/section.ts";
import { MAX_LENGTH } from "../../dice/limits.ts";
import { addMembers, clearTeam, removeMembers } from "./edit.ts";
import { teamHelp, teamLabels, teamText } from "./messages.ts";
import { defaultTeam, readRequest, requireTeam, startsWithAction, type TeamRequest } from "./read.ts";
import { findTeam, type Team, teamReads, teamsOf } from "./records.ts";
import { runForTeam } from "./run-for-team.ts";
import { callTeam, drawMembers, listTeams, showValues } from "./show.ts";
import { teamForms } from "./slash.ts";

export { teamReads, teamsOf } from "./records.ts";
export { loadMembers, titleOf } from "./show.ts";

type Args = TeamRequest | { readonly typed: string; readonly people: readonly Person[] };

function parse(input: Input): Args | undefined {
  if (input.tentative && !startsWithAction(input.text)) return undefined;
  if (input.text.length > MAX_LENGTH) throw refusal(teamText.usage);
  const { text, people } = takeTargets(input.text, input.mentions);
  refuseTypedMention(text);
  return { typed: text, people };
}

async function act(context: Context, request: TeamRequest, teams: readonly Team[]): Promise<Result> {
  const { name, action, rest, people } = request;
  if (action === "add") return addMembers(context, request, teams);
  if (action === "del") return removeMembers(context, request, teams);
  if (action === "clear") return clearTeam(context, request, teams);
  if (people.length > 0) throw refusal(teamText.usage);
  if (action === "list" || (!name && !action && !rest && defaultTeam(teams) === undefined)) {
    context.unread.ignore(rest);
    return { reply: listTeams(context, teams) };
  }
  // The name may also follow the word, as in `.team show 一队`.
  const trailing = name === undefined && rest !== "" ? findTeam(teams, rest) : undefined;
  const [team, text] = trailing ? [trailing, ""] : [requireTeam(teams, name), rest];
  if (action === "call") return { reply: callTeam(context, team, text) };
  if (action === "draw") return drawMembers(context, team, text);
  const result = action === undefined && text !== "" ? await runForTeam(context, team, text) : undefined;
  return result ?? { reply: showValues(context, team, text) };
}

const team = defineCommand<Args>({
  words: ["team", "队伍"],
  family: "team",
  section: TABLE,
  help: teamHelp.team,
  joins: true,
  takesMentions: true,
  slash: teamForms,
  parse,
  reads: (_args: Args, origin: Origin): Reads => ({ ...teamReads(origin), slots: [keepers.at(origin.channel)] }),
  async run(args: Args, context: Context): Promise<Result> {
    const teams = teamsOf(context);
    if (!("typed" in args)) return act(context, args, teams);
    const request = readRequest(args.typed, args.people, teams);
    if (request.name === undefined || findTeam(teams, request.name) !== undefined) return act(context, request, teams);
    if (request.action === "add") context.unread.name(request.name);
    // In `.team st show` what looked like an unknown team is a command.
    const usual = request.action === "add" ? undefined : defaultTeam(teams);
    return (usual && (await runForTeam(context, usual, args.typed.trim()))) ?? act(context, request, teams);
  },
});

export const teams: Feature = { id: "team", commands: [team], messages: [teamText, teamHelp, teamLabels] };
