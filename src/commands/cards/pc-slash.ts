import { type Localized, localized } from "../../i18n/locale.ts";
import { pcLabels as labels, noRuleChoice } from "../../i18n/pc.ts";
import { HOUSE_RULES } from "../../rules/coc/house-rule.ts";
import type { Context } from "../context.ts";
import { type SlashForm, type Suggestions, slashForm, spaced } from "../slash.ts";
import { listCards, rosterReads } from "./collection.ts";

const ownCards: Suggestions = {
  reads: rosterReads,
  list: (context: Context): string[] => listCards(context).map(({ name }) => name),
};

const card = { type: "text", label: labels.card, required: true, suggest: ownCards } as const;
const name = { type: "text", label: labels.name, required: true } as const;
const choices: Record<string, Localized> = {
  ...Object.fromEntries(HOUSE_RULES.map((rule) => [rule, localized<string>(rule, rule)])),
  reset: noRuleChoice,
};

function sub(word: keyof typeof labels): Pick<SlashForm, "name" | "label" | "sub"> {
  return { name: "pc", label: labels.pc, sub: { name: word, label: labels[word] } };
}

export const pcForms: readonly SlashForm[] = [
  slashForm({ ...sub("list"), toText: (): string => ".pc list" }),
  slashForm({ ...sub("new"), options: { name }, toText: (given): string => spaced(".pc new", given.name) }),
  slashForm({ ...sub("tag"), options: { card }, toText: (given): string => spaced(".pc tag", given.card) }),
  slashForm({
    ...sub("show"),
    options: { card: { ...card, required: false } },
    toText: (given): string => spaced(".pc show", given.card),
  }),
  slashForm({ ...sub("rename"), options: { name }, toText: (given): string => spaced(".pc rename", given.name) }),
  slashForm({ ...sub("del"), options: { card }, toText: (given): string => spaced(".pc del", given.card) }),
  slashForm({
    ...sub("rule"),
    options: { rule: { type: "choice", label: labels.whichRule, choices } },
    toText: (given): string => spaced(".pc rule", given.rule),
  }),
];
