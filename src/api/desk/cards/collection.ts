import { blankCard, type Card } from "../../../cards/card.ts";
import type { Context } from "../../../core/context.ts";
import { playerOf } from "../../../core/player.ts";
import { cards } from "../../../core/records/card.ts";
import { channelSettings } from "../../../core/records/channel.ts";
import type { Change } from "../../../core/records/record.ts";
import { rosters } from "../../../core/records/roster.ts";
import { seats } from "../../../core/records/seat.ts";
import { refusal } from "../../../core/refusal.ts";
import type { Done } from "../../../core/request/errand.ts";
import { chooseCard, rememberCard } from "../../../core/save-card.ts";
import { inherit, resolveSettings } from "../../../core/settings/resolve.ts";
import { type DeskPlace, placesOf } from "../../../features/desk/index.ts";
import { deletedCards } from "../../../features/sheet/bin.ts";
import {
  addCard,
  binOf,
  cleanName,
  freeName,
  gameTitle,
  listCards,
  putAway,
  requireFreeName,
  requirePlayable,
} from "../../../features/sheet/collection.ts";
import { cardsApiText as text } from "./messages.ts";
import type { CardSummary, Collection, PlaceUse } from "./shapes.ts";
import { ownCard } from "./sheet.ts";

function scopesOf({ id, parent, server }: DeskPlace): string[] {
  return [...new Set([id, parent, server])].filter((scope) => scope !== undefined);
}

/** The card that a roll there would use. */
function useIn(context: Context, place: DeskPlace): PlaceUse {
  const { records, catalogue, defaults, from, voice } = context;
  const scopes = scopesOf(place);
  const layers = scopes.map((scope) => records.get(channelSettings.at(scope)));
  const { system } = resolveSettings(inherit(layers, catalogue), defaults, catalogue);
  const { record, loaned } = playerOf({ ...context, channel: place.id, scopes }, from, system);
  const { id, name, unplaced } = place;
  return {
    id,
    name,
    unplaced,
    game: gameTitle(context, system.id)(voice),
    seat: system.seat,
    card: record?.id,
    loaned,
  };
}

export function collectionOf(context: Context): Collection {
  const { records, catalogue, from, voice } = context;
  const places = placesOf(context);
  const binned = records.list(rosters.under()).flatMap(({ value }) => binOf(value));
  records.need({
    slots: [
      ...places.flatMap(scopesOf).flatMap((scope) => [channelSettings.at(scope), seats.at(scope, from.id)]),
      ...binned.map((id) => cards.at(id)),
    ],
  });
  const summary = (id: string, { name, game }: { name: string; game: string }): CardSummary => ({
    id,
    name,
    gameId: game,
    game: gameTitle(context, game)(voice),
    seat: catalogue.system(game)?.seat ?? "",
  });
  return {
    cards: listCards(context).map((listed) => summary(listed.id, listed)),
    deleted: deletedCards(context).map(({ id, card }) => summary(id, card)),
    places: places.map((place) => useIn(context, place)),
    games: catalogue.systems.map(({ id }) => [id, gameTitle(context, id)(voice)]),
  };
}

/** A first card of its game is the one that places start with. Any other waits to be chosen. */
function add(context: Context, card: Card): Done<{ id: string }> {
  const player = playerOf(context);
  const { id, changes } = addCard(context, player, card);
  const isFirst = listCards(context).every(({ game }) => game !== card.game);
  return { value: { id }, changes: [...changes, ...(isFirst ? rememberCard(player, id, card.game) : [])] };
}

export function makeCard(context: Context, typed: string, game: string): Done<{ id: string }> {
  const system = context.catalogue.system(game);
  if (system === undefined) throw refusal(text.noSuchGame);
  const name = cleanName(typed);
  requireFreeName(context, name);
  return add(context, { ...blankCard(name, system.card), named: true });
}

export function copyCard(context: Context, id: string): Done<{ id: string }> {
  const card = context.catalogue.open(ownCard(context, id).card);
  return add(context, { ...card, name: freeName(card.name, listCards(context)) });
}

/** Puts a card, or none, in use in the context's place, as `.pc tag` and `.pc untag` do. */
export function useCard(context: Context, id: string | null): Change[] {
  const player = playerOf(context);
  if (id === null) return putAway(context, player);
  const { card } = ownCard(context, id);
  requirePlayable(context, card.game);
  return chooseCard(context, player, id, card.game);
}
