import type { CardData } from "../../cards/card.ts";
import { HP } from "../../cards/vocabulary.ts";
import { CHECK_LEVELS, type CheckLevel } from "../../core/command.ts";
import type { Person } from "../../core/reply.ts";
import { nameKey } from "../../text/fold.ts";
import type { Wounds } from "./wounds.ts";

export const MOST_ENTRIES = 50;

/** The numbers of an entry that is no player's character. */
export interface NonPlayer {
  /** Names the record of its card, which a group shares. */
  readonly ref: string;
  readonly wounds: Wounds;
  /** Its card, if that is not stored yet. */
  readonly arriving?: CardData;
}

export interface Condition {
  readonly name: string;
  /** It ends with the entry's turn in this round. A count would be spent twice by going back a turn and on again. */
  readonly lastRound?: number | undefined;
}

export interface Concentration {
  readonly spell: string;
  /** The saves that damage has called for, oldest first. A save's button carries its stamp. */
  readonly owed: readonly { readonly dc: number; readonly stamp: string }[];
}

export interface TrackerEntry {
  readonly name: string;
  readonly score: number;
  /** Only a rolled order has levels, and there they count before the score. */
  readonly level?: CheckLevel;
  /** Who is told when the turn comes. */
  readonly player?: Person;
  /** It is the player's own character, and not one that they named. */
  readonly own?: boolean;
  /** It holds the turn. None does before the first pass, and the turn is then the top entry's. */
  readonly acting?: boolean;
  /** It left while holding the turn. Its place stays until the turn is passed, so that the next entry is not skipped. */
  readonly gone?: boolean;
  /** Who added an entry that has no `player`. */
  readonly addedBy?: Person | undefined;
  readonly npc?: NonPlayer | undefined;
  readonly conditions?: readonly Condition[] | undefined;
  readonly concentration?: Concentration | undefined;
}

export interface Order {
  readonly round: number;
  /** When the turn began. */
  readonly since: number;
  readonly entries: readonly TrackerEntry[];
}

/** The best level is 0. One who did not roll stands among the ordinary successes. */
function placeOf({ level = "success" }: TrackerEntry): number {
  return CHECK_LEVELS.indexOf(level);
}

/** Sorts entries so that the first to act comes first. */
export function byPrecedence(a: TrackerEntry, b: TrackerEntry): number {
  return placeOf(a) - placeOf(b) || b.score - a.score;
}

export function present({ entries }: Order): TrackerEntry[] {
  return entries.filter(({ gone }) => !gone);
}

export function holderOf({ entries }: Order): TrackerEntry | undefined {
  return entries.find(({ acting }) => acting) ?? entries[0];
}

export function ownEntry(order: Order, id: string): TrackerEntry | undefined {
  return present(order).find(({ own, player }) => own && player?.id === id);
}

// Folding every name again for each of fifty look-ups would cost more than a command has.
const KEYS = new WeakMap<TrackerEntry, string>();

function keyOf(entry: TrackerEntry): string {
  const key = KEYS.get(entry) ?? nameKey(entry.name);
  KEYS.set(entry, key);
  return key;
}

export function entriesNamed(order: Order, name: string): TrackerEntry[] {
  const key = nameKey(name);
  return order.entries.filter((entry) => !entry.gone && keyOf(entry) === key);
}

/** The entry that a new one takes the place of. Two players may share a name, and neither replaces the other. */
export function predecessorOf(order: Order, entry: TrackerEntry): TrackerEntry | undefined {
  const namesakes = entriesNamed(order, entry.name);
  if (!entry.own || entry.player === undefined) return namesakes[0];
  return ownEntry(order, entry.player.id) ?? namesakes.find(({ own, npc }) => !own && npc === undefined);
}

export function isDown({ npc }: TrackerEntry): boolean {
  return npc?.wounds.values.some(([name, value]) => name === HP && value !== null && value <= 0) ?? false;
}

/** The entry goes after those that it ties with, and keeps the turn if `old` held it. */
export function withEntry(order: Order, entry: TrackerEntry, old: TrackerEntry | undefined): Order {
  const identity = old === undefined || entry.own ? {} : { ...old, player: old.player ?? entry.player };
  const { score, level } = entry;
  const npc = old?.own ? undefined : (entry.npc ?? old?.npc);
  const { conditions, concentration } = (npc === old?.npc && old) || entry;
  const placed = { ...entry, ...identity, npc, conditions, concentration, score, level, acting: old?.acting };
  const entries = order.entries.filter((each) => each !== old);
  entries.splice(entries.findLastIndex((each) => byPrecedence(each, placed) <= 0) + 1, 0, placed);
  return { ...order, entries };
}

export function without(order: Order, leaving: readonly TrackerEntry[]): Order {
  const entries = order.entries.flatMap((entry): TrackerEntry[] => {
    if (!leaving.includes(entry)) return [entry];
    return entry.acting ? [{ name: "", score: entry.score, level: entry.level, acting: true, gone: true }] : [];
  });
  return { ...order, entries };
}

function stepOn(order: Order, now: number): Order {
  const after =
    Math.max(
      0,
      order.entries.findIndex(({ acting }) => acting),
    ) + 1;
  const next = order.entries[after] ?? present(order)[0];
  return {
    round: after < order.entries.length ? order.round : order.round + 1,
    since: Math.max(now, order.since + 1),
    entries: present(order).map((entry) => ({ ...entry, acting: entry === next || undefined })),
  };
}

function stepBack(order: Order, now: number): Order | undefined {
  const before = order.entries.findIndex(({ acting }) => acting) - 1;
  const round = before < 0 ? order.round - 1 : order.round;
  if (round < 1) return undefined;
  const previous = order.entries[before] ?? present(order).at(-1);
  return {
    round,
    since: Math.max(now, order.since + 1),
    entries: present(order).map((entry) => ({ ...entry, acting: entry === previous || undefined })),
  };
}

/** Non-players who are down are passed over, unless nobody else is left. */
function isSkipped(order: Order): boolean {
  const holder = holderOf(order);
  return holder !== undefined && isDown(holder) && !order.entries.every(isDown);
}

export function passTurn(order: Order, now: number): Order {
  const next = stepOn(order, now);
  return isSkipped(next) ? passTurn({ ...next, since: order.since }, now) : next;
}

/** The turn before this one. The first turn of the fight has none. */
export function turnBefore(order: Order, now: number): Order | undefined {
  const previous = stepBack(order, now);
  return previous && isSkipped(previous) ? turnBefore({ ...previous, since: order.since }, now) : previous;
}

/** The round of the entry's next turn, or of the one that it is taking. */
export function comingRound({ round, entries }: Order, entry: TrackerEntry): number {
  return entries.indexOf(entry) < entries.findIndex(({ acting }) => acting) ? round + 1 : round;
}

/** Undefined for a condition that lasts until it is removed. */
export function turnsLeft(order: Order, entry: TrackerEntry, { lastRound }: Condition): number | undefined {
  return lastRound === undefined ? undefined : Math.max(1, lastRound - comingRound(order, entry) + 1);
}

export function withoutExpired(order: Order): { order: Order; ended: { name: string; condition: string }[] } {
  const ended: { name: string; condition: string }[] = [];
  const entries = order.entries.map((entry) => {
    const over = entry.conditions?.filter(({ lastRound = Infinity }) => lastRound < comingRound(order, entry)) ?? [];
    ended.push(...over.map(({ name }) => ({ name: entry.name, condition: name })));
    return over.length === 0
      ? entry
      : { ...entry, conditions: entry.conditions?.filter((each) => !over.includes(each)) };
  });
  return { order: { ...order, entries }, ended };
}
