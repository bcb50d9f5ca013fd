import type { Card, CardData } from "../../cards/card.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { slotsOf } from "../../core/context.ts";
import { isKeeper, isNamedKeeper, playerOf, runsTheGame } from "../../core/player.ts";
import { keepers } from "../../core/records/channel.ts";
import { type Refusal, refusal } from "../../core/refusal.ts";
import type { Reply } from "../../core/reply.ts";
import { nameKey } from "../../text/fold.ts";
import { npcText } from "./messages.ts";
import { authors, bestiaries, type Listed, nonPlayerAt } from "./records.ts";
import { listNonPlayers, nonPlayerSlots, type Stored, storeNonPlayers } from "./store.ts";

const REF_BYTES = 4;

export function bestiaryReads({ place, channel, from }: Origin): Reads {
  return { slots: [bestiaries.at(place), keepers.at(channel), authors.at(place, from.id)] };
}

/** Whether the caller may do what is the keeper's alone while one is seated. */
export function keeperOrNone(context: Context): boolean {
  return runsTheGame(context) || context.records.get(keepers.at(context.channel)) === undefined;
}

/** With no keeper seated, whoever saved a non-player is its keeper. */
export function keepsSaved(context: Context, { author }: Listed): boolean {
  const own = author !== undefined && author === context.records.get(authors.at(context.place, context.from.id));
  // A server's channels share their non-players, and any player can take the empty seat of a channel that nobody plays in.
  const keepsAll = context.place === context.channel ? isKeeper(context) : isNamedKeeper(context);
  return context.admin || keepsAll || (own && keeperOrNone(context));
}

export function notKept(context: Context, { name }: Listed): Refusal {
  return refusal(isKeeper(context) ? npcText.anothersInServer : npcText.anothers, { name });
}

/** Stores the cards for the caller, or refuses if that is not theirs to do. It loads what it needs. */
export function saveNonPlayers(context: Context, cards: readonly (Card | CardData)[]): Stored {
  const { records, place, from } = context;
  const names = cards.map(({ name }) => name);
  records.need({ slots: [...slotsOf(bestiaryReads(context)), ...nonPlayerSlots(place, names)] });
  if (!keeperOrNone(context)) throw refusal(npcText.keeperOnly);
  const keys = new Set(names.map(nameKey));
  const kept = listNonPlayers(records, place).find(
    (each) => !keepsSaved(context, each) && keys.has(nameKey(each.name)),
  );
  if (kept !== undefined) throw notKept(context, kept);
  const slot = authors.at(place, from.id);
  const author = records.get(slot) ?? context.token(REF_BYTES);
  const stored = storeNonPlayers(records, place, cards, author);
  return { ...stored, changes: [...stored.changes, slot.put(author)] };
}

export function savedReads({ place, channel }: Origin, names: readonly string[]): Reads {
  return { slots: [keepers.at(channel), ...names.map((name) => nonPlayerAt(place, name))] };
}

/** Whoever brings a non-player into a fight sees its numbers there, and on a server a player can fight in a channel alone. */
function requireOwnInServer(context: Context, name: string): void {
  const { records, place, channel, admin } = context;
  if (place === channel || admin || isNamedKeeper(context)) return;
  records.need(bestiaryReads(context));
  const listed = listNonPlayers(records, place).find((each) => nameKey(each.name) === nameKey(name));
  if (listed !== undefined && !keepsSaved(context, listed)) throw refusal(npcText.anothersInServer, { name });
}

/** The non-player saved under this name, if the game being played can read its card. */
export function savedNonPlayer(context: Context, name: string): Card | undefined {
  const { records, place, catalogue, settings } = context;
  const data = records.get(nonPlayerAt(place, name));
  if (data === undefined || catalogue.system(data.game)?.seat !== settings.system.seat) return undefined;
  if (!keeperOrNone(context)) throw refusal(npcText.keeperBringsIn, { name: data.name });
  requireOwnInServer(context, data.name);
  return catalogue.open(data);
}

/** Text for the caller's eyes alone, with what the channel is told meanwhile. */
export function privately(context: Context, reply: Reply, aloud: string): Reply[] {
  if (context.isPrivate) return [reply];
  const { inbox } = playerOf(context).account;
  return [
    { ...reply, to: context.from.id, inbox, undelivered: context.voice.say(npcText.undelivered) },
    { text: aloud },
  ];
}
