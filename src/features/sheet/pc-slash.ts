import type { Context } from "../../core/context.ts";
import { type Message, message } from "../../core/messages/message.ts";
import { type SlashForm, type Suggestions, slashForm, spaced } from "../../core/slash.ts";
import type { Subcommand } from "../../core/subcommand.ts";
import { listCards, rosterReads } from "./collection.ts";
import { pcLabels as labels } from "./messages/pc.ts";

export interface PcArgs extends Subcommand<"create" | "list" | "tag" | "show" | "rename" | "remove" | "rule"> {
  /** `rest` may have been picked from the list of names that autocomplete offers. */
  readonly nameFirst?: boolean;
}

const ownCards: Suggestions = {
  reads: rosterReads,
  list: (context: Context): string[] => listCards(context).map(({ name }) => name),
};

const card = { type: "text", label: labels.card, required: true, suggest: ownCards } as const;
const name = { type: "text", label: labels.name, required: true } as const;

/** A rule is offered under its code, which is the same in every language. */
function ruleChoices(rules: readonly string[]): Record<string, Message> {
  const named = rules.map((rule) => [rule, message({ en: rule, "zh-CN": rule })]);
  return { ...Object.fromEntries(named), reset: labels.noRule };
}

function sub(word: Exclude<keyof typeof labels, "noRule">): Pick<SlashForm, "name" | "label" | "sub"> {
  return { name: "pc", label: labels.pc, sub: { name: word, label: labels[word] } };
}

/** `rules` are the house rules to choose from. */
export function pcForms(rules: readonly string[]): SlashForm<PcArgs>[] {
  return [
    slashForm({ ...sub("list"), toText: (): string => ".pc list" }),
    slashForm({
      ...sub("new"),
      options: { name },
      toText: (given): string => spaced(".pc new", given.name),
      toArgs: (given): PcArgs => ({ name: "create", rest: given.name }),
    }),
    slashForm({
      ...sub("tag"),
      options: { card },
      toText: (given): string => spaced(".pc tag", given.card),
      toArgs: (given): PcArgs => ({ name: "tag", rest: given.card, nameFirst: true }),
    }),
    slashForm({
      ...sub("show"),
      options: { card: { ...card, required: false } },
      toText: (given): string => spaced(".pc show", given.card),
      toArgs: (given): PcArgs => ({ name: "show", rest: given.card ?? "", nameFirst: true }),
    }),
    slashForm({
      ...sub("rename"),
      options: { name },
      toText: (given): string => spaced(".pc rename", given.name),
      toArgs: (given): PcArgs => ({ name: "rename", rest: given.name }),
    }),
    slashForm({
      ...sub("del"),
      options: { card },
      toText: (given): string => spaced(".pc del", given.card),
      toArgs: (given): PcArgs => ({ name: "remove", rest: given.card, nameFirst: true }),
    }),
    slashForm({
      ...sub("rule"),
      options: { rule: { type: "choice", label: labels.whichRule, choices: ruleChoices(rules) } },
      toText: (given): string => spaced(".pc rule", given.rule),
    }),
  ];
}
