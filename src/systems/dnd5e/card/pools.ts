import type { Card } from "../../../cards/card.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { D20_KEYS } from "./bonuses.ts";
import { characterCardText as text } from "./messages.ts";

/** Spell slots of one level, or hit dice of one size. */
export interface Pool {
  /** The level of the slots, or the faces of the dice. */
  readonly size: number;
  readonly left: number;
  readonly max: number;
}

/** By size, the name of the value that holds how many are left. */
type PoolKind = ReadonlyMap<number, string>;

// Pools are plain values, which history and export keep. A card string would read a digit in a name as a value.
export const SLOTS: PoolKind = new Map([..."一二三四五六七八九"].map((numeral, at) => [at + 1, `${numeral}环法术位`]));
/** The largest come first, which is the order in which they are spent. */
export const HIT_DICE: PoolKind = new Map([
  [12, "十二面生命骰"],
  [10, "十面生命骰"],
  [8, "八面生命骰"],
  [6, "六面生命骰"],
]);

/** How many of a level's slots are a warlock's. They are spent with the rest, and a short rest gives that many back. */
const PACT: PoolKind = new Map([...SLOTS].map(([level, name]) => [level, name.replace("法术位", "契约法术位")]));

const POOL_VALUES = new Set([
  ...[...SLOTS.values(), ...HIT_DICE.values()].flatMap((name) => [name, maximumOf(name)]),
  ...PACT.values(),
]);

export function maximumOf(name: string): string {
  return `${name}上限`;
}

export function isPoolValue(name: string): boolean {
  return POOL_VALUES.has(name);
}

/** Hit dice of a single size that have no maximum of their own rise with the character's level. */
function impliedMaximum({ values }: Card, kind: PoolKind, name: string): number | undefined {
  const isAlone = [...kind.values()].every((other) => values.has(other) === (other === name));
  return kind === HIT_DICE && isAlone ? values.get(D20_KEYS.level) : undefined;
}

export function poolsOf(card: Card, kind: PoolKind): Pool[] {
  return [...kind].flatMap(([size, name]) => {
    const left = card.values.get(name);
    const max = card.values.get(maximumOf(name)) ?? impliedMaximum(card, kind, name) ?? left ?? 0;
    return max > 0 ? [{ size, left: Math.max(0, left ?? max), max }] : [];
  });
}

export function withPools(card: Card, kind: PoolKind, pools: readonly Pool[]): Card {
  const values = new Map(card.values);
  const followsLevel = kind === HIT_DICE && pools.length === 1 && pools[0]?.max === values.get(D20_KEYS.level);
  for (const [size, name] of kind) {
    const held = pools.find((pool) => pool.size === size && pool.max > 0);
    if (held === undefined) values.delete(name);
    else values.set(name, held.left);
    if (held === undefined || followsLevel) values.delete(maximumOf(name));
    else values.set(maximumOf(name), held.max);
  }
  return { ...card, values };
}

export interface Pact {
  readonly level: number;
  readonly count: number;
}

export function pactOf(card: Card): Pact | undefined {
  return poolsOf(card, SLOTS)
    .map(({ size, max }) => ({ level: size, count: Math.min(max, card.values.get(PACT.get(size) ?? "") ?? 0) }))
    .findLast(({ count }) => count > 0);
}

export function withPact(card: Card, pact: Pact | undefined): Card {
  const values = new Map(card.values);
  for (const [level, name] of PACT) {
    if (level === pact?.level && pact.count > 0) values.set(name, pact.count);
    else values.delete(name);
  }
  return { ...card, values };
}

export function refilled(pools: readonly Pool[]): Pool[] {
  return pools.map((pool) => ({ ...pool, left: pool.max }));
}

/** The card's pools of one kind on a line. Undefined if it has none. */
export function showPools(card: Card, kind: PoolKind, voice: Voice): string | undefined {
  const [line, each] = kind === SLOTS ? [text.slots, text.slotPool] : [text.hitDice, text.hitDicePool];
  const pools = poolsOf(card, kind).map((pool) => voice.say(each, { ...pool }));
  return pools.length === 0 ? undefined : voice.say(line, { pools });
}
