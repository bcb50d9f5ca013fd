import type { SourceLocale } from "./locale.ts";

export type Translations<Content> = Readonly<Record<SourceLocale, Content>>;

/** Something that the bot or the page can show, in each source language. */
export interface Wording<Content = unknown> {
  /** Its path in its catalogue, such as `coc.check.heading`. Overrides are stored under it, so it never changes. */
  readonly id: string;
  readonly texts: Translations<Content>;
}

/** A sentence as an ICU MessageFormat template. `Params` names what a caller must give it. */
export interface Message<Params = void> extends Wording<string> {
  readonly isTemplate: true;
  /** Never present. It only carries `Params` for the type checker. */
  readonly takes?: (params: Params) => void;
}

/** The texts of one feature. They may be grouped, as the names of a set of outcomes are. */
export interface MessageCatalogue {
  readonly [key: string]: Wording | MessageCatalogue;
}

export function message<Params = void>(texts: Translations<string>): Message<Params> {
  return { id: "", texts, isTemplate: true };
}

/** Text with a shape of its own and no parameters, such as a table to roll on. It is translated but never overridden. */
export function wording<Content>(texts: Translations<Content>): Wording<Content> {
  return { id: "", texts };
}

function isWording(entry: Wording | MessageCatalogue): entry is Wording {
  return typeof entry.id === "string";
}

export function isMessage(entry: Wording): entry is Message<never> {
  return "isTemplate" in entry;
}

/** Gives each text its id: the prefix, then the keys that lead to it. */
export function messages<Entries extends MessageCatalogue>(prefix: string, entries: Entries): Entries {
  const named: Record<string, Wording | MessageCatalogue> = {};
  for (const [key, entry] of Object.entries(entries)) {
    const id = `${prefix}.${key}`;
    named[key] = isWording(entry) ? { ...entry, id } : messages(id, entry);
  }
  return named as Entries;
}

export function wordingsOf(catalogue: MessageCatalogue): Wording[] {
  return Object.values(catalogue).flatMap((entry) => (isWording(entry) ? entry : wordingsOf(entry)));
}
