import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { withoutMarks } from "../../core/mention.ts";
import { runsTheGame } from "../../core/player.ts";
import { keepers } from "../../core/records/channel.ts";
import { refusal } from "../../core/refusal.ts";
import { isExplained } from "../../core/request/match.ts";
import { TABLE } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { fold } from "../../text/fold.ts";
import { aliasNames, FAMILY, requireCallable, unknownAlias } from "./call.ts";
import { aliasHelp, aliasText, aliasLabels as labels } from "./messages.ts";
import {
  type Alias,
  aliasesOf,
  aliasReads,
  aliasSlot,
  LONGEST_ALIAS_COMMAND,
  LONGEST_ALIAS_NAME,
  MOST_ALIASES,
  usableAliases,
} from "./records.ts";

type Args = { readonly own: boolean } & (
  | { readonly action: "list" }
  | { readonly action: "del"; readonly name: string }
  | { readonly action: "save"; readonly name: string; readonly command: string }
);

/** A phone may turn two hyphens into a dash. */
const OWN_FLAG = /^(?:--?|[—–]{1,2})my$/;
const LIST = /^(?:list|show|列表|查看)?$/;
const DELETE = /^(?:del|delete|rm|remove|删除)$/;

function saving(name: string, typed: string, own: boolean): Args {
  if (typed === "") throw refusal(aliasText.usage);
  if (withoutMarks(name + typed) !== name + typed) throw refusal(aliasText.noMentions);
  if (name.length > LONGEST_ALIAS_NAME || !/^[\p{L}\d][\p{L}\d_·-]*$/u.test(name))
    throw refusal(aliasText.badName, { most: LONGEST_ALIAS_NAME });
  const command = `.${typed.replace(/^[.。．/／!！] ?/, "")}`;
  if (command.length > LONGEST_ALIAS_COMMAND) throw refusal(aliasText.tooLong, { most: LONGEST_ALIAS_COMMAND });
  return { action: "save", name, command, own };
}

function parse({ text }: Input): Args {
  const all = oneLine(text).split(" ");
  const words = all.filter((word) => !OWN_FLAG.test(fold(word)));
  const own = words.length < all.length;
  const [first = "", ...rest] = words;
  if (LIST.test(fold(first))) {
    if (rest.length > 0) throw refusal(aliasText.usage);
    return { action: "list", own };
  }
  if (DELETE.test(fold(first))) {
    if (rest.length !== 1) throw refusal(aliasText.usage);
    return { action: "del", name: withoutMarks(rest.join("")), own };
  }
  // The name may touch its command: `侦查=.ra 侦查` and `侦查.ra 侦查`.
  const end = first.search(/[=＝:：.。]|$/);
  const command = [first.slice(end), ...rest].join(" ").trim();
  return saving(first.slice(0, end), command.replace(/^[=＝:：] ?/, ""), own);
}

function requireMayEdit(context: Context, { name, by }: Alias): void {
  if (by !== context.from.id && !runsTheGame(context)) throw refusal(aliasText.notYours, { name });
}

function save(context: Context, name: string, command: string, own: boolean): Outcome {
  const { voice, records, from } = context;
  const calls = requireCallable(command, !own, context).map(({ call }) => call);
  const slot = aliasSlot(context, own, name);
  const old = records.get(slot);
  if (old !== undefined) requireMayEdit(context, old);
  else if (aliasesOf(context, own).length >= MOST_ALIASES) throw refusal(aliasText.tooMany, { most: MOST_ALIASES });
  const lines = [
    voice.say(aliasText.saved, { name, command, own }),
    ...(old === undefined || old.command === command ? [] : [voice.say(aliasText.replaced, old)]),
    ...(!own && records.get(aliasSlot(context, true, name)) ? [voice.say(aliasText.hidden, { name })] : []),
    ...(calls.every(isExplained) ? [voice.say(aliasText.incomplete)] : []),
  ];
  return { reply: lines.join("\n"), changes: [slot.put({ name, command, by: from.id })] };
}

function remove(context: Context, name: string, own: boolean): Outcome {
  const shelves = own ? [true] : [false, true];
  const slot = shelves.map((shelf) => aliasSlot(context, shelf, name)).find((each) => context.records.get(each));
  const alias = slot && context.records.get(slot);
  if (slot === undefined || alias === undefined)
    throw unknownAlias(name, own ? aliasesOf(context, true) : usableAliases(context));
  requireMayEdit(context, alias);
  return { reply: context.voice.say(aliasText.deleted, alias), changes: [slot.remove()] };
}

function list(context: Context, ownOnly: boolean): Outcome {
  const { voice } = context;
  const listed = (show: (aliases: readonly Alias[]) => string): string =>
    (ownOnly ? [true] : [false, true])
      .flatMap((own) => {
        const aliases = aliasesOf(context, own);
        return aliases.length === 0 ? [] : [voice.say(aliasText.heading, { own }), show(aliases)];
      })
      .join("\n");
  const text = listed((aliases) => aliases.map(({ name, command }) => `${name} = ${command}`).join("\n"));
  if (text === "") return { reply: voice.say(aliasText.none) };
  return { reply: { text, briefer: [listed((aliases) => aliases.map(({ name }) => name).join(" "))] } };
}

const COMMAND = { name: "alias", label: labels.command } as const;
const alias = { type: "text", label: labels.alias, required: true } as const;
const mine = { type: "flag", label: labels.mine } as const;

export const manageAliases = defineCommand<Args>({
  words: ["alias", "快捷指令"],
  family: FAMILY,
  section: TABLE,
  help: aliasHelp.alias,
  takesMentions: true,
  slash: [
    slashForm({
      ...COMMAND,
      sub: { name: "save", label: labels.save },
      options: { alias, command: { type: "text", label: labels.saved, required: true }, mine },
      toText: (given): string => spaced(".alias", given.mine && "--my", given.alias, given.command),
      toArgs: (given): Args => saving(given.alias, oneLine(given.command), given.mine === true),
    }),
    slashForm({
      ...COMMAND,
      sub: { name: "del", label: labels.del },
      options: { alias: { ...alias, suggest: aliasNames }, mine },
      toText: (given): string => spaced(".alias del", given.mine && "--my", given.alias),
    }),
    slashForm({ ...COMMAND, sub: { name: "list", label: labels.list }, toText: (): string => ".alias list" }),
  ],
  parse,
  vital: ({ action }: Args): boolean => action === "del",
  reads: (_args: Args, origin: Origin): Reads => ({ ...aliasReads(origin), slots: [keepers.at(origin.channel)] }),
  run(args: Args, context: Context): Outcome {
    const own = args.own || context.isPrivate;
    if (args.action === "list") return list(context, own);
    return args.action === "del" ? remove(context, args.name, own) : save(context, args.name, args.command, own);
  },
});
