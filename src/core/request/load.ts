import { Dice } from "../../dice/dice.ts";
import { randomHex } from "../../text/hex.ts";
import { UNLIMITED } from "../budget.ts";
import type { Catalogue } from "../catalogue.ts";
import { type Context, MoreReadsNeeded, type Reads } from "../context.ts";
import { voiceOf } from "../messages/voice.ts";
import { ownNameOf } from "../own-name.ts";
import { accounts } from "../records/account.ts";
import { channelSettings, keepers } from "../records/channel.ts";
import type { Slot } from "../records/record.ts";
import { seats } from "../records/seat.ts";
import { inherit, resolveSettings } from "../settings/resolve.ts";
import type { Speaker } from "../speaker.ts";
import { NO_TRANSCRIPT } from "../store/log-events.ts";
import { offlineSnapshot, type Snapshot, snapshotOf } from "../store/snapshot.ts";
import type { Loaded, Query } from "../store/store.ts";
import { Unread } from "../unread/unread.ts";
import type { DiceTape } from "./dice-tape.ts";
import { type Message, originOf } from "./message.ts";
import type { Services } from "./services.ts";
import { isTrusted, standingKeys } from "./standing.ts";

export interface Situation {
  readonly context: Context;
  readonly snapshot: Snapshot;
  readonly speaker?: Speaker;
  /** The event has been handled before. */
  readonly seen: boolean;
  readonly keptReply?: string;
}

/** All that both ask for. Where only one can be had, it is the first's. */
function together(first: Reads, second: Reads): Reads {
  return {
    slots: [...(first.slots ?? []), ...(second.slots ?? [])],
    ranges: [...(first.ranges ?? []), ...(second.ranges ?? [])],
    owned: [...(first.owned ?? []), ...(second.owned ?? [])],
    leaders: [...(first.leaders ?? []), ...(second.leaders ?? [])],
    transcript: first.transcript ?? second.transcript,
    spoken: first.spoken ?? second.spoken,
    wording: first.wording ?? second.wording,
  };
}

function queryFor(message: Message, reads: Reads, catalogue: Catalogue): Query {
  const { journal, diceSource, speakerSource } = catalogue;
  const origin = originOf(message);
  const { channel, scopes, from } = origin;
  const slots: Slot<unknown>[] = scopes.map((scope) => channelSettings.at(scope));
  if (message.mentions.length > 0) slots.push(keepers.at(channel));
  for (const { id } of [from, ...message.mentions])
    slots.push(...scopes.map((scope) => seats.at(scope, id)), accounts.at(id));
  slots.push(...journal.slots(origin), ...(diceSource?.slots(origin) ?? []), ...(reads.slots ?? []));
  const [ownPersona, operatorsPersona] = speakerSource?.slots(origin.place) ?? [];
  return {
    keys: slots.map(({ key }) => key),
    exact: [...standingKeys(origin), ownPersona?.key ?? "", operatorsPersona?.key ?? ""],
    prefixes: reads.ranges?.map(({ prefix }) => prefix),
    owned: reads.owned?.map(({ range, limit }) => {
      return { prefix: range.prefix, owner: from.id, account: accounts.at(from.id).key, limit };
    }),
    leaders: reads.leaders,
    transcript: reads.transcript,
    spoken: reads.spoken,
    receipt: message.eventId,
  };
}

/** Reads all that the message needs in one round trip. If the store fails, the context is `offline`. */
export async function load(
  message: Message,
  reads: readonly Reads[],
  { random, faces }: DiceTape,
  services: Services,
): Promise<Situation> {
  const { catalogue, defaults } = services;
  const wanted = reads.length === 0 ? {} : reads.reduce(together);
  const query = queryFor(message, wanted, catalogue);
  let loaded: Loaded | undefined;
  try {
    loaded = await services.store.load(query);
  } catch (error) {
    services.report("load_failed", error);
  }
  const origin = originOf(message);
  const snapshot = loaded === undefined ? offlineSnapshot() : snapshotOf(loaded.rows, query);
  const layers = origin.scopes.map((scope) => snapshot.get(channelSettings.at(scope)));
  const settings = resolveSettings(inherit(layers, catalogue), defaults, catalogue);
  const need = (more: Reads): void => {
    if (loaded === undefined) return;
    if (!snapshot.includes(queryFor(message, more, catalogue))) throw new MoreReadsNeeded(more);
  };
  const { from, channel, place, scopes, isPrivate, where, can } = origin;
  const isSuperuser = services.superusers.has(from.id);
  const alwaysAdmin = isPrivate || isSuperuser;
  const trusted = isSuperuser || isTrusted(snapshot, origin);
  const now = services.now();
  const plain: Context = {
    from: { id: from.id, name: ownNameOf(snapshot, place, from) },
    channel,
    place,
    scopes,
    isPrivate,
    where,
    can,
    admin: alwaysAdmin || message.admin === true,
    placeAdmin: alwaysAdmin || (message.serverAdmin ?? message.admin) === true,
    superusers: services.superusers,
    trusted,
    budget: services.budget?.(trusted) ?? UNLIMITED,
    voice: voiceOf(settings.lang ?? message.locale),
    settings,
    defaults,
    records: { get: snapshot.get, list: snapshot.list, need },
    transcript: loaded?.transcript ?? NO_TRANSCRIPT,
    spokenIn: loaded?.spokenIn ?? [],
    offline: loaded === undefined,
    dice: new Dice(random),
    random,
    faces,
    unread: new Unread(),
    now,
    receivedAt: message.receivedAt ?? now,
    eventId: message.eventId,
    stamp: message.stamp,
    files: message.files ?? [],
    catalogue,
    token: services.token ?? randomHex,
  };
  const speaker = catalogue.speakerSource?.speaker(plain, wanted.wording);
  const context = speaker ? { ...plain, voice: voiceOf(plain.voice.locale, speaker) } : plain;
  return { context, snapshot, speaker, seen: loaded?.seen ?? false, keptReply: loaded?.keptReply };
}
