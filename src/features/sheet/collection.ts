import { type Card, dataOf } from "../../cards/card.ts";
import { LONGEST_NAME } from "../../cards/string/entry.ts";
import { Source, tidy } from "../../cards/string/source.ts";
import { firstRecord } from "../../core/card-history.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import type { GameSystem } from "../../core/game-system.ts";
import { type Phrase, phrase } from "../../core/messages/voice.ts";
import type { Player } from "../../core/player.ts";
import { type CardRecord, cards, type Step } from "../../core/records/card.ts";
import type { Change } from "../../core/records/record.ts";
import { type Listed, type Roster, rosters } from "../../core/records/roster.ts";
import { NO_CARD, seats } from "../../core/records/seat.ts";
import { refusal } from "../../core/refusal.ts";
import { aimUndo, chooseCard, requireRoom, saveCard, seatCard } from "../../core/save-card.ts";
import { clip } from "../../text/clip.ts";
import { nameKey } from "../../text/fold.ts";
import { nearNames } from "../../text/near-names.ts";
import { MOST_IDENTITIES } from "../identity/index.ts";
import { pcText } from "./messages/pc.ts";

export const MOST_CARDS = 50;

const ID_BYTES = 12;
const PLACE_NUMBER = /^[1-9]\d{0,2}$/;
const EMPTY_ROSTER: Roster = { cards: [] };
const ROSTERS = { range: rosters.under(), limit: MOST_IDENTITIES };

/** The text that names a card. */
export interface CardName {
  readonly rest: string;
  /** It filled a slash option, and may have been picked from the list of names that autocomplete offers. */
  readonly nameFirst?: boolean;
}

/** The caller's own roster is also read by key, since a first card is added to a roster that does not exist yet. */
export function rosterReads({ from }: Pick<Origin, "from">): Reads {
  return { slots: [rosters.at(from.id)], owned: [ROSTERS] };
}

/** The caller's cards under all their identities, oldest first. */
export function listCards({ records }: Context): Listed[] {
  return records
    .list(rosters.under())
    .flatMap(({ value }) => value.cards)
    .sort((a, b) => a.createdAt - b.createdAt);
}

/**
 * By its number in the list, or by its name. A card that is called after its owner may have a number for a name,
 * so where the text may have been picked from a list of names, `nameFirst` lets that name win.
 */
function findCard(context: Context, typed: string, nameFirst = false): Listed {
  const all = listCards(context);
  const key = nameKey(typed);
  const named = all.filter(({ name }) => nameKey(name) === key);
  const isPlace = PLACE_NUMBER.test(key) && !(nameFirst && named.length > 0);
  const found = isPlace ? all.slice(Number(key) - 1, Number(key)) : named;
  // Linking two identities can bring two cards of one name together.
  if (found.length > 1) throw refusal(pcText.sameName, { name: typed });
  if (found[0] !== undefined) return found[0];
  const near = nearNames(
    typed,
    all.map(({ name }) => name),
  );
  throw refusal(near.length > 0 ? pcText.noSuchCardButNear : pcText.noSuchCard, {
    typed: clip(tidy(typed), LONGEST_NAME),
    near,
  });
}

/** A name as it is kept, for a card or a nickname. */
export function cleanName(typed: string): string {
  const name = tidy(new Source(typed).typed);
  if (name === "") throw refusal(pcText.nameNeeded);
  if ([...name].length > LONGEST_NAME) throw refusal(pcText.nameTooLong, { most: LONGEST_NAME });
  if (/[@＠]/.test(name)) throw refusal(pcText.nameWithAt);
  return name;
}

export function isFreeName(context: Context, name: string, id: string): boolean {
  const key = nameKey(name);
  return !PLACE_NUMBER.test(key) && listCards(context).every((other) => other.id === id || nameKey(other.name) !== key);
}

/** Refuses a name that would not pick out one card. `id` is the card that is to bear it, if it exists. */
export function requireFreeName(context: Context, name: string, id?: string): void {
  const key = nameKey(name);
  if (PLACE_NUMBER.test(key)) throw refusal(pcText.nameIsNumber);
  const holder = listCards(context).find((listed) => listed.id !== id && nameKey(listed.name) === key);
  if (holder !== undefined) throw refusal(pcText.nameTaken, { name: holder.name });
}

