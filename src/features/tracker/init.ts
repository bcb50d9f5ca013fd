import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { refusal } from "../../core/refusal.ts";
import type { Person } from "../../core/reply.ts";
import { COMBAT } from "../../core/section.ts";
import { type SlashForm, slashForm } from "../../core/slash.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { keeperOrNone } from "../npc/index.ts";
import { drawBoard } from "./board.ts";
import { entryNames, type Placing, readPlacing, removeEntries, setScore } from "./edit-order.ts";
import { checkedPart, requireShort } from "./limits.ts";
import { initLabels, trackerText } from "./messages/tracker.ts";
import { present } from "./order.ts";
import { orderOf, saveOrder, trackerReads } from "./records.ts";
import { moveTurn } from "./turn.ts";
import { undoLast } from "./undo.ts";

const SUBCOMMANDS = {
  show: ["show", "list", "ls", "查看", "列表"],
  next: ["next", "end", "ed", "下一个", "下一位"],
  prev: ["prev", "previous", "back", "上一个", "上一位"],
  set: ["set", "设置", "修改"],
  del: ["del", "delete", "rm", "remove", "删除", "移除"],
  undo: ["undo", "撤销", "撤回"],
  clr: ["clr", "clear", "清空", "清除"],
};

interface Args {
  readonly action: keyof typeof SUBCOMMANDS;
  readonly text: string;
  readonly mentions: readonly Person[];
  /** From a slash command, in place of `text`. */
  readonly placing?: Placing;
}

function parseInit({ text, mentions }: Input): Args {
  requireShort(text);
  const found = findSubcommand(text || "show", SUBCOMMANDS);
  const takesText = found?.name === "set" || found?.name === "del";
  if (found === undefined || takesText !== (found.rest !== "")) throw refusal(trackerText.usage);
  return { action: found.name, text: found.name === "set" ? checkedPart(found.rest) : found.rest, mentions };
}

function runInit({ action, text, mentions, placing }: Args, context: Context): Outcome {
  const { voice } = context;
  const order = orderOf(context);
  const count = present(order).length;
  if (action === "show") return { reply: drawBoard(context) };
  if (action === "undo") return undoLast(context);
  if (action === "set") return setScore(context, order, placing ?? readPlacing(order, text, mentions), mentions);
  if (action === "clr") {
    if (count > 0 && !keeperOrNone(context)) throw refusal(trackerText.keeperClears);
    const reply = voice.say(count === 0 ? trackerText.alreadyEmpty : trackerText.cleared);
    return { reply, changes: saveOrder(context, { ...order, entries: [] }) };
  }
  if (count === 0) throw refusal(trackerText.empty);
  return action === "del" ? removeEntries(context, order, text, mentions) : moveTurn(context, order, action);
}

const COMMAND = { name: "init", label: initLabels.command };

const NAME = {
  type: "text",
  label: initLabels.name,
  required: true,
  suggest: { reads: trackerReads, list: (context: Context): string[] => entryNames(orderOf(context)) },
} as const;

function plainForm(name: "show" | "next" | "prev" | "undo" | "clear"): SlashForm {
  return slashForm({ ...COMMAND, sub: { name, label: initLabels[name] }, toText: (): string => `.init ${name}` });
}

export const init = defineCommand<Args>({
  words: ["init"],
  family: "init",
  section: COMBAT,
  help: trackerText.help,
  slash: [
    plainForm("show"),
    plainForm("next"),
    plainForm("prev"),
    slashForm({
      ...COMMAND,
      sub: { name: "set", label: initLabels.set },
      options: { name: NAME, value: { type: "integer", label: initLabels.value, required: true } },
      toText: ({ name, value }): string => `.init set ${name} ${value}`,
      toArgs: ({ name, value }, mentions): Args => ({
        action: "set",
        text: "",
        mentions,
        placing: { name, score: value, nameIsExact: true },
      }),
    }),
    slashForm({
      ...COMMAND,
      sub: { name: "del", label: initLabels.del },
      options: { name: NAME },
      toText: ({ name }): string => `.init del ${name}`,
    }),
    plainForm("undo"),
    plainForm("clear"),
  ],
  joins: true,
  takesMentions: true,
  parse: parseInit,
  reads: (_args: Args, origin: Origin): Reads => trackerReads(origin),
  run: runInit,
});
