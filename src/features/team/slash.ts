import type { Context } from "../../core/context.ts";
import { spellMentions } from "../../core/mention.ts";
import { takeTargets } from "../../core/phrases/targets.ts";
import type { Person } from "../../core/reply.ts";
import { type SlashForm, type SlashOption, type SlashValues, spaced } from "../../core/slash.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { teamLabels as labels } from "./messages.ts";
import type { Action, TeamRequest } from "./read.ts";
import { teamReads, teamsOf } from "./records.ts";

const teamNames = {
  reads: teamReads,
  list: (context: Context): string[] => teamsOf(context).flatMap(({ name }) => name || []),
};

const players = { type: "text", label: labels.players, required: true } as const;

/** `option` is the subcommand's own, whose value is what would be typed after its word. */
function form(
  sub: keyof typeof labels,
  action: Action | undefined,
  option: Record<string, SlashOption> = {},
): SlashForm<TeamRequest> {
  const restOf = (values: SlashValues): string => `${values[Object.keys(option)[0] ?? ""] ?? ""}`;
  return {
    name: "team",
    label: labels.command,
    sub: { name: sub, label: labels[sub] },
    options: action === "list" ? {} : { ...option, team: { type: "text", label: labels.team, suggest: teamNames } },
    toText: (values: SlashValues): string => spaced(".team", values.team?.toString(), action, restOf(values)),
    toArgs(values: SlashValues, mentions: readonly Person[]): TeamRequest {
      const { text, people } = takeTargets(restOf(values), mentions);
      const name = oneLine(spellMentions(`${values.team ?? ""}`, mentions)) || undefined;
      return { name, action, rest: oneLine(text), people };
    },
  };
}

export const teamForms: readonly SlashForm<TeamRequest>[] = [
  form("add", "add", { players }),
  form("remove", "del", { players }),
  form("show", "show", { values: { type: "text", label: labels.values } }),
  form("roll", undefined, { check: { type: "text", label: labels.check, required: true } }),
  form("call", "call"),
  form("draw", "draw", { count: { type: "integer", label: labels.count, min: 1 } }),
  form("list", "list"),
  form("clear", "clear"),
];
