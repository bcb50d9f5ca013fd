import { type Card, type CardData, dataOf } from "../cards/card.ts";
import { byteLength } from "../text/bytes.ts";
import { shortHash } from "../text/short-hash.ts";
import { type Author, withChange } from "./card-history.ts";
import type { Context } from "./context.ts";
import { playerText } from "./messages/player.ts";
import { type Player, playerOf, refuseOthersLoan } from "./player.ts";
import { type Account, accounts, EMPTY_ACCOUNT } from "./records/account.ts";
import { type CardRecord, cards } from "./records/card.ts";
import { type Change, toStoredJson } from "./records/record.ts";
import { EMPTY_SEAT, type Seat, seats } from "./records/seat.ts";
import { refusal } from "./refusal.ts";

const MOST_CARD_BYTES = 16 * 1024;
/** Only names of one or two characters reach this first. Each value costs time at every change. */
const MOST_VALUES = 1000;

export function updateSeat(
  context: Context,
  player: Player,
  change: (seat: Seat) => Seat,
  scope: string = context.channel,
): Change {
  const name = player.id === context.from.id ? context.from.name : "";
  const where = scope === context.channel ? context.where : undefined;
  return seats
    .at(scope, player.id)
    .update((seat = EMPTY_SEAT) => change({ ...seat, name: name || seat.name, where: where ?? seat.where }));
}

/** Changes the account of each of the player's identities. */
function updateAccounts(player: Player, change: (account: Account) => Account): Change[] {
  return [player.id, ...player.account.linked].map((id) =>
    accounts.at(id).update((account = EMPTY_ACCOUNT) => change(account)),
  );
}

/** Puts a card, or `NO_CARD`, in the player's seat in one scope. */
export function seatCard(context: Context, player: Player, scope: string, id: string, onLoan = false): Change {
  const kind = player.system.seat;
  const seated = (seat: Seat): Seat => {
    const loaned = [...(seat.loaned ?? []).filter((other) => other !== kind), ...(onLoan ? [kind] : [])];
    return { ...seat, cards: { ...seat.cards, [kind]: id }, loaned: loaned.length > 0 ? loaned : undefined };
  };
  return updateSeat(context, player, seated, scope);
}

/** Makes the card the one that the player's next new place starts with. */
export function rememberCard(player: Player, id: string, game: string): Change[] {
  return updateAccounts(player, (account) => ({ ...account, lastUsed: { ...account.lastUsed, [game]: id } }));
}

/** The caller chooses a card for this channel, and for every other channel of the place where they have chosen none. */
export function chooseCard(context: Context, caller: Player, id: string, game: string): Change[] {
  const scopes = [...new Set([context.channel, context.place])];
  return [...scopes.map((scope) => seatCard(context, caller, scope, id)), ...rememberCard(caller, id, game)];
}

/** Keeps the caller's card in use in this place: on loan, if it has only just come. */
export function keepCard(context: Context, caller: Player): Change[] {
  const { record, seated, loaned, system } = caller;
  if (record === undefined) return [];
  if (!seated) return [seatCard(context, caller, context.place, record.id, true)];
  // A seat of version 0.1.0 is in a channel alone, and its choice holds for the server too.
  const place = context.records.get(seats.at(context.place, caller.id));
  const held = place?.cards[system.seat];
  const lags = !loaned && (held === undefined || (held === record.id && place?.loaned?.includes(system.seat)));
  return lags ? [seatCard(context, caller, context.place, record.id)] : [];
}

/** Enough to tell one person's channels apart, and too little to name a group whose data has been deleted. */
export function channelTag(channel: string): string {
  return shortHash(channel, 2);
}

/** Points the player's `.undo` at the card. */
export function aimUndo({ channel }: Context, player: Player, cardId: string | undefined): Change[] {
  return updateAccounts(player, (account) => ({ ...account, lastChanged: cardId, changedIn: channelTag(channel) }));
}

/** Refuses a card that is too large to store. */
export function requireRoom(given: Card | CardData): void {
  const card = given.rules === undefined ? given : dataOf(given);
  if (card.values.size > MOST_VALUES) throw refusal(playerText.tooManyValues, { most: MOST_VALUES });
  if (byteLength(toStoredJson(card)) > MOST_CARD_BYTES) {
    throw refusal(playerText.cardTooLarge, { kilobytes: MOST_CARD_BYTES / 1024 });
  }
}

/** Replaces a stored card, and adds the change to its history. Whether the author may do so is for the caller to check. */
export function reviseCard(record: CardRecord, card: Card, author: Author, now: number): Change {
  requireRoom(card);
  return cards.at(record.id).put(withChange(record, dataOf(card), author, now));
}

/** Replaces the subject's card in use. The caller and the owner can each take the change back. */
export function saveCard(context: Context, subject: Player, card: Card): Change[] {
  refuseOthersLoan(context, subject);
  const { record } = subject;
  if (record === undefined) throw refusal(playerText.noCard);
  const { from, now } = context;
  const isOwn = subject.id === from.id;
  const guest = !isOwn && !subject.account.linked.includes(from.id);
  return [
    reviseCard(record, card, { ...from, guest }, now),
    ...aimUndo(context, subject, record.id),
    ...(isOwn
      ? [...keepCard(context, subject), ...rememberCard(subject, record.id, record.card.game)]
      : aimUndo(context, playerOf(context), record.id)),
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