/** The name, numbered if a card has it already. */
export function freeName(wanted: string, others: readonly { readonly name: string }[]): string {
  const taken = new Set(others.map(({ name }) => nameKey(name)));
  const stem = clip(wanted.replace(/ \(\d{1,2}\)$/, ""), LONGEST_NAME - 5);
  let name = wanted;
  for (let number = 2; taken.has(nameKey(name)); number++) name = `${stem} (${number})`;
  return name;
}

/** The owner's name, numbered if another of their cards has it. */
export function defaultName(
  context: Context,
  { ownName }: Player,
  others: readonly { readonly name: string }[] = listCards(context),
): string {
  return freeName(clip(tidy(ownName), LONGEST_NAME - 5), others);
}

/** The stored card that a name or a number in the list stands for. */
export function findRecord(context: Context, typed: string, nameFirst?: boolean): CardRecord {
  if (typed === "") throw refusal(pcText.whichCard);
  const [record] = loadCards(context, [findCard(context, typed, nameFirst).id]);
  if (record === undefined) throw new Error("A roster lists a card that is not stored");
  return record;
}

/** Those of the cards that exist. */
export function loadCards({ records }: Context, ids: readonly string[]): CardRecord[] {
  const slots = ids.map((id) => cards.at(id));
  records.need({ slots });
  return slots.flatMap((slot) => records.get(slot) ?? []);
}

/** What a card calls its game. A card may outlive its game's place in the catalogue, and then shows the id. */
export function gameTitle({ catalogue }: Context, game: string): Phrase {
  const system = catalogue.system(game);
  return system === undefined ? (): string => game : phrase(system.shortTitle ?? system.title);
}

/** Refuses a card that this channel's game cannot use. */
export function requirePlayable(context: Context, game: string, { seat }: GameSystem = context.settings.system): void {
  if (context.catalogue.system(game)?.seat === seat) return;
  throw refusal(pcText.otherGame, { game: gameTitle(context, game), word: game });
}

export function requireVacancy(context: Context): void {
  if (listCards(context).length >= MOST_CARDS) throw refusal(pcText.tooMany, { most: MOST_CARDS });
}

/** The ids of the deleted cards that are kept, oldest first. */
export function binOf({ deleted, bin = [] }: Roster = EMPTY_ROSTER): string[] {
  return deleted === undefined ? bin : [deleted, ...bin];
}

/** Puts the card on its owner's roster under its present name and game. */
export function enlist({ id, owner, createdAt, card: { name, game } }: CardRecord): Change {
  const listed = { id, name, game, createdAt };
  return rosters.at(owner).update((roster = EMPTY_ROSTER) => ({
    cards: roster.cards.some((other) => other.id === id)
      ? roster.cards.map((other) => (other.id === id ? listed : other))
      : [...roster.cards, listed],
    bin: binOf(roster).filter((other) => other !== id),
  }));
}

/** Saves the card in use after a change that its roster shows too. */
export function saveListed(context: Context, caller: Player, card: Card): Change[] {
  return [
    ...saveCard(context, caller, card),
    ...(caller.record ? [enlist({ ...caller.record, card: dataOf(card) })] : []),
  ];
}

/** Adds a card to the caller's collection, without putting it in use. */
export function addCard(
  context: Context,
  caller: Player,
  card: Card,
  displaced?: Step["displaced"],
): { id: string; changes: Change[] } {
  requireVacancy(context);
  requireRoom(card);
  const id = context.token(ID_BYTES);
  const record = firstRecord(id, dataOf(card), context.from, context.now, displaced);
  return { id, changes: [cards.at(id).put(record), enlist(record), ...aimUndo(context, caller, id)] };
}

/** Makes a card for the caller, and puts it in use here. */
export function createCard(context: Context, caller: Player, card: Card): Change[] {
  const displaced = caller.record && { channel: context.channel, id: caller.record.id, loaned: caller.loaned };
  const { id, changes } = addCard(context, caller, card, displaced);
  return [...changes, ...chooseCard(context, caller, id, card.game)];
}

/** Leaves the caller with no card in use here, and in the whole place if that is where the card came from. */
export function putAway(context: Context, caller: Player): Change[] {
  const { records, channel, place } = context;
  const inPlace =
    !caller.seated || records.get(seats.at(place, caller.id))?.cards[caller.system.seat] === caller.record?.id;
  return [...new Set(inPlace ? [channel, place] : [channel])].map((scope) => seatCard(context, caller, scope, NO_CARD));
}
