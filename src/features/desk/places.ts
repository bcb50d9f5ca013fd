import { type Context, privateChannel, type Reads } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { keepers } from "../../core/records/channel.ts";
import { idsIn } from "../../core/records/record.ts";
import { type Seat, seats } from "../../core/records/seat.ts";
import type { Whereabouts } from "../../core/records/whereabouts.ts";
import { placeText } from "./messages.ts";
import type { DeskPlace } from "./shapes.ts";

/** Those that changed last are the ones that count. */
const MOST_PLACES = 100;
const SERVER = /^(?:discord:)?server:/;

export function placeReads(): Reads {
  return { owned: [seats.under(), keepers.under()].map((range) => ({ range, limit: MOST_PLACES })) };
}

interface HeldSeat {
  readonly channel: string;
  readonly user: string;
  readonly seat: Seat;
}

/** The seats of the caller and of their linked identities. */
function seatsOf({ records }: Context): HeldSeat[] {
  return records.list(seats.under()).map(({ slot, value: seat }) => {
    const [channel = "", user = ""] = idsIn(slot.key);
    return { channel, user, seat };
  });
}

/** A QQ group's number is what people know it by. Other ids are long, and only their end is shown. */
export function placeName(id: string, known: string | undefined, voice: Voice): string {
  if (id.startsWith(privateChannel(""))) return voice.say(placeText.privateChat);
  const own = id.slice(id.lastIndexOf(":") + 1);
  const short = own.length > 12 ? `…${own.slice(-4)}` : own;
  if (SERVER.test(id))
    return known ? voice.say(placeText.serverOf, { name: known }) : voice.say(placeText.server, { id: short });
  if (known && known !== short) return known;
  return voice.say(id.startsWith("discord:") ? placeText.channel : placeText.group, { id: short });
}

/** The caller's places. Those of a linked identity are left out, since to act there would borrow its rights. */
export function placesOf(context: Context): DeskPlace[] {
  const { from, records, voice } = context;
  const kept = records.list(keepers.under()).filter(({ value }) => value.id === from.id);
  const keptIds = kept.map(({ slot }) => idsIn(slot.key)[0] ?? "");
  const found = new Map<string, Whereabouts | undefined>(keptIds.map((id, at) => [id, kept[at]?.value.where]));
  for (const { channel, user, seat } of seatsOf(context))
    if (user === from.id) found.set(channel, seat.where ?? found.get(channel));
  const own = privateChannel(from.id);
  found.delete(own);
  const groups = [...found].map(([id, where]): DeskPlace => {
    const isServer = SERVER.test(id);
    const within = isServer ? [...found.values()].find((each) => each?.server === id) : where;
    return {
      id,
      name: placeName(id, within?.name, voice),
      kind: isServer ? "server" : "group",
      keeper: keptIds.includes(id),
      known: where?.name,
      parent: where?.parent,
      server: where?.server,
      unplaced: (where === undefined && !isServer && id.startsWith("discord:")) || undefined,
    };
  });
  return [...groups, { id: own, name: placeName(own, undefined, voice), kind: "private", keeper: false }];
}
