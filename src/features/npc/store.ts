import { type Card, type CardData, dataOf } from "../../cards/card.ts";
import type { Change, Records, Slot } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { requireRoom } from "../../core/save-card.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { clip } from "../../text/clip.ts";
import { nameKey } from "../../text/fold.ts";
import { npcText } from "./messages.ts";
import { bestiaries, type Listed, nonPlayerAt } from "./records.ts";

export const MOST_NON_PLAYERS = 500;
/** The turn order takes names of this length. */
export const LONGEST_NPC_NAME = 32;

/** What must be loaded before non-players of these names are stored or removed. */
export function nonPlayerSlots(place: string, names: readonly string[] = []): Slot<unknown>[] {
  return [bestiaries.at(place), ...names.map((name) => nonPlayerAt(place, oneLine(name)))];
}

export function listNonPlayers(records: Records, place: string): readonly Listed[] {
  return records.get(bestiaries.at(place)) ?? [];
}

function checked(given: Card | CardData): CardData {
  const name = oneLine(given.name);
  if (name === "") throw refusal(npcText.needsName);
  if (name.length > LONGEST_NPC_NAME) {
    throw refusal(npcText.nameTooLong, { name: clip(name, LONGEST_NPC_NAME), most: LONGEST_NPC_NAME });
  }
  const card = { ...(given.rules === undefined ? given : dataOf(given)), name, named: true };
  requireRoom(card);
  return card;
}

export interface Stored {
  readonly changes: Change[];
  readonly added: readonly string[];
  readonly replaced: readonly string[];
}

/** Saves each card under its name, in place of any namesake. Throws a refusal if any one cannot be saved. */
export function storeNonPlayers(
  records: Records,
  place: string,
  cards: readonly (Card | CardData)[],
  author?: string,
): Stored {
  const listed = new Map(listNonPlayers(records, place).map((each) => [nameKey(each.name), each]));
  const arriving = new Map(cards.map(checked).map((card) => [nameKey(card.name), card]));
  const [added, replaced]: [string[], string[]] = [[], []];
  for (const [key, { name }] of arriving) {
    (listed.has(key) ? replaced : added).push(name);
    listed.set(key, { name, author: author ?? listed.get(key)?.author });
  }
  if (listed.size > MOST_NON_PLAYERS) {
    throw refusal(npcText.full, { most: MOST_NON_PLAYERS, held: listed.size - added.length, more: added.length });
  }
  const puts = [...arriving.values()].map((card) => nonPlayerAt(place, card.name).put(card));
  return { changes: [bestiaries.at(place).put([...listed.values()]), ...puts], added, replaced };
}

export function removeNonPlayers(place: string, names: readonly string[]): Change[] {
  const keys = new Set(names.map(nameKey));
  const without = (listed: readonly Listed[] = []): Listed[] | undefined => {
    const left = listed.filter(({ name }) => !keys.has(nameKey(name)));
    return left.length === 0 ? undefined : left;
  };
  return [bestiaries.at(place).update(without), ...names.map((name) => nonPlayerAt(place, name).remove())];
}
