import type { Result } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { slotsOf } from "../../core/context.ts";
import { markMention } from "../../core/mention.ts";
import { splitAtReason } from "../../core/phrases/reason.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { isExplained, match } from "../../core/request/match.ts";
import { run } from "../../core/request/run.ts";
import { spaced } from "../../core/slash.ts";
import { teamText } from "./messages.ts";
import type { Team } from "./records.ts";
import { loadMembers } from "./show.ts";

/** Runs `ra 侦查` as if it mentioned every member. Undefined if the text is no command that takes several players. */
export async function runForTeam(context: Context, team: Team, typed: string): Promise<Result> {
  const mentions: Person[] = [];
  const marks = team.members.map(({ id, name }) => markMention(mentions, { id, name })).join("");
  const { command, reason } = splitAtReason(typed.replace(/^[.。/]/, ""));
  const text = spaced(`.${command}`, marks, reason && `; ${reason}`);
  const { from, channel, admin, can, voice } = context;
  const message = { text, mentions, from, channel, admin, can, locale: voice.locale };
  const candidates = match(message, context.catalogue).filter((candidate) => candidate.command.takesParty);
  // Logs and platforms keep a command secret by its own word, which `.team` would hide from them.
  const hidden = candidates.find((candidate) => candidate.command.secret && !candidate.input.tentative);
  if (hidden !== undefined) throw refusal(teamText.notHidden, { word: hidden.input.word });
  const open = candidates.filter((candidate) => !candidate.command.secret);
  if (open.length === 0) return undefined;
  const reads = open.flatMap(({ call }) => (isExplained(call) ? [] : [call.reads(context)]));
  loadMembers(context, team.members, {
    slots: slotsOf(...reads),
    ranges: reads.flatMap(({ ranges = [] }) => ranges),
  });
  return (await run(open, context, message))?.result;
}
