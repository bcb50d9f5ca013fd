import { LONGEST_NAME } from "../../cards/string/entry.ts";
import { CATALOGUE } from "../../catalogue.ts";
import type { Reads } from "../../core/context.ts";
import { accounts, EMPTY_ACCOUNT } from "../../core/records/account.ts";
import { cards } from "../../core/records/card.ts";
import type { Change } from "../../core/records/record.ts";
import { rosters } from "../../core/records/roster.ts";
import { EMPTY_SEAT, type Seat, seats } from "../../core/records/seat.ts";
import { Refusal } from "../../core/refusal.ts";
import { channelTag, requireRoom } from "../../core/save-card.ts";
import { enlist, MOST_CARDS } from "../../features/sheet/collection.ts";
import { freeName } from "../free-name.ts";
import { refusedText } from "../messages.ts";
import type { Item, MovedCard } from "../shapes.ts";
import { counted, numberOf, refuse, type Settler, type Site } from "./settler.ts";

/** A card that the player has chosen here stays in use. One that came by default gives way. */
function seated(seat: Seat, kind: string, id: string): Seat {
  if (seat.cards[kind] !== undefined && !seat.loaned?.includes(kind)) return seat;
  const loaned = seat.loaned?.filter((other) => other !== kind);
  return { ...seat, cards: { ...seat.cards, [kind]: id }, loaned: loaned?.length ? loaned : undefined };
}

function whyNot({ card }: MovedCard, held: number, { voice }: Site): string | undefined {
  if (held >= MOST_CARDS) return voice.say(refusedText.cards, { most: MOST_CARDS });
  try {
    requireRoom(card);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.explain(voice);
    throw error;
  }
}

function settleCards({ owner, cards: moved }: Item<"cards">, site: Site): Change[] {
  const held: { name: string }[] = [...(site.records.get(rosters.at(owner))?.cards ?? [])];
  return moved.flatMap((each) => {
    const { id, createdAt, usedAt, channels } = each;
    if (site.records.get(cards.at(id)) !== undefined) return counted(site, []);
    const why = whyNot(each, held.length, site);
    if (why !== undefined) return refuse(site, `${numberOf(owner)} ${each.card.name}`, why);
    const card = { ...each.card, name: freeName(each.card.name, held, LONGEST_NAME) };
    held.push(card);
    // It gets no history, since an undo of its first step would delete it.
    const record = { id, owner, createdAt, usedAt, card };
    const kind = (CATALOGUE.system(card.game) ?? CATALOGUE.defaultSystem).seat;
    return counted(site, [
      cards.at(id).put(record),
      enlist(record),
      ...channels.map((channel) => seats.at(channel, owner).update((seat = EMPTY_SEAT) => seated(seat, kind, id))),
    ]);
  });
}

export const cardSettler: Settler<"cards"> = {
  reads: ({ owner, cards: moved }: Item<"cards">): Reads => ({
    slots: [
      rosters.at(owner),
      ...moved.flatMap(({ id, channels }) => [cards.at(id), ...channels.map((channel) => seats.at(channel, owner))]),
    ],
  }),
  settle: (items: readonly Item<"cards">[], site: Site): Change[] => items.flatMap((item) => settleCards(item, site)),
};

/** A nickname would go on hiding the names of later cards, so none is set where the card in use has that name. */
function settleName({ channel, user, nick }: Item<"names">, site: Site): Change[] {
  const slot = seats.at(channel, user);
  const seat = site.records.get(slot) ?? EMPTY_SEAT;
  const inUse = Object.values(seat.cards).flatMap((id) => (id ? (site.records.get(cards.at(id))?.card ?? []) : []));
  const isNamed = seat.nick !== undefined || inUse.some(({ named, name }) => named && name === nick);
  return counted(site, isNamed ? [] : [slot.put({ ...seat, nick })]);
}

export const nameSettler: Settler<"names"> = {
  reads: ({ channel, user }: Item<"names">): Reads => ({ slots: [seats.at(channel, user)] }),
  settle: (items: readonly Item<"names">[], site: Site): Change[] => items.flatMap((item) => settleName(item, site)),
};

function settleNameplates({ user, nameplates }: Item<"nameplates">, site: Site): Change[] {
  return nameplates.flatMap(({ channel, ...nameplate }) => {
    const slot = seats.at(channel, user);
    const seat = site.records.get(slot) ?? EMPTY_SEAT;
    if (seat.nameplate !== undefined) return counted(site, []);
    const noted = accounts.at(user).update((account = EMPTY_ACCOUNT) => ({
      ...account,
      nameplates: [...(account.nameplates ?? []), channelTag(channel)],
    }));
    return counted(site, [slot.put({ ...seat, nameplate }), noted]);
  });
}

export const nameplateSettler: Settler<"nameplates"> = {
  reads: ({ user, nameplates }: Item<"nameplates">): Reads => ({
    slots: [accounts.at(user), ...nameplates.map(({ channel }) => seats.at(channel, user))],
  }),
  settle: (items: readonly Item<"nameplates">[], site: Site): Change[] =>
    items.flatMap((item) => settleNameplates(item, site)),
};
