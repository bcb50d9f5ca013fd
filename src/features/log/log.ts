import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { keepers } from "../../core/records/channel.ts";
import { refusal } from "../../core/refusal.ts";
import { TABLE } from "../../core/section.ts";
import { type SlashForm, slashForm, spaced } from "../../core/slash.ts";
import { findSubcommand, type Subcommand } from "../../core/subcommand.ts";
import { type Export, exportLog, parseExport } from "./export.ts";
import type { Format } from "./files.ts";
import { channelLogs } from "./find.ts";
import { addNote, deleteLog, endLog, listLogs, pauseLog, resumeLog, startLog } from "./manage.ts";
import { logFormats, logLabels, logText } from "./messages.ts";
import { logs, tallies } from "./records.ts";
import { logStatistics } from "./stat.ts";
import { recapText } from "./story-messages.ts";

const WORDS = {
  new: ["new", "新建"],
  on: ["on", "开启", "继续"],
  off: ["off", "暂停"],
  end: ["end", "结束"],
  halt: ["halt"],
  list: ["list", "列表"],
  get: ["get", "export", "导出"],
  del: ["del", "delete", "rm", "删除"],
  stat: ["stat", "stats", "统计"],
  note: ["note", "旁白"],
} as const;

type Action = keyof typeof WORDS;

type Args =
  | Subcommand<Exclude<Action, "get">>
  | { readonly name: "get"; readonly asked: Export }
  | { readonly name: "typedNew"; readonly rest: string };

const ACTIONS: Readonly<Record<Exclude<Action, "get">, (rest: string, context: Context) => Outcome>> = {
  new: startLog,
  on: resumeLog,
  off: (_rest: string, context: Context): Outcome => pauseLog(context),
  end: (_rest: string, context: Context): Outcome => endLog(context),
  halt: (_rest: string, context: Context): Outcome => endLog(context, false),
  list: (_rest: string, context: Context): Outcome => listLogs(context),
  del: deleteLog,
  stat: logStatistics,
  note: addNote,
};

const TAKES_NOTHING = ["off", "end", "list"] as const;

const nameOption = {
  type: "text",
  label: logLabels.name,
  suggest: {
    reads: ({ channel }: Origin): Reads => ({ ranges: [logs.under(channel)] }),
    list: (context: Context): string[] => channelLogs(context).map(({ name }) => name),
  },
} as const;

function under(action: Exclude<Action, "halt">): Pick<SlashForm, "name" | "label" | "sub"> {
  return { name: "log", label: logLabels.command, sub: { name: action, label: logLabels[action] } };
}

const SLASH: readonly SlashForm<Args>[] = [
  slashForm({
    ...under("new"),
    options: { name: { type: "text", label: logLabels.name } },
    toText: ({ name }): string => spaced(".log new", name),
    toArgs: ({ name = "" }): Args => ({ name: "new", rest: name }),
  }),
  ...TAKES_NOTHING.map((action) => slashForm({ ...under(action), toText: (): string => `.log ${action}` })),
  ...(["on", "del"] as const).map((action) =>
    slashForm({
      ...under(action),
      options: { name: nameOption },
      toText: ({ name }): string => spaced(".log", action, name),
      toArgs: ({ name = "" }): Args => ({ name: action, rest: name }),
    }),
  ),
  slashForm({
    ...under("stat"),
    options: { name: nameOption, dice: { type: "flag", label: logLabels.dice } },
    toText: ({ name, dice }): string => spaced(".log stat", dice && "dice", name),
  }),
  slashForm({
    ...under("get"),
    options: { name: nameOption, format: { type: "choice", label: logLabels.format, choices: logFormats } },
    toText: ({ name, format }): string => spaced(".log get", name, format ?? "txt"),
    toArgs: ({ name = "", format = "txt" }): Args => ({
      name: "get",
      asked: { name, format: format as Format, page: undefined },
    }),
  }),
  slashForm({
    ...under("note"),
    options: { text: { type: "text", label: logLabels.text, required: true } },
    toText: ({ text }): string => `.log note ${text}`,
    toArgs: ({ text }): Args => ({ name: "note", rest: text }),
  }),
];

function readsFor(action: Args["name"], { channel, from }: Origin): Reads {
  if (action === "note") return {};
  const slots = [keepers.at(channel), tallies.at(channel, from.id)];
  const everyones = action === "stat" || action === "del" ? [tallies.under(channel)] : [];
  return { slots, ranges: [logs.under(channel), ...everyones] };
}

export const log = defineCommand({
  words: ["log"],
  family: "log",
  section: TABLE,
  help: logText.help,
  joins: true,
  unlogged: true,
  slash: SLASH,
  parse({ text }: Input): Args {
    const found = text === "" ? ({ name: "list", rest: "" } as const) : findSubcommand(text, WORDS);
    const hasExcess = found?.rest !== "" && [...TAKES_NOTHING, "halt"].some((action) => action === found?.name);
    if (found === undefined || hasExcess) throw refusal(logText.usage);
    const { name, rest } = found;
    if (name === "new") return { name: "typedNew", rest };
    return name === "get" ? { name, asked: parseExport(rest) } : { name, rest };
  },
  vital: ({ name }: Args): boolean => ["off", "end", "halt", "list", "del"].includes(name),
  heavy: ({ name }: Args): boolean => name === "get" || name === "stat" || name === "end",
  reads: ({ name }: Args, origin: Origin): Reads => readsFor(name, origin),
  run(args: Args, context: Context): Outcome {
    if (args.name === "get") return exportLog(args.asked, context);
    // A name from a slash option cannot be a mistyped command, so only a typed one goes through the guard.
    if (args.name === "typedNew") return startLog(context.unread.name(args.rest), context);
    return ACTIONS[args.name](args.rest, context);
  },
});

export const stat = defineCommand({
  words: ["stat"],
  minor: true,
  family: "log",
  section: TABLE,
  help: recapText.help,
  unlogged: true,
  slash: [],
  parse({ text }: Input): string {
    const found = text === "" ? { rest: "" } : findSubcommand(text, { log: ["log", "日志"] });
    if (found === undefined) throw refusal(recapText.usage);
    return found.rest;
  },
  heavy: (): boolean => true,
  reads: (_name: string, origin: Origin): Reads => readsFor("stat", origin),
  run: logStatistics,
});
