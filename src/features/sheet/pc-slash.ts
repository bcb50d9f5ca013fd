import type { Context } from "../../core/context.ts";
import { type Message, message } from "../../core/messages/message.ts";
import { type SlashForm, type SlashOption, type Suggestions, slashForm, spaced } from "../../core/slash.ts";
import type { Subcommand } from "../../core/subcommand.ts";
import { deletedCards } from "./bin.ts";
import { type CardName, listCards, rosterReads } from "./collection.ts";
import { pcLabels as labels } from "./messages/pc.ts";

type Action =
  | "create"
  | "list"
  | "tag"
  | "untag"
  | "save"
  | "show"
  | "rename"
  | "remove"
  | "restore"
  | "history"
  | "rule"
  | "exportCards"
  | "importCards";

export interface PcArgs extends Subcommand<Action>, CardName {}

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

type Word = Exclude<keyof typeof labels, "noRule">;

function sub(word: Word): Pick<SlashForm, "name" | "label" | "sub"> {
  return { name: "pc", label: labels.pc, sub: { name: word, label: labels[word] } };
}

const anyCard = { ...card, required: false } as const;

const deletedCard = {
  ...anyCard,
  suggest: {
    reads: rosterReads,
    list: (context: Context): string[] => deletedCards(context).map((record) => record.card.name),
  },
} as const;

/** A subcommand whose one option is a name. */
function naming(
  word: Word,
  action: Action,
  key: "name" | "card",
  option: SlashOption & { type: "text" },
): SlashForm<PcArgs> {
  return slashForm({
    ...sub(word),
    options: { [key]: option },
    toText: (given): string => spaced(".pc", word, given[key]),
    toArgs: (given): PcArgs => ({ name: action, rest: given[key] ?? "", nameFirst: true }),
  });
}

/** `rules` are the house rules to choose from. */
export function pcForms(rules: readonly string[]): SlashForm<PcArgs>[] {
  return [
    slashForm({ ...sub("list"), toText: (): string => ".pc list" }),
    naming("new", "create", "name", name),
    naming("tag", "tag", "card", anyCard),
    slashForm({ ...sub("untag"), toText: (): string => ".pc untag" }),
    naming("show", "show", "card", anyCard),
    naming("rename", "rename", "name", name),
    naming("del", "remove", "card", card),
    naming("restore", "restore", "card", deletedCard),
    naming("save", "save", "name", { ...name, required: false }),
    naming("load", "tag", "card", card),
    naming("history", "history", "card", anyCard),
    naming("export", "exportCards", "card", anyCard),
    slashForm({
      ...sub("import"),
      options: { file: { type: "file", label: labels.file }, text: { type: "text", label: labels.text } },
      toText: (given): string => spaced(".pc import", given.text),
    }),
    slashForm({
      ...sub("rule"),
      options: { rule: { type: "choice", label: labels.whichRule, choices: ruleChoices(rules) } },
      toText: (given): string => spaced(".pc rule", given.rule),
    }),
  ];
}
