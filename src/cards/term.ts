export type TermKind = "characteristic" | "skill" | "other";

/** Something that a game has a name for. */
export interface Term {
  /** Canonical, in simplified Chinese: the key under which a card keeps it. */
  readonly name: string;
  readonly english: string;
  readonly kind: TermKind;
  /** What it is worth on a card that does not set it, where that is a fixed number. */
  readonly base: number | undefined;
  /** Simplified only: traditional spellings fold to these. */
  readonly aliases: readonly string[];
}

/** A game's names. */
export interface Glossary {
  readonly terms: readonly Term[];
  /** The texts that the game has a name for, beyond those of every game. */
  readonly notes?: readonly Term[];
  /**
   * Rarer names, each with the term that it means. Unlike an alias, one gives way to a value that a card already keeps
   * under that name, so adding one changes no stored card.
   */
  readonly synonyms?: ReadonlyMap<string, string>;
  /** What may stand before a specialisation (`射击:手枪`), with the base value of one that the game does not list. */
  readonly groups: readonly (readonly [names: string, base: number | undefined])[];
}

/** Aliases are separated by spaces, which never count inside a name. */
export type TermRow = readonly [name: string, english: string, aliases?: string];

export function terms(kind: TermKind, base: number | undefined, ...rows: readonly TermRow[]): Term[] {
  return rows.map(([name, english, aliases]) => ({ name, english, kind, base, aliases: aliases?.split(" ") ?? [] }));
}

/** Each row is a term's name, and its synonyms with spaces between. */
export function synonyms(...rows: readonly (readonly [name: string, synonyms: string])[]): Map<string, string> {
  return new Map(rows.flatMap(([name, others]) => others.split(" ").map((other) => [other, name] as const)));
}

export const HIT_POINTS: readonly TermRow[] = [
  ["生命值", "HP", "体力 生命 血量 耐久 耐久值 hitpoints 当前生命值 当前生命 当前hp currenthp"],
  ["生命值上限", "HP max", "maxhp hp上限 生命上限 体力上限 血量上限 最大生命值 最大生命 最大hp maxhitpoints"],
];
