import type { Game } from "../core/game.ts";
import type { HouseRule } from "../systems/percentile/rules/house-rule.ts";

/** The share of the proficiency bonus that a D&D skill or save adds. */
export type Proficiency = 0.5 | 1 | 2;

/** A character. Every map is keyed by the canonical name of its game's vocabulary, or by the player's own name for it. */
export interface Card {
  readonly name: string;
  /** False while the card only carries its owner's name; replies then show the owner's current name. */
  readonly named: boolean;
  readonly game: Game;
  readonly rule?: HouseRule;
  /** Only what was set. Derived and base values are worked out when they are asked for. */
  readonly values: ReadonlyMap<string, number>;
  readonly proficiencies: ReadonlyMap<string, Proficiency>;
  /** Saved rolls, as notation. */
  readonly rolls: ReadonlyMap<string, string>;
  /** The skills marked for the next development phase. */
  readonly marks: readonly string[];
  /** The canonical name of the spellcasting ability. */
  readonly casting?: string;
  /** SAN when the game day began, and how much has been lost since. */
  readonly sanityDay?: { readonly start: number; readonly lost: number };
  readonly majorWound?: boolean;
  readonly deathSaves?: { readonly successes: number; readonly failures: number };
}

export function blankCard(name: string, game: Game): Card {
  return { name, named: false, game, values: new Map(), proficiencies: new Map(), rolls: new Map(), marks: [] };
}
