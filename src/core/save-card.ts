import { type Card, type CardData, dataOf } from "../cards/card.ts";
import type { Context } from "./context.ts";
import { playerText } from "./messages/player.ts";
import { type Player, playerOf } from "./player.ts";
import { type Account, accounts, EMPTY_ACCOUNT } from "./records/account.ts";
import { type CardRecord, cards } from "./records/card.ts";
import { type Change, toStoredJson } from "./records/record.ts";
import { EMPTY_SEAT, type Seat, seats } from "./records/seat.ts";
import { refusal } from "./refusal.ts";

const MOST_CARD_BYTES = 16 * 1024;
/** Only names of one or two characters reach this first. Each value costs time at every change. */
const MOST_VALUES = 1000;

export function updateSeat(context: Context, player: Player, change: (seat: Seat) => Seat): Change {
  const name = player.id === context.from.id ? context.from.name : "";
  return seats
    .at(context.channel, player.id)
    .update((seat = EMPTY_SEAT) => change({ ...seat, name: name || seat.name }));
}

/** Changes the account of each of the player's identities. */
export function updateAccounts(player: Player, change: (account: Account) => Account): Change[] {
  return [player.id, ...player.account.linked].map((id) =>
    accounts.at(id).update((account = EMPTY_ACCOUNT) => change(account)),
  );
}

/** Makes the card the caller's card in this channel, and the one that their next new channel starts with. */
export function useCard(context: Context, caller: Player, { id, card }: CardRecord): Change[] {
  return [
    updateSeat(context, caller, (seat) => ({ ...seat, cards: { ...seat.cards, [caller.system.seat]: id } })),
    ...updateAccounts(caller, (account) => ({ ...account, lastUsed: { ...account.lastUsed, [card.game]: id } })),
  ];
}

/** Points the player's `.undo` at the card. */
export function aimUndo(player: Player, cardId: string): Change[] {
  return updateAccounts(player, (account) => ({ ...account, lastChanged: cardId }));
}

/** Refuses a card that is too large to store. */
export function requireRoom(given: Card | CardData): void {
  const card = given.rules === undefined ? given : dataOf(given);
  if (card.values.size > MOST_VALUES) throw refusal(playerText.tooManyValues, { most: MOST_VALUES });
  if (new TextEncoder().encode(toStoredJson(card)).length > MOST_CARD_BYTES) {
    throw refusal(playerText.cardTooLarge, { kilobytes: MOST_CARD_BYTES / 1024 });
  }
}

function recordOf(player: Player): CardRecord {
  if (player.record === undefined) throw refusal(playerText.noCard);
  return player.record;
}

/** Replaces the subject's card in use. The caller and the owner can each take the change back. */
export function saveCard(context: Context, subject: Player, card: Card): Change[] {
  const record = recordOf(subject);
  requireRoom(card);
  const undo = { by: context.from.id, before: record.card, marks: [...card.marks] };
  const forAnother = subject.id !== context.from.id;
  return [
    cards.at(record.id).put({ ...record, card: dataOf(card), undo, usedAt: context.now }),
    ...aimUndo(subject, record.id),
    ...(forAnother ? aimUndo(playerOf(context), record.id) : useCard(context, subject, record)),
  ];
}

/** Adds the growth marks that a roll earned. No undo takes them back, and they leave the last change undoable. */
export function addMarks(record: CardRecord | undefined, skills: readonly string[]): Change[] {
  if (record === undefined) return [];
  const marks = [...new Set([...record.card.marks, ...skills])];
  if (marks.length === record.card.marks.length) return [];
  const card = { ...record.card, marks };
  requireRoom(card);
  return [cards.at(record.id).put({ ...record, card })];
}

/**
 * A change for a roll that happened to leave the card as it was. While storage refuses writes, that roll is then
 * withheld like the others, so the dice stay fair.
 */
export function touchCard({ now }: Context, { record }: Player): Change[] {
  return record === undefined ? [] : [cards.at(record.id).put({ ...record, usedAt: now })];
}
