import type { Dice } from "../dice/dice.ts";
import type { Random } from "../dice/random.ts";
import type { Budget } from "./budget.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Actor } from "./combat.ts";
import type { IncomingFile } from "./files.ts";
import type { Help } from "./messages/label.ts";
import type { Voice } from "./messages/voice.ts";
import type { Range, Records, Slot } from "./records/record.ts";
import type { Whereabouts } from "./records/whereabouts.ts";
import type { Person } from "./reply.ts";
import type { Section } from "./section.ts";
import type { Settings } from "./settings/resolve.ts";
import type { Transcript } from "./store/log-events.ts";
import type { Unread } from "./unread/unread.ts";

/** Who is speaking, and where. */
export interface Origin {
  readonly from: Person;
  /** The channel's id. A private chat is a channel of one, with an id of its own. */
  readonly channel: string;
  /** The id of the whole server where there is one, else of the channel. A card is chosen, or on loan, in a place. */
  readonly place: string;
  /** The channel, then what it follows where it has chosen nothing itself: a thread's parent, and the server. */
  readonly scopes: readonly string[];
  readonly isPrivate: boolean;
  /** Undefined in a private chat. */
  readonly where?: Whereabouts;
  readonly can: Abilities;
}

export function privateChannel(user: string): string {
  return `private:${user}`;
}

export interface TranscriptQuery {
  /** The key of the log's record. */
  readonly log: string;
  /** One page of its events and of its rendered entries, which each count from 1, or else the whole log. */
  readonly page?: number;
  readonly renderedPage?: number;
  /** How many pages after that one are wanted too. */
  readonly morePages?: number;
}

/** Asks which logs hold an entry by any of these people. */
export interface SpokenQuery {
  readonly owners: readonly string[];
  /** The key of the only log that matters, which is far cheaper to ask about. */
  readonly log?: string;
}

/** The first records of a range, in the order of numeric fields of their own. Equal ones go by key. */
export interface LeadersQuery {
  readonly prefix: string;
  /** 1 puts the lowest first, and -1 the highest. */
  readonly order: readonly (readonly [field: string, direction: 1 | -1])[];
  readonly limit: number;
}

/**
 * What a command needs beyond what is always read: the channel's settings, and the seat, account
 * and card in use of the caller and of everyone mentioned (with a mention, the keeper too).
 * All of it arrives in one round trip.
 */
export interface Reads {
  /** These records, and the records that they link to. */
  readonly slots?: readonly Slot<unknown>[];
  readonly ranges?: readonly Range[];
  /** The newest records in a range that belong to the caller or to a linked identity. */
  readonly owned?: readonly { readonly range: Range; readonly limit: number }[];
  readonly leaders?: readonly LeadersQuery[];
  readonly transcript?: TranscriptQuery;
  readonly spoken?: SpokenQuery;
  /** Keeps a persona's words out of the whole reply, or out of the result that is `sealed` in it. */
  readonly wording?: "own" | "sealed";
}

/** The single records that these reads ask for. */
export function slotsOf(...reads: readonly Reads[]): Slot<unknown>[] {
  return reads.flatMap(({ slots = [] }) => slots);
}

/** Thrown by `need`, and caught by the request path. A command must let it pass. */
export class MoreReadsNeeded extends Error {
  readonly reads: Reads;

  constructor(reads: Reads) {
    super("more records are needed");
    this.reads = reads;
  }
}

export interface CommandRecords extends Records {
  /**
   * For reads that depend on other records. It returns if they are loaded already, or if storage is down.
   * Otherwise the command stops here and runs again from its start, on the same dice, for one more round trip.
   */
  need(reads: Reads): void;
}

/** What a platform can do, so that no command need know which platform it is on. */
export interface Abilities {
  readonly files: boolean;
  /** False where a file that someone sends never reaches the bot. */
  readonly attachments?: boolean;
  /** A reply in a channel can be shown to the sender alone. */
  readonly ephemeral: boolean;
  /** Whether messages that are not commands reach the bot. */
  readonly chat?: "always" | "ifAllowed";
  /** A `nickname` action can be tried here. It still fails if the bot lacks the right. */
  readonly nickname?: boolean;
  /** A `leave` action can be tried here. */
  readonly leave?: boolean;
  /** The bot hears of people who join this group. */
  readonly newcomers?: boolean;
  /** A `send` action can be tried. */
  readonly send?: boolean;
  /** The address of the bot's page, with no final slash. Undefined if it is not known, or no link can be sent here. */
  readonly page?: string;
}

/** What `.help` needs to know of a command. */
export interface Listing {
  readonly words: readonly string[];
  readonly section: Section;
  /** The key of the setting that turns it off. Commands that manage the bot have none. */
  readonly family?: string;
  readonly help: Help;
  /** For commands that share a word: whether this is the one that the channel means. */
  readonly when?: (settings: Settings) => boolean;
  /**
   * It serves whichever game has no command of its own for these words. It is listed only where `when` holds,
   * and the reference leaves it out.
   */
  readonly standIn?: boolean;
  /** Whether `.help` should offer it here. It works either way. */
  readonly suits?: (context: Context) => boolean;
  /** Few tables need it, so its section's page lists it and the menu does not. */
  readonly minor?: boolean;
}

export type Face = readonly [sides: number, face: number];

export interface Context extends Origin {
  /** A group's owner or admin, a superuser, or anyone in their own private chat. */
  readonly admin: boolean;
  /** An admin whose rights reach the whole place, and not only this channel. */
  readonly placeAdmin: boolean;
  /** The ids of those who run the bot. */
  readonly superusers: ReadonlySet<string>;
  /** The sender is a superuser, or the operator trusts them or this place. */
  readonly trusted: boolean;
  readonly budget: Budget;
  readonly voice: Voice;
  readonly settings: Settings;
  /** The operator's defaults, which `settings` already includes. */
  readonly defaults: ReadonlyMap<string, string>;
  readonly records: CommandRecords;
  /** The entries asked for by `Reads.transcript`. */
  readonly transcript: Transcript;
  /** The keys of the logs that `Reads.spoken` found. */
  readonly spokenIn: readonly string[];
  /** Storage did not answer, so there are no records and the settings are the defaults. */
  readonly offline: boolean;
  /** The command's one budget of dice. */
  readonly dice: Dice;
  /** The source behind `dice`, for a command whose parts each have a budget of their own. */
  readonly random: Random;
  /** The dice drawn so far. */
  readonly faces: readonly Face[];
  /** Takes every reason, free name or other text that the command does not understand. */
  readonly unread: Unread;
  readonly now: number;
  /** When the message arrived, which is before anything was read for it. */
  readonly receivedAt: number;
  readonly eventId: string | undefined;
  /** The stamp of the control that was pressed, if one was. */
  readonly stamp: string | undefined;
  /** Those attached to the message, or given as a slash command's options. */
  readonly files: readonly IncomingFile[];
  /** The command is being run for one of several players, under a heading that names the caller. */
  readonly inParty?: boolean;
  /** Whom the caller is rolling as, if not themselves. */
  readonly actor?: Actor | undefined;
  readonly catalogue: Catalogue;
  /** Unpredictable bytes in hex, for salts, codes and ids. They never come from the dice. */
  token(bytes: number): string;
}
