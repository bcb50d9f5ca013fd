import type { Attack, Card, Proficiency } from "../card.ts";
import type { Address, CellKind } from "./shapes.ts";

/** What a cell holds when it is ticked. */
export const TICKED = "1";

interface Access {
  read(card: Card, name: string): string | number | undefined;
  /** The text has been checked. Empty text clears the cell. */
  write(card: Card, name: string, text: string): Card;
}

function withEntry<Value>(
  map: ReadonlyMap<string, Value> | undefined,
  name: string,
  value: Value | undefined,
): Map<string, Value> {
  const changed = new Map(map);
  if (value === undefined) changed.delete(name);
  else changed.set(name, value);
  return changed;
}

function numberIn(text: string): number | undefined {
  return text === "" ? undefined : Number(text);
}

function partOfAttack(part: "bonus" | "lethality"): Access {
  return {
    read: ({ attacks }: Card, name: string): number | undefined => attacks?.get(name)?.[part],
    write(card: Card, name: string, text: string): Card {
      const attack: Attack = { ...card.attacks?.get(name), [part]: numberIn(text) };
      const isEmpty = Object.values(attack).every((value) => value === undefined);
      return { ...card, attacks: withEntry(card.attacks, name, isEmpty ? undefined : attack) };
    },
  };
}

function withDeathSaves(card: Card, outcome: string, text: string): Card {
  const saves = { successes: 0, failures: 0, ...card.deathSaves, [outcome]: Number(text) };
  return { ...card, deathSaves: saves.successes + saves.failures > 0 ? saves : undefined };
}

const ACCESS: Readonly<Record<CellKind, Access>> = {
  name: {
    read: (card): string => card.name,
    write: (card, _name, text): Card => ({ ...card, name: text, named: true }),
  },
  value: {
    read: ({ values }, name): number | undefined => values.get(name),
    write: (card, name, text): Card => ({ ...card, values: withEntry(card.values, name, numberIn(text)) }),
  },
  training: {
    read: ({ proficiencies }, name): number | undefined => proficiencies.get(name),
    write: (card, name, text): Card => ({
      ...card,
      proficiencies: withEntry(card.proficiencies, name, numberIn(text) as Proficiency | undefined),
    }),
  },
  mark: {
    read: ({ marks }, name): string => (marks.includes(name) ? TICKED : ""),
    write: (card, name, text): Card => ({
      ...card,
      marks: [...card.marks.filter((other) => other !== name), ...(text === "" ? [] : [name])],
    }),
  },
  roll: {
    read: ({ rolls }, name): string | undefined => rolls.get(name),
    write: (card, name, text): Card => ({
      ...card,
      rolls: withEntry(card.rolls, name, text || undefined),
      attacks: text === "" ? card.attacks && withEntry(card.attacks, name, undefined) : card.attacks,
    }),
  },
  toHit: partOfAttack("bonus"),
  lethality: partOfAttack("lethality"),
  note: {
    read: ({ notes }, name): string | undefined => notes?.get(name),
    write: (card, name, text): Card => ({ ...card, notes: withEntry(card.notes, name, text || undefined) }),
  },
  casting: {
    read: ({ casting }): string | undefined => casting,
    write: (card, _name, text): Card => ({ ...card, casting: text || undefined }),
  },
  wound: {
    read: ({ majorWound }): string => (majorWound ? TICKED : ""),
    write: (card, _name, text): Card => ({ ...card, majorWound: text === TICKED || undefined }),
  },
  deathSaves: {
    read: ({ deathSaves }, name): number | undefined =>
      (name === "successes" ? deathSaves?.successes : deathSaves?.failures) || undefined,
    write: withDeathSaves,
  },
};

/** What the card stores there, as text. Empty if it stores nothing. */
export function readCell(card: Card, { kind, name }: Address): string {
  return String(ACCESS[kind].read(card, name) ?? "");
}

export function writeCell(card: Card, { kind, name }: Address, text: string): Card {
  return ACCESS[kind].write(card, name, text);
}
