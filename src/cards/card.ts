import { adoptAliases } from "./adopt-aliases.ts";
import type { CardRules } from "./card-rules.ts";

/** The share of the proficiency bonus that a skill or a save adds. */
export type Proficiency = 0.5 | 1 | 2;

/** The name under which `casting` is typed and shown. */
export const CASTING = "施法属性";

/** How the attack is made whose damage is the saved roll of the same name. */
export interface Attack {
  /** What is added to the die, in a game that rolls to reach a number. */
  readonly bonus?: number;
  /** The share of hits that kill outright, as a percentage. */
  readonly lethality?: number;
  /** It is a spell, so that its damage adds no ability. With no `bonus`, the card's spellcasting gives one. */
  readonly spell?: boolean;
  /** The ability that the attack is made with, or the game's word for choosing one. `bonus` then goes on top. */
  readonly ability?: string;
}

/** A character as it is stored. Every map is keyed by the canonical name of its game's vocabulary, or by the player's own name for it. */
export interface CardData {
  readonly name: string;
  /** False while the card only carries its owner's name; replies then show the owner's current name. */
  readonly named: boolean;
  readonly game: string;
  readonly rule?: string;
  /** Only what was set. Derived and base values are worked out when they are asked for. */
  readonly values: ReadonlyMap<string, number>;
  readonly proficiencies: ReadonlyMap<string, Proficiency>;
  /** Saved rolls, as notation. */
  readonly rolls: ReadonlyMap<string, string>;
  /** Each has the name of the saved roll that is its damage. */
  readonly attacks?: ReadonlyMap<string, Attack>;
  /** What is added for the time being to a value or to a kind of roll, as notation with its sign. */
  readonly buffs?: ReadonlyMap<string, string>;
  /** What is text and no number, such as an occupation. */
  readonly notes?: ReadonlyMap<string, string>;
  /** The skills marked for the next development phase. */
  readonly marks: readonly string[];
  /** The canonical name of the spellcasting ability. */
  readonly casting?: string;
  /** SAN when the game day began, and how much has been lost since. */
  readonly sanityDay?: { readonly start: number; readonly lost: number };
  readonly majorWound?: boolean;
  readonly deathSaves?: { readonly successes: number; readonly failures: number };
  /** A `Card` has these, and so cannot be stored by mistake. */
  readonly rules?: never;
}

/** A character with the rules of its game. */
export interface Card extends Omit<CardData, "rules"> {
  readonly rules: CardRules;
}

/** What a card holds apart from its values, proficiencies, saved rolls and marks. */
export type CardState = Partial<Pick<Card, "rule" | "casting" | "sanityDay" | "majorWound" | "deathSaves" | "buffs">>;

export function cardOf(data: CardData, rules: CardRules): Card {
  return { ...adoptAliases(data, rules), game: rules.game, rules };
}

export function dataOf({ rules: _rules, ...data }: Card): CardData {
  return data;
}

export function blankCard(name: string, rules: CardRules): Card {
  const { game } = rules;
  return { name, named: false, game, values: new Map(), proficiencies: new Map(), rolls: new Map(), marks: [], rules };
}
