import { cards } from "./records/card.ts";
import type { Records } from "./records/record.ts";
import { seats } from "./records/seat.ts";
import type { Person } from "./reply.ts";

const FIGURE = /^(?:san|hp|mp|wp|dex|ac|dc|pp)-?\d+(?:\/\d+)?$/i;

/** Another bot, or the player, may have put figures after the name. A single such word could be part of a name. */
export function withoutFigures(name: string): string {
  if (!name.includes(" ")) return name;
  const words = name.split(" ");
  const kept = Math.max(1, words.findLastIndex((word) => !FIGURE.test(word)) + 1);
  return words.length - kept < 2 ? name : words.slice(0, kept).join(" ");
}

/**
 * The person's name on the platform, or the one that they had before if this is a nameplate of the bot's making.
 * A platform may cut a nameplate short or still show an earlier one, so it is known by its parts.
 */
export function ownNameOf(records: Records, place: string, { id, name }: Person): string {
  const seat = records.get(seats.at(place, id));
  if (seat?.nameplate === undefined || name === "") return withoutFigures(name);
  const { template, name: own, seat: kind } = seat.nameplate;
  const cardId = seat.cards[kind];
  const parts = [own, template, seat.nick, cardId && records.get(cards.at(cardId))?.card.name];
  return /\d/.test(name) || parts.some((part) => part && (name.includes(part) || part.includes(name))) ? own : name;
}
