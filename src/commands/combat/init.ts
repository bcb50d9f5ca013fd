import { initHelp, initLabels, trackerText } from "../../i18n/tracker.ts";
import { fold } from "../../text/fold.ts";
import { nearNames } from "../../text/near-names.ts";
import { defineCommand, type Input, type Outcome } from "../command.ts";
import type { Context, Origin, Reads } from "../context.ts";
import { mentionOf, spellMentions } from "../mention.ts";
import { playerOf } from "../player.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Person } from "../reply.ts";
import { type SlashForm, slashForm, spaced } from "../slash.ts";
import { findSubcommand } from "../subcommand.ts";
import {
  checkedPart,
  checkedScore,
  echo,
  identityOf,
  isName,
  requireRoomFor,
  requireShort,
  tidyName,
} from "./names.ts";
import {
  type Entry,
  entriesNamed,
  holderOf,
  type Order,
  ownEntry,
  passTurn,
  present,
  withEntry,
  without,
} from "./order.ts";
import { orderOf, saveOrder, trackerReads } from "./records.ts";
import { nextButton, showOrder, vacancyNotes } from "./show.ts";

const SUBCOMMANDS = {
  show: ["show", "list", "ls", "查看", "列表"],
  next: ["next", "end", "ed", "下一个", "下一位"],
  set: ["set", "设置", "修改"],
  del: ["del", "delete", "rm", "remove", "删除", "移除"],
  clr: ["clr", "clear", "清空", "清除"],
};

interface Args {
  readonly action: keyof typeof SUBCOMMANDS;
  readonly text: string;
  readonly mentions: readonly Person[];
}

function parseInit({ text, mentions }: Input): Args {
  requireShort(text);
  const found = findSubcommand(text || "show", SUBCOMMANDS);
  const takesText = found?.name === "set" || found?.name === "del";
  if (found === undefined || takesText !== (found.rest !== "")) throw refusal(trackerText, (say) => say.usage);
  return { action: found.name, text: found.name === "set" ? checkedPart(found.rest) : found.rest, mentions };
}

function entryNames(order: Order): string[] {
  return present(order).map(({ name }) => name);
}

/** By mention, by name, or else by its number in the list. */
function findEntry(order: Order, typed: string, mentions: readonly Person[]): Entry | undefined {
  const person = typed.length === 1 ? mentionOf(typed, mentions) : undefined;
  if (person !== undefined) return ownEntry(order, person.id);
  const [entry, namesake] = entriesNamed(order, typed);
  if (namesake !== undefined) throw refusal(trackerText, (say) => say.namesakes(namesake.name));
  return entry ?? (/^\d+$/.test(fold(typed)) ? present(order)[Number(fold(typed)) - 1] : undefined);
}

function unknownEntry(order: Order, typed: string, mentions: readonly Person[]): Refusal {
  const name = echo(spellMentions(typed, mentions));
  return refusal(trackerText, (say) => say.unknown(name, nearNames(name, entryNames(order))));
}

function next(context: Context, before: Order): Outcome {
  const { locale, stamp } = context;
  if (stamp !== undefined && stamp !== `${before.since}`) throw refusal(trackerText, (say) => say.stale);
  const order = passTurn(before, context.now);
  const { name = "", player: ping } = holderOf(order) ?? {};
  const who = spaced(name !== ping?.name && name, ping && `@${ping.name}`);
  return {
    reply: { text: trackerText[locale].turn(order.round, who), ping, controls: nextButton(order, locale) },
    changes: saveOrder(context, order),
  };
}

function newEntry(context: Context, typed: string, mentions: readonly Person[]): Omit<Entry, "score"> {
  const person = typed.length === 1 ? mentionOf(typed, mentions) : undefined;
  if (person !== undefined) return identityOf(playerOf(context, person));
  if (!isName(typed) || /^\d+$/.test(fold(typed))) throw unknownEntry(orderOf(context), typed, mentions);
  return { name: tidyName(typed) };
}

