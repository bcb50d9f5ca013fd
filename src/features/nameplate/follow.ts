import type { Action } from "../../core/action.ts";
import type { Catalogue } from "../../core/catalogue.ts";
import type { Context } from "../../core/context.ts";
import { accounts } from "../../core/records/account.ts";
import { type CardRecord, cards } from "../../core/records/card.ts";
import { channelSettings } from "../../core/records/channel.ts";
import type { Slot } from "../../core/records/record.ts";
import { idsIn } from "../../core/records/record.ts";
import { type Seat, seats } from "../../core/records/seat.ts";
import { channelTag } from "../../core/save-card.ts";
import { botSetting } from "../../core/settings/built-in.ts";
import { loadSnapshot } from "../../core/store/snapshot.ts";
import type { Store } from "../../core/store/store.ts";
import type { Saved } from "../../core/watcher.ts";
import { nameplateMessages } from "./messages.ts";
import { nameplateText } from "./template.ts";

export const FAMILY = "sn";

/** Of one person's seats, the most recently changed. */
const MOST_SEATS_READ = 100;
/** Each takes a call to a platform, and a request on the free plan may make only 50. */
const MOST_ELSEWHERE = 12;

const [SEATS, CARDS] = [seats.under(), cards.under()];

type Renaming = Action & { readonly type: "nickname" };

interface CardChange {
  readonly before: CardRecord | undefined;
  readonly after: CardRecord;
}

interface Sources {
  readonly store: Pick<Store, "load">;
  readonly catalogue: Catalogue;
}

function idsOf({ key }: Slot<Seat>): { readonly channel: string; readonly person: string } {
  const [channel = "", person = ""] = idsIn(key);
  return { channel, person };
}

export function renaming({ place, voice }: Context, person: string, nickname: string): Renaming {
  const failed = { text: voice.say(nameplateMessages.noRight), once: FAMILY };
  return { type: "nickname", channel: place, person, nickname, failed };
}

async function withoutSwitchedOff(renamings: readonly Renaming[], store: Sources["store"]): Promise<Renaming[]> {
  if (renamings.length === 0) return [];
  const query = { keys: renamings.map(({ channel }) => channelSettings.at(channel).key) };
  const records = await loadSnapshot(store, query);
  const isOn = (channel: string): boolean =>
    [FAMILY, botSetting.key].every((key) => records.get(channelSettings.at(channel))?.get(key) !== "off");
  return renamings.filter(({ channel }) => isOn(channel));
}

/** The nameplates to change, in every place where these cards are in use. It reads their owners' seats. */
async function nameplatesAfter(
  changes: readonly CardChange[],
  { store, catalogue }: Sources,
  isDone: (slot: Slot<Seat>) => boolean,
): Promise<Action[]> {
  if (changes.length === 0) return [];
  const owned = [...new Set(changes.map(({ after }) => after.owner))].map((owner) => ({
    prefix: SEATS.prefix,
    owner,
    account: accounts.at(owner).key,
    limit: MOST_SEATS_READ,
  }));
  const query = { keys: [], owned };
  const found = (await loadSnapshot(store, query)).list(SEATS);
  const renamings = found.flatMap(({ slot, value: { nameplate, nick, cards: held } }): Renaming[] => {
    const change = nameplate && changes.find(({ after }) => after.id === held[nameplate.seat]);
    if (nameplate === undefined || change === undefined || isDone(slot)) return [];
    const nickname = nameplateText(nameplate, nick, change.after, catalogue);
    const isSame = nickname === nameplateText(nameplate, nick, change.before, catalogue);
    return isSame ? [] : [{ type: "nickname", ...idsOf(slot), nickname }];
  });
  return withoutSwitchedOff(renamings.slice(0, MOST_ELSEWHERE), store);
}

function valueAfter<Value>({ writes, snapshot }: Saved, slot: Slot<Value>): Value | undefined {
  const write = writes.findLast((each) => "key" in each && each.key === slot.key);
  if (write === undefined) return snapshot.peek(slot);
  return write.type === "put" ? slot.decode(write.record) : undefined;
}

/** These seats came with the command, so they cost no read. */
function renamingsHere(saved: Saved): Renaming[] {
  const { context, snapshot, actions } = saved;
  const textOf = (seat: Seat | undefined, read: (slot: Slot<CardRecord>) => CardRecord | undefined): string => {
    if (seat?.nameplate === undefined) return "";
    const id = seat.cards[seat.nameplate.seat];
    return nameplateText(seat.nameplate, seat.nick, id ? read(cards.at(id)) : undefined, context.catalogue);
  };
  return snapshot.peekAll(seats.under(context.place)).flatMap(({ slot, value: before }) => {
    const { person } = idsOf(slot);
    const isRenamed = actions.some((action) => action.type === "nickname" && action.person === person);
    if (before.nameplate === undefined || isRenamed) return [];
    const nickname = textOf(valueAfter(saved, slot), (card) => valueAfter(saved, card));
    return nickname === "" || nickname === textOf(before, snapshot.peek) ? [] : [renaming(context, person, nickname)];
  });
}

/** Whether the card's owner may have a nameplate whose seat did not come with the command. */
function mayShowElsewhere({ context: { place }, snapshot }: Saved, owner: string): boolean {
  const account = snapshot.peek(accounts.at(owner));
  if (account === undefined) return true;
  return [owner, ...account.linked].some((id) => {
    const isHere = snapshot.peek(seats.at(place, id))?.nameplate !== undefined;
    return snapshot.peek(accounts.at(id))?.nameplates?.some((tag) => !isHere || tag !== channelTag(place));
  });
}

/** Keeps nameplates true after any command. */
export async function followCards(saved: Saved, store: Sources["store"]): Promise<Action[]> {
  const { context, snapshot, writes } = saved;
  const puts = writes.flatMap((write) => (write.type === "put" ? [write] : []));
  if (!puts.some(({ key }) => key.startsWith(CARDS.prefix) || key.startsWith(SEATS.prefix))) return [];
  const changes = puts.flatMap(({ key, record }): CardChange[] => {
    const before = key.startsWith(CARDS.prefix) ? snapshot.peek(CARDS.slotOf(key)) : undefined;
    return before && mayShowElsewhere(saved, before.owner) ? [{ before, after: CARDS.slotOf(key).decode(record) }] : [];
  });
  const isDone = (slot: Slot<Seat>): boolean =>
    idsOf(slot).channel === context.place && snapshot.peek(slot) !== undefined;
  return [
    ...(context.settings.isOff(FAMILY) ? [] : renamingsHere(saved)),
    ...(await nameplatesAfter(changes, { store, catalogue: context.catalogue }, isDone)),
  ];
}
