import type { Card } from "../../../cards/card.ts";

export interface Slots {
  readonly level: number;
  readonly left: number;
  readonly max: number;
}

/** Slots are plain values, which history and export keep. A card string would read a digit in a name as a value. */
const KEYS = [..."一二三四五六七八九"].map((numeral) => `${numeral}环法术位`);

export function slotsOf({ values }: Card): Slots[] {
  return KEYS.flatMap((key, index) => {
    const max = values.get(`${key}上限`) ?? 0;
    return max > 0 ? [{ level: index + 1, left: values.get(key) ?? max, max }] : [];
  });
}

export function withSlots(card: Card, slots: readonly Slots[]): Card {
  const values = new Map(card.values);
  for (const [index, key] of KEYS.entries()) {
    const held = slots.find(({ level, max }) => level === index + 1 && max > 0);
    if (held === undefined) {
      values.delete(key);
      values.delete(`${key}上限`);
    } else values.set(key, held.left).set(`${key}上限`, held.max);
  }
  return { ...card, values };
}

export function restoredSlots(card: Card): Slots[] {
  return slotsOf(card).map((slots) => ({ ...slots, left: slots.max }));
}
