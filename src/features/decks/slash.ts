import type { Context, Origin, Reads } from "../../core/context.ts";
import type { Label } from "../../core/messages/label.ts";
import { type SlashForm, type Suggestions, slashForm, spaced } from "../../core/slash.ts";
import type { DrawRequest } from "./draw.ts";
import { type DeckFile, filesIn, listedIn } from "./library.ts";
import { MOST_DRAWS } from "./limits.ts";
import type { ManageRequest } from "./manage.ts";
import { deckLabels as labels } from "./messages/help.ts";
import { shelfSlots } from "./records.ts";

type Browsing = "list" | "keys" | "search" | "desc" | "reload";

export type DeckRequest =
  (DrawRequest & { readonly action: "draw" }) | { readonly action: Browsing; readonly text: string } | ManageRequest;

function suggesting(namesOf: (file: DeckFile) => string | string[]): Suggestions {
  return {
    reads: ({ place }: Origin): Reads => ({ slots: shelfSlots(place) }),
    list: (context: Context): Iterable<string> => new Set(filesIn(context).flatMap(namesOf)),
  };
}

const deck = { type: "text", label: labels.deck, required: true, suggest: suggesting(listedIn) } as const;
const file = { type: "text", label: labels.fileName, suggest: suggesting(({ name }) => name) } as const;
const count = { type: "integer", label: labels.count, min: 1, max: MOST_DRAWS } as const;
const page = { type: "integer", label: labels.page, min: 1 } as const;
const global = { type: "flag", label: labels.global } as const;

function under(name: string, label: Label): Pick<SlashForm, "name" | "label" | "sub"> {
  return { name: "deck", label: labels.command, sub: { name, label } };
}

export const drawForm = slashForm({
  name: "draw",
  label: labels.draw,
  options: { deck, count },
  toText: (values): string => spaced(".draw", values.deck, values.count),
  toArgs: (values): DeckRequest => ({ action: "draw", text: values.deck, count: values.count ?? 1 }),
});

export const hiddenDrawForm = slashForm({
  ...under("hidden", labels.hidden),
  options: { deck, count },
  toText: (values): string => spaced(".drawh", values.deck, values.count),
  toArgs: (values): DrawRequest => ({ text: values.deck, count: values.count ?? 1 }),
});

export const deckForms: readonly SlashForm<DeckRequest>[] = [
  slashForm({
    ...under("add", labels.add),
    options: { file: { type: "file", label: labels.file, required: true }, global },
    toText: (values): string => spaced(".deck", values.global && "global", "add"),
  }),
  slashForm({
    ...under("new", labels.new),
    options: {
      name: { type: "text", label: labels.name, required: true },
      entries: { type: "text", label: labels.entries, required: true },
      global,
    },
    toText: (values): string => spaced(".deck", values.global && "global", "new", `${values.name}=${values.entries}`),
    toArgs: (values): DeckRequest => ({
      action: "new",
      name: values.name,
      text: values.entries,
      everywhere: values.global === true,
    }),
  }),
  slashForm({
    ...under("remove", labels.remove),
    options: { file: { ...file, required: true }, global },
    toText: (values): string => spaced(".deck", values.global && "global", "del", values.file),
  }),
  slashForm({
    ...under("list", labels.list),
    options: { page },
    toText: (values): string => spaced(".deck list", values.page),
  }),
  slashForm({
    ...under("keys", labels.keys),
    options: { file, page },
    toText: (values): string => spaced(".deck keys", values.file, values.page),
  }),
  slashForm({
    ...under("search", labels.search),
    options: { word: { type: "text", label: labels.word, required: true } },
    toText: (values): string => spaced(".deck search", values.word),
  }),
  slashForm({
    ...under("about", labels.about),
    options: { deck },
    toText: (values): string => spaced(".deck desc", values.deck),
  }),
];
