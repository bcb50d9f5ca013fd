import type { Voice } from "../core/messages/voice.ts";
import { nameKey } from "../text/fold.ts";
import type { Card } from "./card.ts";
import type { BonusRoll, CardRules } from "./card-rules.ts";
import { pinnedBy, setOrDerived } from "./derived.ts";
import { skillByStem, termBySynonym } from "./near-skill.ts";
import { displayName, findTerm, meaningOf, termsOf } from "./vocabulary.ts";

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
export function namesByKey(rules: CardRules, values: Card["values"]): ReadonlyMap<string, string> {
  const names =
    KEYED_NAMES.get(values) ?? new Map([...values.keys()].map((name) => [meaningOf(rules, name).key, name]));
  if (values.size > 0) KEYED_NAMES.set(values, names);
  return names;
}

/** The name under which the card keeps a value, or would: a term's own, or the spelling that was first stored. */
export function storedName(card: Card, typed: string): string {
  const { key, term } = meaningOf(card.rules, typed);
  const stored = term?.name ?? namesByKey(card.rules, card.values).get(key) ?? termBySynonym(card.rules, key)?.name;
  if (stored !== undefined) return stored;
  // What was stored as `会计学` went to 会计, and must be found there by the same word.
  const near = skillByStem(card.rules, key)?.name;
  return near !== undefined && card.values.has(near) ? near : typed.trim();
}

/** The number that the card keeps or derives. A game's checks may add more to it. */
export function lookUp(card: Card, typed: string): Found | undefined {
  const name = storedName(card, typed);
  const known = setOrDerived(card, name);
  if (known !== undefined) return { name, value: known, source: card.values.has(name) ? "set" : "derived" };
  const { base } = meaningOf(card.rules, name);
  return base === undefined ? undefined : { name, value: base, source: "base" };
}

/** The card after a change in play. Whatever the game pins stays where it was. */
export function withValue(card: Card, typed: string, value: number): Card {
  const name = storedName(card, typed);
  const values = new Map(card.values).set(name, value);
  for (const pinned of pinnedBy(card, name)) values.set(...pinned);
  return { ...card, values };
}

/** The names worth suggesting: the card's own first, then the rest of its game's. */
export function knownNames(card: Card, voice: Voice): string[] {
  const names = new Set([...card.values.keys(), ...termsOf(card.rules).map(({ name }) => name)]);
  return [...names].map((name) => displayName(card.rules, name, voice));
}

/** The name under which the card keeps a saved roll. A bonus set by hand is one. */
export function savedRollName(card: Card, typed: string): string | undefined {
  if (card.rolls.size === 0) return undefined;
  const names = KEYED_ROLLS.get(card.rolls) ?? new Map([...card.rolls.keys()].map((name) => [nameKey(name), name]));
  KEYED_ROLLS.set(card.rolls, names);
  return names.get(nameKey(findBonusRoll(card.rules, typed)?.name ?? typed));
}

/** The bonus that has exactly this canonical name. */
export function bonusRollNamed({ bonusRolls }: CardRules, name: string): BonusRoll | undefined {
  return bonusRolls?.find((bonus) => bonus.name === name);
}

/** The bonus that a typed name means. */
export function findBonusRoll(rules: CardRules, typed: string): BonusRoll | undefined {
  return rules.bonusRolls?.find(
    ({ name }) => nameKey(typed) === nameKey(name) || findTerm(rules, typed)?.name === name,
  );
}

/** Undefined for a card that neither sets the bonus nor has what it follows from. */
export function bonusNotation(card: Card, bonus: BonusRoll): string | undefined {
  return card.rolls.get(bonus.name) ?? bonus.derive?.(card);
}