function set(context: Context, before: Order, { text, mentions }: Args): Outcome {
  const say = trackerText[context.locale];
  const [tail = "", gap, digits] = /([\s:=]*)(-?\d+)$/.exec(fold(text)) ?? [];
  const typed = text.slice(0, text.length - tail.length);
  const old = findEntry(before, typed, mentions);
  // With no gap, `goblin116` and `goblin-2` could be cut in several places.
  const unclear = gap === "" && (old === undefined || digits?.startsWith("-"));
  if (digits === undefined || typed === "" || unclear || /[-+]$/.test(fold(typed))) {
    throw refusal(trackerText, (words) => words.setUsage);
  }
  const entry = { ...(old ?? newEntry(context, typed, mentions)), score: checkedScore(Number(digits)) };
  const order = withEntry(before, entry, old);
  requireRoomFor(present(order).length);
  const reply = old ? say.changed(old.name, old.score, entry.score) : say.added(entry.name, entry.score);
  return { reply, changes: saveOrder(context, order) };
}

function remove(context: Context, before: Order, { text, mentions }: Args): Outcome {
  const { locale } = context;
  requireRoomFor(text.match(/[^\s,，、;；]+/g)?.length ?? 0);
  const find = (typed: string): Entry | undefined => findEntry(before, typed, mentions);
  // A name may hold spaces or commas, so the text is cut only where it does not name an entry as it stands.
  const cut = (whole: string, at: RegExp): string[] =>
    find(whole) ? [whole] : whole.split(at).flatMap((part) => part.trim() || []);
  const words = cut(text, /[,，、;；]|(?=[\ufdd0-\ufdef])|(?<=[\ufdd0-\ufdef])/).flatMap((part) => {
    const parts = cut(part, /\s+/);
    // `goblin 3`, with no such entry, must not remove both the goblin and whoever is third.
    const numbers = parts.filter((each) => /^\d+$/.test(fold(each))).length;
    return parts.some(find) && (numbers === 0 || numbers === parts.length) ? parts : [part];
  });
  if (words.length === 0) throw refusal(trackerText, (say) => say.usage);
  const found = words.map((word) => {
    const entry = find(word);
    if (entry === undefined) throw unknownEntry(before, word, mentions);
    return entry;
  });
  const order = without(before, found);
  const say = trackerText[locale];
  const notes = present(order).length === 0 ? [say.nowEmpty] : vacancyNotes(order, locale);
  const names = [...new Set(found)].map(({ name }) => name);
  return { reply: [say.removed(names), ...notes].join("\n"), changes: saveOrder(context, order) };
}

function runInit(args: Args, context: Context): Outcome {
  const { locale } = context;
  const order = orderOf(context);
  const count = present(order).length;
  if (args.action === "show") return { reply: showOrder(order, locale) };
  if (args.action === "set") return set(context, order, args);
  if (args.action === "clr") {
    return { reply: trackerText[locale].cleared(count), changes: saveOrder(context, { ...order, entries: [] }) };
  }
  if (count === 0) throw refusal(trackerText, (say) => say.empty);
  return args.action === "next" ? next(context, order) : remove(context, order, args);
}

const COMMAND = { name: "init", label: initLabels.command };

const NAME = {
  type: "text",
  label: initLabels.name,
  required: true,
  suggest: { reads: trackerReads, list: (context: Context): string[] => entryNames(orderOf(context)) },
} as const;

function plainForm(name: "show" | "next" | "clear"): SlashForm {
  return slashForm({ ...COMMAND, sub: { name, label: initLabels[name] }, toText: (): string => `.init ${name}` });
}

export const init = defineCommand<Args>({
  words: ["init"],
  family: "init",
  section: "combat",
  help: initHelp,
  slash: [
    plainForm("show"),
    plainForm("next"),
    slashForm({
      ...COMMAND,
      sub: { name: "set", label: initLabels.set },
      options: { name: NAME, value: { type: "integer", label: initLabels.value, required: true } },
      toText: ({ name, value }): string => `.init set ${name} ${value}`,
    }),
    slashForm({
      ...COMMAND,
      sub: { name: "del", label: initLabels.del },
      options: { name: NAME },
      toText: ({ name }): string => `.init del ${name}`,
    }),
    plainForm("clear"),
  ],
  joins: true,
  takesMentions: true,
  parse: parseInit,
  reads: (_args: Args, origin: Origin): Reads => trackerReads(origin),
  run: runInit,
});
