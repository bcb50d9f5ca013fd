import type { Game } from "../core/game.ts";
import type { Voice } from "../core/messages/voice.ts";
import { nameKey } from "../text/fold.ts";
import type { Card } from "./card.ts";
import { derivedDamageBonus, setOrDerived } from "./derived.ts";
import { BREAKING_POINT, DB, displayName, findTerm, meaningOf, SAN, termsOf } from "./vocabulary.ts";

export interface Found {
  /** The name under which the card keeps it, or would. */
  readonly name: string;
  readonly value: number;
  readonly source: "set" | "derived" | "base";
}

// A card's maps never change, and folding hundreds of names for each look-up would cost more than a command has.
const KEYED_NAMES = new WeakMap<Card["values"], ReadonlyMap<string, string>>();
const KEYED_ROLLS = new WeakMap<Card["rolls"], ReadonlyMap<string, string>>();

/** The names of a card's values, by what they mean. */
export function namesByKey(game: Game, values: Card["values"]): ReadonlyMap<string, string> {
  const names = KEYED_NAMES.get(values) ?? new Map([...values.keys()].map((name) => [meaningOf(game, name).key, name]));
  if (values.size > 0) KEYED_NAMES.set(values, names);
  return names;
}

/** The name under which the card keeps a value, or would: a term's own, or the spelling that was first stored. */
export function storedName(card: Card, typed: string): string {
  const { key, term } = meaningOf(card.game, typed);
  return term?.name ?? namesByKey(card.game, card.values).get(key) ?? typed.trim();
}

/** On a D&D card an ability gives its score, and a skill only the bonus that it has of its own. */
export function lookUp(card: Card, typed: string): Found | undefined {
  const name = storedName(card, typed);
  const known = setOrDerived(card, name);
  if (known !== undefined) return { name, value: known, source: card.values.has(name) ? "set" : "derived" };
  const { base } = meaningOf(card.game, typed);
  return base === undefined ? undefined : { name, value: base, source: "base" };
}

/** The card after a change in play. An agent's Breaking Point stays where it was while SAN moves. */
export function withValue(card: Card, typed: string, value: number): Card {
  const name = storedName(card, typed);
  const values = new Map(card.values).set(name, value);
  const breakingPoint = name === SAN && card.game === "dg" ? setOrDerived(card, BREAKING_POINT) : undefined;
  if (breakingPoint !== undefined) values.set(BREAKING_POINT, breakingPoint);
  return { ...card, values };
}

/** The names worth suggesting: the card's own first, then the rest of its game's. */
export function knownNames(card: Card, voice: Voice): string[] {
  const names = new Set([...card.values.keys(), ...termsOf(card.game).map(({ name }) => name)]);
  return [...names].map((name) => displayName(card.game, name, voice));
}

/** The name under which the card keeps a saved roll. A DB set by hand is one. */
export function savedRollName(card: Card, typed: string): string | undefined {
  if (card.rolls.size === 0) return undefined;
  const names = KEYED_ROLLS.get(card.rolls) ?? new Map([...card.rolls.keys()].map((name) => [nameKey(name), name]));
  KEYED_ROLLS.set(card.rolls, names);
  return names.get(nameKey(findTerm(card.game, typed)?.name === DB ? DB : typed));
}

/** As notation: "0" for a card that neither sets it nor has what it follows from. */
export function damageBonus(card: Card): string {
  return card.rolls.get(DB) ?? derivedDamageBonus(card) ?? "0";
}
