import { blankCard, type Card, type CardData, dataOf } from "../../cards/card.ts";
import { setOrDerived } from "../../cards/derived.ts";
import { HP, MAX_HP } from "../../cards/vocabulary.ts";
import type { Combat } from "../../core/combat.ts";
import type { Context } from "../../core/context.ts";
import { type Player, playerOf } from "../../core/player.ts";
import { accounts } from "../../core/records/account.ts";
import type { Change } from "../../core/records/record.ts";
import { seats } from "../../core/records/seat.ts";
import type { Person } from "../../core/reply.ts";
import { saveCard } from "../../core/save-card.ts";
import type { Concentration, Condition, NonPlayer, TrackerEntry } from "./order.ts";
import { ownEntry } from "./order.ts";
import { orderOf, REF_BYTES, saveOrder } from "./records.ts";
import { fightCards } from "./schema.ts";
import { withWounds, woundsBetween } from "./wounds.ts";

/** Someone who can be harmed, as a command has left them so far. */
export interface Combatant {
  readonly name: string;
  /** Their entry in the order, before this command changed it. A player who is mentioned may have none. */
  readonly entry: TrackerEntry | undefined;
  /** Undefined for a non-player. */
  readonly player: Player | undefined;
  readonly card: Card | undefined;
  readonly conditions: readonly Condition[];
  readonly concentration: Concentration | undefined;
}

export function combatOf({ catalogue, settings }: Context, card: Card | undefined): Combat {
  return (card === undefined ? settings.system : catalogue.system(card.game))?.combat ?? {};
}

/** The context in which the caller is themselves again, and not the non-player that they roll as. */
function asThemselves(context: Context): Context {
  return context.actor === undefined ? context : { ...context, actor: undefined };
}

/** A non-player's numbers as they are typed beside its name. */
export interface Numbers {
  readonly hp?: number | undefined;
  readonly defence?: number | undefined;
}

/** The card with these numbers, and with a maximum that stays where it is when hit points fall. */
export function readyCard(context: Context, given: Card | undefined, { hp, defence }: Numbers = {}): Card {
  const card = given ?? blankCard("", context.settings.system.card);
  const values = new Map(card.values);
  const max = hp ?? Math.max(setOrDerived(card, MAX_HP) ?? 0, setOrDerived(card, HP) ?? 0);
  if (max > 0) values.set(MAX_HP, max).set(HP, hp ?? setOrDerived(card, HP) ?? max);
  if (defence !== undefined) values.set(combatOf(context, card).defence ?? "AC", defence);
  return { ...card, values };
}

export function newNonPlayer({ token }: Context, card: Card): NonPlayer {
  return { ref: token(REF_BYTES), wounds: woundsBetween(card, card), arriving: dataOf(card) };
}

// Twenty goblins share one card, which is opened once.
const OPENED = new WeakMap<CardData, Card>();

function unwoundedCard({ records, channel, catalogue }: Context, { ref, arriving }: NonPlayer): Card | undefined {
  const data = arriving ?? records.get(fightCards.at(channel, ref))?.card;
  if (data === undefined) return undefined;
  const card = OPENED.get(data) ?? catalogue.open(data);
  OPENED.set(data, card);
  return card;
}

function combatantOf(context: Context, entry: TrackerEntry | undefined, person: Person | undefined): Combatant {
  const player = person && playerOf(asThemselves(context), person);
  const unwounded = entry?.npc && unwoundedCard(context, entry.npc);
  return {
    name: entry?.name ?? player?.name ?? "",
    entry,
    player,
    card: entry?.npc && unwounded ? withWounds(unwounded, entry.npc.wounds) : player?.card,
    conditions: entry?.conditions ?? [],
    concentration: entry?.concentration,
  };
}

/** It loads the players' cards, which takes a round trip unless the message is theirs or mentions them. */
export function combatantsOf(context: Context, members: readonly (TrackerEntry | Person)[]): Combatant[] {
  const found = members.map((member) =>
    "id" in member
      ? { entry: ownEntry(orderOf(context), member.id), person: member }
      : { entry: member, person: member.own ? member.player : undefined },
  );
  const slots = found.flatMap(({ person }) =>
    person === undefined ? [] : [accounts.at(person.id), ...context.scopes.map((scope) => seats.at(scope, person.id))],
  );
  if (slots.length > 0) context.records.need({ slots });
  return found.map(({ entry, person }) => combatantOf(context, entry, person));
}

function entryAfter(context: Context, entry: TrackerEntry, combatant: Combatant): TrackerEntry {
  const { card, player, conditions, concentration } = combatant;
  const changed = { ...entry, conditions, concentration };
  if (card === undefined || player !== undefined) return changed;
  const unwounded = entry.npc && unwoundedCard(context, entry.npc);
  const npc = entry.npc && unwounded ? { ...entry.npc, wounds: woundsBetween(unwounded, card) } : undefined;
  return { ...changed, npc: npc ?? newNonPlayer(context, card) };
}

/** The changes that keep these as they now are, which are one step for `.init undo`. */
export function saveCombatants(given: Context, combatants: readonly Combatant[]): Change[] {
  const context = asThemselves(given);
  const order = orderOf(context);
  const byEntry = new Map(combatants.map((combatant) => [combatant.entry, combatant]));
  const entries = order.entries.map((entry) => {
    const combatant = byEntry.get(entry);
    return combatant === undefined ? entry : entryAfter(context, entry, combatant);
  });
  const changed = combatants.flatMap(({ player, card }) =>
    player?.card === undefined || card === undefined || card === player.card ? [] : { player, was: player.card, card },
  );
  const steps = changed.map(({ player, was, card }) => ({
    id: player.record?.id ?? "",
    at: context.now,
    before: woundsBetween(card, was),
    after: woundsBetween(was, card),
  }));
  return [
    ...changed.flatMap(({ player, card }) => saveCard(context, player, card)),
    ...saveOrder(context, { ...order, entries }, steps),
  ];
}
