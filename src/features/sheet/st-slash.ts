import { blankCard } from "../../cards/card.ts";
import { quote } from "../../cards/string/source.ts";
import { knownNames } from "../../cards/values.ts";
import { displayName } from "../../cards/vocabulary.ts";
import type { Context } from "../../core/context.ts";
import { forSeveral } from "../../core/party/index.ts";
import { playerOf } from "../../core/player.ts";
import { type SlashForm, type Suggestions, slashForm, spaced } from "../../core/slash.ts";
import { playerOption } from "../../core/slash-options.ts";
import { importText } from "./file/messages.ts";
import { stLabels as labels } from "./messages/st.ts";

const anyName: Suggestions = {
  list: (context: Context): string[] =>
    knownNames(playerOf(context).card ?? blankCard("", context.settings.system.card), context.voice),
};

const heldName: Suggestions = {
  list(context: Context): string[] {
    const { card } = playerOf(context);
    if (card === undefined) return [];
    const names = [...new Set([...card.values.keys(), ...card.proficiencies.keys()])];
    return [...names.map((name) => displayName(card.rules, name, context.voice)), ...card.rolls.keys()];
  },
};

const name = { type: "text", label: labels.name, required: true, suggest: anyName } as const;
const values = { type: "text", label: labels.values, required: true } as const;

function sub(word: keyof typeof labels): Pick<SlashForm, "name" | "label" | "sub"> {
  return { name: "st", label: labels.st, sub: { name: word, label: labels[word] } };
}

export const stForms: readonly SlashForm[] = [
  slashForm({
    ...sub("import"),
    modal: true,
    options: { values: { ...values, required: false }, file: { type: "file", label: importText.option } },
    toText: (given): string => spaced(".st", given.file === undefined ? given.values : "import"),
  }),
  slashForm({
    ...sub("edit"),
    options: { values, player: playerOption },
    toText: (given): string => spaced(".st", given.values, given.player),
  }),
  slashForm({
    ...sub("set"),
    options: { name, value: { type: "text", label: labels.value, required: true }, player: playerOption },
    toText: (given): string => spaced(".st", `${quote(given.name)}=${given.value}`, given.player),
  }),
  slashForm({
    ...sub("change"),
    options: { name, by: { type: "text", label: labels.by, required: true }, player: playerOption },
    toText: (given): string =>
      spaced(".st", `${quote(given.name)}${/^[\p{L}\p{N}(（]/u.test(given.by) ? "+" : ""}${given.by}`, given.player),
  }),
  slashForm({
    ...sub("roll"),
    options: {
      name: { type: "text", label: labels.rollName, required: true },
      expr: { type: "text", label: labels.expr, required: true },
    },
    toText: (given): string => `.st &${given.name.trim().replace(/\s+/g, "_")}=${given.expr}`,
  }),
  slashForm({
    ...sub("show"),
    options: { name: { ...name, required: false }, player: playerOption },
    toText: (given): string => spaced(".st show", given.name, given.player),
  }),
  slashForm({
    ...sub("del"),
    options: { name: { ...name, suggest: heldName } },
    toText: (given): string => spaced(".st del", given.name),
  }),
  slashForm({ ...sub("clear"), toText: (): string => ".st clr" }),
  slashForm({ ...sub("export"), toText: (): string => ".st export" }),
].map(forSeveral);
