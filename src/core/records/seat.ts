import * as v from "valibot";
import { cards } from "./card.ts";
import { defineRecord, type Placement, type Slot } from "./record.ts";
import { WhereaboutsSchema } from "./whereabouts.ts";

const NameplateSchema = v.object({
  /** Such as `{name} SAN{理智}`. */
  template: v.string(),
  /** Their name on the platform before the bot first changed it. */
  name: v.string(),
  /** The key of `cards` whose card it shows. */
  seat: v.string(),
});

/** What `.sn` keeps a person's group card or nickname showing. */
export type Nameplate = v.InferOutput<typeof NameplateSchema>;

const SeatSchema = v.object({
  /** Their name on the platform when the seat was last written, for mentions that arrive without one. */
  name: v.string(),
  nick: v.optional(v.string()),
  /** The id of the card in use, by its game's `seat`, so that a channel which changes game and back finds its cards. */
  cards: v.record(v.string(), v.optional(v.string())),
  /** The keys of `cards` whose card came here by default, and which its owner has not chosen. */
  loaned: v.optional(v.array(v.string())),
  where: v.optional(WhereaboutsSchema),
  /** Only the seat of a whole place has one, since a nickname holds throughout a server. */
  nameplate: v.optional(NameplateSchema),
});

/** One person in one channel, or in a whole server for the channels where they have chosen no card. */
export type Seat = v.InferOutput<typeof SeatSchema>;

/** In place of a card's id: the person has put their card away, so none comes by default. */
export const NO_CARD = "";

export const EMPTY_SEAT: Seat = { name: "", cards: {} };

export const seats = defineRecord({
  kind: "seat",
  format: 1,
  schema: SeatSchema,
  place: ([channel, owner]: [channel: string, user: string]): Placement => ({ channel, owner }),
  links: (seat: Seat): Slot<unknown>[] => Object.values(seat.cards).flatMap((id) => (id ? [cards.at(id)] : [])),
});
