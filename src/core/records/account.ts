import * as v from "valibot";
import { cards } from "./card.ts";
import { defineRecord, type Placement, type RecordKind, type Slot } from "./record.ts";

const CardId = v.optional(v.string());

const AccountSchema = v.object({
  /** The person's other identities. The stores read this field to find what the person owns. */
  linked: v.array(v.string()),
  /** The linked identity whose private chat receives hidden rolls. */
  inbox: v.optional(v.string()),
  /** The card that a new channel starts with, by game. Linked accounts all hold the same ones. */
  lastUsed: v.record(v.string(), CardId),
  /** The card that `.undo` looks at. */
  lastChanged: CardId,
  /** The `channelTag` of where that was. Elsewhere, `.undo` looks at the card in use. */
  changedIn: v.optional(v.string()),
  /** The `channelTag` of each place where they have a nameplate, so that most changes to a card need no search for one. */
  nameplates: v.optional(v.array(v.string())),
});

/** One identity, across channels. */
export type Account = v.InferOutput<typeof AccountSchema>;

export const EMPTY_ACCOUNT: Account = { linked: [], lastUsed: {} };

export const accounts: RecordKind<Account, [user: string]> = defineRecord({
  kind: "account",
  format: 1,
  schema: AccountSchema,
  place: ([owner]: [user: string]): Placement => ({ owner }),
  links: ({ linked, lastUsed, lastChanged }: Account): Slot<unknown>[] => [
    ...linked.map((id) => accounts.at(id)),
    ...[...Object.values(lastUsed), lastChanged].flatMap((id) => (id ? [cards.at(id)] : [])),
  ],
});
