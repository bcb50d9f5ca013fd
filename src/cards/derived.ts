import type { Card } from "./card.ts";
import type { Formula } from "./card-rules.ts";

/** The value under a canonical name: as it was set, or else as it follows from the others. */
export function setOrDerived(card: Card, name: string): number | undefined {
  return card.values.get(name) ?? card.rules.formulas?.get(name)?.(card);
}

/** A formula that has no value until all that it needs has one. */
export function derivedFrom(needs: readonly string[], work: (...values: number[]) => number): Formula {
  return (card: Card): number | undefined => {
    const values = needs.flatMap((name) => setOrDerived(card, name) ?? []);
    return values.length === needs.length ? work(...values) : undefined;
  };
}

export function sameAs(name: string): Formula {
  return (card: Card): number | undefined => setOrDerived(card, name);
}

/** The values that must be stored as they stand before `name` changes in play, lest they follow the change. */
export function pinnedBy(card: Card, name: string): [name: string, value: number][] {
  return (card.rules.pins?.get(name) ?? []).flatMap((pinned) => {
    const value = setOrDerived(card, pinned);
    return value === undefined ? [] : [[pinned, value]];
  });
}
