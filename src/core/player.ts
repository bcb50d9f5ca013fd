import type { Card } from "../cards/card.ts";
import type { Input } from "./command.ts";
import type { Context } from "./context.ts";
import type { GameSystem } from "./game-system.ts";
import { replaceMarks } from "./mention.ts";
import { playerText } from "./messages/player.ts";
import { ownNameOf } from "./own-name.ts";
import { type Account, accounts, EMPTY_ACCOUNT } from "./records/account.ts";
import { type CardRecord, cards } from "./records/card.ts";
import { keepers } from "./records/channel.ts";
import { EMPTY_SEAT, NO_CARD, type Seat, seats } from "./records/seat.ts";
import { refusal } from "./refusal.ts";
import type { Person } from "./reply.ts";

/** A person as this channel knows them. */
export interface Player {
  readonly id: string;
  /** What replies call them: their `.nn`, else their card's own name, else `ownName`. */
  readonly name: string;
  /** Their name on the platform. */
  readonly ownName: string;
  readonly seat: Seat;
  readonly account: Account;
  /** The game under which they were looked up, which decides the card in use. */
  readonly system: GameSystem;
  /** The card in use, with its rules. */
  readonly card: Card | undefined;
  /** The stored card. It is withheld when the card is someone else's and on loan, so that no roll can mark it. */
  readonly record: CardRecord | undefined;
  /** Whether they have used that card in this place, rather than only somewhere else. */
  readonly seated: boolean;
  /** The card came to this place by default, and its owner has not chosen it here. */
  readonly loaned: boolean;
}

/** The caller, or someone whom the message mentions. */
export function playerOf(
  context: Context,
  person: Person = context.from,
  system: GameSystem = context.settings.system,
): Player {
  const { records } = context;
  const seat = records.get(seats.at(context.channel, person.id)) ?? EMPTY_SEAT;
  const account = records.get(accounts.at(person.id)) ?? EMPTY_ACCOUNT;
  const theirs = (id: string | undefined): CardRecord | undefined => {
    const record = id === undefined || id === NO_CARD ? undefined : records.get(cards.at(id));
    if (record === undefined || record.deletedAt !== undefined) return undefined;
    return record.owner === person.id || account.linked.includes(record.owner) ? record : undefined;
  };
  const around = context.scopes
    .map((scope) => records.get(seats.at(scope, person.id)))
    .filter((each) => each !== undefined);
  const home = around.find(({ cards: held }) => held[system.seat] === NO_CARD || theirs(held[system.seat]));
  const isCaller = person.id === context.from.id;
  // Only its owner can bring a card into a place.
  const found = theirs(home ? home.cards[system.seat] : isCaller ? account.lastUsed[system.id] : undefined);
  const loaned = found !== undefined && (home === undefined || home.loaned?.includes(system.seat) === true);
  const ownName =
    ownNameOf(records, context.place, person) ||
    around.find(({ name }) => name !== "")?.name ||
    context.voice.say(playerText.nameless, { tail: person.id.slice(-4) });
  // A keeper who mentions themselves means their own character.
  if (person === context.from && context.actor !== undefined) {
    const { name, card } = context.actor;
    return {
      id: person.id,
      name,
      ownName,
      seat,
      account,
      system,
      card,
      record: undefined,
      seated: true,
      loaned: false,
    };
  }
  return {
    id: person.id,
    name: seat.nick ?? (found?.card.named ? found.card.name : ownName),
    ownName,
    seat,
    account,
    system,
    card: found && context.catalogue.open(found.card),
    record: loaned && !isCaller ? undefined : found,
    seated: found !== undefined && home !== undefined,
    loaned,
  };
}

/** A name typed by hand, or a mention that the platform did not pass on, must not fall back to the caller's card. */
export function refuseTypedMention(text: string): void {
  if (/(^|\s)[@＠]\S/.test(text)) throw refusal(playerText.notAMention);
}

/** Takes the one `@player` out of a command's text. */
export function takeMention({ text, mentions }: Input): { readonly text: string; readonly person: Person | undefined } {
  if (new Set(mentions.map(({ id }) => id)).size > 1) throw refusal(playerText.oneAtATime);
  const rest = replaceMarks(text, mentions, () => " ").trim();
  refuseTypedMention(rest);
  return { text: rest, person: mentions[0] };
}

export function requireSeated({ from }: Context, { id, name, seated }: Player): void {
  if (id !== from.id && !seated) throw refusal(playerText.noCardHere, { name });
}

/** Whose card a command acts on: the mentioned person's, who must have used one here, or else the caller's. */
export function subjectOf(context: Context, person: Person | undefined, system?: GameSystem): Player {
  const player = playerOf(context, person, system);
  requireSeated(context, player);
  return player;
}

/** Who a reply is about. When one person acts for another, it names both. */
export function byline(context: Context, subject: Player): string {
  if (subject.id === context.from.id || context.inParty) return subject.name;
  const { name, ownName: owner } = subject;
  const caller = playerOf(context, context.from, subject.system).name;
  return name === owner
    ? context.voice.say(playerText.onBehalf, { name, caller })
    : context.voice.say(playerText.onBehalfOfOwner, { name, owner, caller });
}

/** The caller, under their own name and not a card's. */
export function callerAsPerson(context: Context): Person {
  return { id: context.from.id, name: playerOf(context).ownName };
}

export function isKeeper(context: Context): boolean {
  return context.records.get(keepers.at(context.channel))?.id === context.from.id;
}

/** Whether the caller is the seated keeper, or an admin. */
export function runsTheGame(context: Context): boolean {
  return context.admin || isKeeper(context);
}

/** Whether the caller is the keeper, and was made so by an admin. */
export function isNamedKeeper(context: Context): boolean {
  const slot = keepers.at(context.channel);
  context.records.need({ slots: [slot] });
  return isKeeper(context) && context.records.get(slot)?.named === true;
}

function mayChange(context: Context, subject: Player): boolean {
  return subject.id === context.from.id || runsTheGame(context);
}

/** A card on loan is for its owner alone to change or export. */
export function refuseOthersLoan({ from }: Context, { id, ownName, loaned }: Player): void {
  if (loaned && id !== from.id) throw refusal(playerText.othersLoan, { owner: ownName });
}

export function requireMayChange(context: Context, subject: Player): void {
  refuseOthersLoan(context, subject);
  if (!mayChange(context, subject)) throw refusal(playerText.keeperOnly, { name: subject.name });
}
