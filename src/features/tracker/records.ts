import type { Context, Origin, Reads } from "../../core/context.ts";
import { keepers } from "../../core/records/channel.ts";
import type { Change } from "../../core/records/record.ts";
import type { Person } from "../../core/reply.ts";
import { type Order, present, type TrackerEntry, without } from "./order.ts";
import {
  type CardStep,
  type Fighter,
  fightCards,
  fighters,
  refsOf,
  type Step,
  type StoredOrder,
  type Tracker,
  trackers,
} from "./schema.ts";

export const REF_BYTES = 6;
const MOST_STEPS = 5;
const NO_TRACKER: Tracker = { round: 1, since: 0, entries: [] };

/** Enough to read the order. To change it takes `trackerReads`. */
export function orderReads({ channel }: Origin): Reads {
  return { slots: [trackers.at(channel)] };
}

export function trackerReads({ channel }: Origin): Reads {
  return { slots: [trackers.at(channel), keepers.at(channel)] };
}

export function openOrder({ records, channel, now }: Context, { round, since, entries: stored }: StoredOrder): Order {
  const fighterAt = (ref: string | undefined): Fighter | undefined =>
    ref === undefined ? undefined : records.get(fighters.at(channel, ref));
  const personOf = (fighter: Fighter | undefined): Person | undefined =>
    fighter && { id: fighter.id, name: fighter.name };
  const entries = stored.map(({ name, ref, adder, ...standing }): TrackerEntry => {
    const fighter = fighterAt(ref);
    const people = { player: personOf(fighter), addedBy: personOf(fighterAt(adder)) };
    return { ...standing, ...people, name: name ?? fighter?.character ?? "", own: name === undefined };
  });
  const forgotten = entries.filter(({ own, player }) => own && player === undefined);
  const order = without({ round, since, entries }, forgotten);
  return present(order).length > 0 ? order : { round: 1, since: now, entries: [] };
}

// Entries are told apart by identity, so one run must always be given the same ones.
const OPENED = new WeakMap<Tracker, Order>();

export function orderOf(context: Context): Order {
  const tracker = context.records.get(trackers.at(context.channel));
  if (tracker === undefined) return openOrder(context, NO_TRACKER);
  const order = OPENED.get(tracker) ?? openOrder(context, tracker);
  OPENED.set(tracker, order);
  return order;
}

/** The fighters that are stored or that the order needs, by their references. */
function fightersFor({ records, channel, token }: Context, order: Order, before: Tracker): Map<string, Fighter> {
  const byId = new Map<string, [string, Fighter]>();
  for (const ref of refsOf(before).fighters) {
    const fighter = records.get(fighters.at(channel, ref));
    if (fighter !== undefined) byId.set(fighter.id, [ref, fighter]);
  }
  for (const { player, addedBy, own, name } of order.entries) {
    const person = player ?? addedBy;
    if (person === undefined) continue;
    const [ref, known] = byId.get(person.id) ?? [token(REF_BYTES)];
    byId.set(person.id, [ref, { id: person.id, name: person.name, character: own ? name : known?.character }]);
  }
  return new Map(byId.values());
}

function storedOrder({ round, since, entries }: Order, people: ReadonlyMap<string, Fighter>): StoredOrder {
  const refs = new Map([...people].map(([ref, { id }]) => [id, ref]));
  const stored = entries.map(({ name, player, addedBy, own, score, level, acting, gone, npc, ...more }) => ({
    name: own ? undefined : name,
    ref: player && refs.get(player.id),
    adder: player === undefined && addedBy ? refs.get(addedBy.id) : undefined,
    score,
    level,
    acting,
    gone,
    npc: npc && { ref: npc.ref, wounds: npc.wounds },
    conditions: more.conditions?.length
      ? more.conditions.map(({ name, lastRound }) => ({ name, lastRound }))
      : undefined,
    concentration: more.concentration && { spell: more.concentration.spell, owed: [...more.concentration.owed] },
  }));
  return { round, since, entries: stored };
}

/** Stores the order with `past` as what can be undone. A record that neither refers to is removed. */
export function storeOrder(context: Context, order: Order, past: readonly Step[]): Change[] {
  const { records, channel, now } = context;
  const slot = trackers.at(channel);
  const before = records.get(slot) ?? NO_TRACKER;
  const people = fightersFor(context, order, before);
  const endedAt = present(order).length === 0 ? now : undefined;
  const tracker = { ...storedOrder(order, people), past: [...past], endedAt, savedAt: now };
  const kept = refsOf(tracker);
  const arriving = new Map(order.entries.flatMap(({ npc }) => (npc?.arriving ? [[npc.ref, npc.arriving]] : [])));
  return [
    ...[...people].map(([ref, fighter]) => {
      const at = fighters.at(channel, ref);
      return kept.fighters.includes(ref) ? at.put({ ...fighter, endedAt }) : at.remove();
    }),
    ...refsOf(before).fightCards.flatMap((ref) => {
      const at = fightCards.at(channel, ref);
      if (!kept.fightCards.includes(ref)) return at.remove();
      return endedAt === before.endedAt ? [] : at.update((value) => value && { ...value, endedAt });
    }),
    ...[...arriving].map(([ref, card]) => fightCards.at(channel, ref).put({ card })),
    endedAt !== undefined && past.length === 0 ? slot.remove() : slot.put(tracker),
  ];
}

/** Stores the order as a change that `.init undo` can take back, along with what it did to players' cards. */
export function saveOrder(context: Context, order: Order, cards: readonly CardStep[] = []): Change[] {
  const tracker = context.records.get(trackers.at(context.channel)) ?? NO_TRACKER;
  const people = fightersFor(context, orderOf(context), tracker);
  const before = storedOrder(orderOf(context), people);
  const step = { order: JSON.stringify(before), ...refsOf(before), cards: [...cards] };
  const { past = [] } = tracker;
  const after = JSON.stringify(storedOrder(order, fightersFor(context, order, tracker)));
  if (cards.length > 0 || after !== step.order) return storeOrder(context, order, [...past, step].slice(-MOST_STEPS));
  // A miss is written too. Otherwise, while storage refuses writes, only the hits would be withheld.
  return present(order).length === 0 ? [] : storeOrder(context, order, past);
}
