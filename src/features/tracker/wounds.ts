import * as v from "valibot";
import type { Card } from "../../cards/card.ts";
import { setOrDerived } from "../../cards/derived.ts";
import { HP } from "../../cards/vocabulary.ts";

export const WoundsSchema = v.object({
  /** Null removes a value. */
  values: v.array(v.tuple([v.string(), v.nullable(v.number())])),
  majorWound: v.optional(v.boolean()),
  deathSaves: v.optional(v.object({ successes: v.number(), failures: v.number() })),
});

/** What harm and healing have made of a card. */
export type Wounds = v.InferOutput<typeof WoundsSchema>;

/** What turns `from` into `to`. It always holds the hit points, so that the order knows who is down without a card. */
export function woundsBetween(from: Card, to: Card): Wounds {
  const others = [...new Set([...from.values.keys(), ...to.values.keys()])].filter(
    (name) => name !== HP && from.values.get(name) !== to.values.get(name),
  );
  return {
    values: [
      [HP, setOrDerived(to, HP) ?? null],
      ...others.map((name): [string, number | null] => [name, to.values.get(name) ?? null]),
    ],
    majorWound: to.majorWound,
    deathSaves: to.deathSaves,
  };
}

export function withWounds(card: Card, { values: changed, majorWound, deathSaves }: Wounds): Card {
  const values = new Map(card.values);
  for (const [name, value] of changed) {
    if (value === null) values.delete(name);
    else values.set(name, value);
  }
  return { ...card, values, majorWound, deathSaves };
}

/** Whether the card is still as these wounds left it, whatever else has changed on it. */
export function hasWounds(card: Card, wounds: Wounds): boolean {
  return (
    wounds.values.every(([name, value]) => (card.values.get(name) ?? null) === value) &&
    card.majorWound === wounds.majorWound &&
    card.deathSaves?.successes === wounds.deathSaves?.successes &&
    card.deathSaves?.failures === wounds.deathSaves?.failures
  );
}
