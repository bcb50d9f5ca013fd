import { sumBy } from "es-toolkit/math";
import type { CardData } from "../cards/card.ts";
import { patchBetween, rewind } from "./card-patch.ts";
import type { CardRecord, Step } from "./records/card.ts";
import type { Person } from "./reply.ts";

const MOST_STEPS = 20;

/** Who makes a change. */
export interface Author extends Person {
  /** They are not the card's owner. */
  readonly guest?: boolean;
}

/** The card's changes, oldest first. A record with no history may hold a single `undo`. */
export function stepsOf({ history, undo, card, owner, usedAt, deletedAt }: CardRecord): readonly Step[] {
  if (history !== undefined) return history;
  if (undo === undefined || deletedAt !== undefined) return [];
  const { by, before, marks, displaced } = undo;
  const patch = before && patchBetween(before, { ...card, marks });
  return [{ by, at: usedAt, guest: by === owner ? undefined : true, patch, displaced }];
}

/** How many of the last steps were made by people other than the owner. */
export function guestSteps(steps: readonly Step[]): number {
  return steps.length - 1 - steps.findLastIndex(({ guest }) => !guest);
}

/** The card as it was before these steps, which are its last. */
export function cardBefore(card: CardData, steps: readonly Step[]): CardData {
  return rewind(
    card,
    steps.flatMap(({ patch }) => patch ?? []),
  );
}

/** Other people's changes never push the owner's version out: those that overflow are joined into one step. */
function bounded(card: CardData, steps: readonly Step[]): readonly Step[] {
  const [overflow, kept] = [steps.slice(0, -MOST_STEPS), steps.slice(-MOST_STEPS)];
  const guests = overflow.slice(overflow.length - guestSteps(overflow));
  const [last] = guests.slice(-1);
  if (last === undefined || guests.length === 1) return [...guests, ...kept];
  const after = cardBefore(card, kept);
  const joins = sumBy(guests, (step) => step.joins ?? 1);
  return [{ by: "", at: last.at, guest: true, joins, patch: patchBetween(cardBefore(after, guests), after) }, ...kept];
}

function withSteps(record: CardRecord, card: CardData, history: readonly Step[], author?: Person): CardRecord {
  const known = [...Object.entries(record.authors ?? {}), ...(author?.name ? [[author.id, author.name]] : [])];
  const authors = Object.fromEntries(known.filter(([id]) => history.some(({ by }) => by === id)));
  return { ...record, card, history: [...history], authors, undo: undefined };
}

/** The record of a card that has just been made. */
export function firstRecord(
  id: string,
  card: CardData,
  owner: Person,
  now: number,
  displaced?: Step["displaced"],
): CardRecord {
  const record = { id, owner: owner.id, createdAt: now, usedAt: now, card };
  return withSteps(record, card, [{ by: owner.id, at: now, displaced }], owner);
}

/** The record with one more change in its history. */
export function withChange(record: CardRecord, card: CardData, author: Author, now: number): CardRecord {
  const step = { by: author.id, at: now, guest: author.guest || undefined, patch: patchBetween(record.card, card) };
  return withSteps({ ...record, usedAt: now }, card, bounded(card, [...stepsOf(record), step]), author);
}

/** The record with its last `count` changes taken back. */
export function withoutLast(record: CardRecord, count: number): CardRecord {
  const steps = stepsOf(record);
  const kept = steps.length - count;
  return withSteps(record, cardBefore(record.card, steps.slice(kept)), steps.slice(0, kept));
}

/** A deleted card keeps its history, which is there again when it is restored. */
export function withDeletion(record: CardRecord, deletedAt: number | undefined): CardRecord {
  return { ...withSteps(record, record.card, stepsOf(record)), deletedAt };
}
