import type { Voice } from "../core/messages/voice.ts";
import { nameKey } from "../text/fold.ts";
import type { CardRules } from "./card-rules.ts";
import type { Glossary, Term } from "./term.ts";

export type { Term };

export const HP = "生命值";
export const MAX_HP = "生命值上限";

/** What a typed name means in a game. */
export interface Meaning {
  /** The same for every spelling of one thing. */
  readonly key: string;
  /** Undefined for a name of the player's own. */
  readonly term: Term | undefined;
  readonly base: number | undefined;
}

interface Index {
  readonly byKey: ReadonlyMap<string, Term>;
  readonly groups: ReadonlyMap<string, number | undefined>;
  /** The first two characters of every key and group. It is built when it is first needed. */
  openings?: ReadonlySet<string>;
}

/** `射击（手枪）` is `射击:手枪`. Sheets put an Ω after the skills of the modern era. */
function spellingKey(typed: string): string {
  const key = nameKey(typed);
  return /[()ω]/.test(key) ? key.replace(/\(/g, ":").replace(/\)|(?<=.)ω(?=$|\))/g, "") : key;
}

function indexOf({ terms, groups }: Glossary): Index {
  return {
    byKey: new Map(
      terms.flatMap((term) => [term.name, term.english, ...term.aliases].map((name) => [spellingKey(name), term])),
    ),
    groups: new Map(groups.flatMap(([names, base]) => names.split(" ").map((name) => [name, base]))),
  };
}

const INDEXES = new WeakMap<Glossary, Index>();

/** The index is built once. Calling this as the program starts keeps that work out of a request's CPU time. */
export function indexNames({ glossary }: CardRules): Index {
  const known = INDEXES.get(glossary);
  if (known !== undefined) return known;
  const index = indexOf(glossary);
  INDEXES.set(glossary, index);
  return index;
}

function meaningOfTerm(term: Term): Meaning {
  return { key: term.name, term, base: term.base };
}

export function meaningOf(rules: CardRules, typed: string): Meaning {
  const { byKey, groups } = indexNames(rules);
  const key = spellingKey(typed);
  // Dice notation has no spaces in its names, so there Spot Hidden is `spot_hidden`.
  const term =
    byKey.get(key) ?? (/[_.]/.test(key) ? byKey.get(key.replace(/(?<=[a-z])[_.](?=[a-z])/g, "")) : undefined);
  if (term !== undefined) return meaningOfTerm(term);
  const colon = key.indexOf(":");
  if (colon < 0) return { key, term: undefined, base: undefined };
  const group = key.slice(0, colon);
  const speciality = key.slice(colon + 1);
  if (!groups.has(group) || speciality === "") return { key, term: undefined, base: undefined };
  const listed = byKey.get(speciality);
  if (listed === undefined) return { key: speciality, term: undefined, base: groups.get(group) };
  return listed.kind === "skill" ? meaningOfTerm(listed) : { key, term: undefined, base: groups.get(group) };
}

export function findTerm(rules: CardRules, typed: string): Term | undefined {
  return meaningOf(rules, typed).term;
}

/** For text that is already folded and has no spaces or brackets. */
export function termByKey(rules: CardRules, key: string): Term | undefined {
  return indexNames(rules).byKey.get(key);
}

/** Whether a specialisation may follow this folded word. */
export function isGroup(rules: CardRules, key: string): boolean {
  return indexNames(rules).groups.has(key);
}

/** False if folded text cannot begin with a name or a group of two characters or more. */
export function startsAName(rules: CardRules, text: string): boolean {
  const index = indexNames(rules);
  index.openings ??= new Set([...index.byKey.keys(), ...index.groups.keys()].map((key) => key.slice(0, 2)));
  return index.openings.has(text.slice(0, 2));
}

export function termsOf(rules: CardRules): readonly Term[] {
  return rules.glossary.terms;
}

/** A term's name in the reader's language. A name of the player's own is shown as it was typed. */
export function displayName(rules: CardRules, name: string, voice: Voice): string {
  const term = findTerm(rules, name);
  if (term === undefined) return name;
  return voice.source === "en" ? term.english : voice.term(term.name);
}
