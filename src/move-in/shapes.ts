// What the page sends when it moves in another bot's data. It is all in this bot's own ids and terms.
import * as v from "valibot";
import { CardSchema } from "../core/records/card.ts";
import { isNameplateTemplate } from "../features/nameplate/template.ts";
import type { Kind } from "./kinds.ts";

export const LARGEST_BATCH = 4_000_000;

function text(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest));
}

const QqId = v.pipe(v.string(), v.regex(/^onebot:\d{1,20}$/));
const Channel = v.pipe(v.string(), v.regex(/^(?:private:)?onebot:\d{1,20}$/));
const Token = v.pipe(v.string(), v.regex(/^[\da-f]{12,64}$/));
const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(3000)));
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Name = text(100);
const PersonSchema = v.object({ id: QqId, name: Name });

const MovedCardSchema = v.object({
  /** It follows from the card's id in the other bot, so a card that is sent again is known. */
  id: Token,
  createdAt: Time,
  usedAt: Time,
  card: CardSchema,
  /** Where it is in use. */
  channels: v.array(Channel),
});

const MovedEventSchema = v.object({
  /** Its number in the other bot, which rises through a log. */
  source: Count,
  at: Time,
  owner: v.union([QqId, v.literal("")]),
  kind: v.picklist(["chat", "command"]),
  name: Name,
  text: v.string(),
  reply: v.string(),
  data: v.pipe(v.string(), v.check(isDataText)),
});

function isDataText(data: string): boolean {
  return data === "" || v.is(v.pipe(v.string(), v.parseJson(), v.object({})), data);
}

const ITEM_SCHEMAS = {
  cards: v.object({ owner: QqId, cards: v.array(MovedCardSchema) }),
  names: v.object({ channel: Channel, user: QqId, nick: Name }),
  nameplates: v.object({
    user: QqId,
    nameplates: v.array(
      v.object({ channel: QqId, template: v.pipe(v.string(), v.check(isNameplateTemplate)), name: Name, seat: Name }),
    ),
  }),
  groups: v.object({
    channel: QqId,
    settings: v.array(v.tuple([Name, Name])),
    welcome: v.optional(v.object({ on: v.boolean(), text: v.optional(text(1000)) })),
    bots: v.array(PersonSchema),
  }),
  teams: v.object({ channel: QqId, teams: v.array(v.object({ name: Name, members: v.array(PersonSchema) })) }),
  bans: v.object({
    kind: v.picklist(["person", "group"]),
    id: QqId,
    name: Name,
    standing: v.picklist(["banned", "trusted"]),
    reason: text(200),
    since: Time,
  }),
  decks: v.object({ fileName: text(300), text: v.string() }),
  /** The file of reply texts, which the server reads again so that it checks each one itself. */
  texts: v.object({ text: v.string() }),
  /** A run of one log's events. */
  logs: v.object({ channel: QqId, id: Token, name: Name, startedAt: Time, events: v.array(MovedEventSchema) }),
} satisfies Record<Kind, v.GenericSchema>;

export type Item<Of extends Kind> = v.InferOutput<(typeof ITEM_SCHEMAS)[Of]>;
export type MovedCard = v.InferOutput<typeof MovedCardSchema>;
export type MovedEvent = v.InferOutput<typeof MovedEventSchema>;

export interface Batch<Of extends Kind = Kind> {
  readonly backup: string;
  /** How many of the backup's batches of this kind are in, with this one. */
  readonly done: number;
  readonly items: readonly Item<Of>[];
}

/** Some kinds cost a statement for each item, and the free plan allows a request 50 of them. */
export const MOST_ITEMS: Readonly<Record<Kind, number>> = {
  cards: 200,
  names: 500,
  nameplates: 200,
  groups: 200,
  teams: 30,
  bans: 500,
  decks: 1,
  texts: 1,
  logs: 15,
};

export function batchSchema<Of extends Kind>(kind: Of): v.GenericSchema<unknown, Batch<Of>> {
  const items = v.pipe(v.array(ITEM_SCHEMAS[kind]), v.maxLength(MOST_ITEMS[kind]));
  return v.object({ backup: Token, done: Count, items });
}
