import { type Abilities, type Origin, privateChannel } from "../context.ts";
import type { IncomingFile } from "../files.ts";
import type { MessagePart } from "../journal.ts";
import type { Locale } from "../messages/locale.ts";
import type { Person } from "../reply.ts";
import type { FilledForm } from "../slash.ts";

/** How to reach the message's chat later, unprompted. Only the platform that made it reads its other fields. */
export interface Route {
  readonly platform: string;
  readonly [detail: string]: string | number | boolean;
}

/** A message from any platform. */
export interface Message {
  /** Plain text, without the bot's own mention. Other mentions are marks: see `markMention`. */
  readonly text: string;
  /** The text in stretches, with its pictures and the like between them. Only a log reads it. */
  readonly parts?: readonly MessagePart[];
  /** The request path sets it, unless the platform has. */
  readonly receivedAt?: number;
  readonly mentions: readonly Person[];
  readonly files?: readonly IncomingFile[];
  readonly from: Person;
  /** Carries the platform, as a person's id does. Undefined in a private chat. */
  readonly channel: string | undefined;
  /** The server that the channel is part of. Its id is never that of a channel. */
  readonly server?: string;
  /** The channel that a thread was opened in. */
  readonly parent?: string;
  /** Whether the sender manages the whole server. Undefined follows `admin`. */
  readonly serverAdmin?: boolean;
  /** What people call the channel, for a private message that must say where it comes from. */
  readonly channelName?: string;
  /** Undefined if the platform did not say. */
  readonly admin: boolean | undefined;
  /** The language to use unless one is set. */
  readonly locale: Locale;
  readonly can: Abilities;
  /** The same for every delivery of one event, and unique across platforms. */
  readonly eventId?: string;
  /** The platform redelivers events, so even a command that changes nothing takes a receipt. */
  readonly redelivers?: boolean;
  /** If the event comes again after it changed something, its public reply is given again. */
  readonly replays?: boolean;
  /** It can only be meant for this bot (a slash command), so it needs no prefix and never gets silence. */
  readonly addressed?: boolean;
  /** The slash form that `text` was spelled from. */
  readonly slash?: FilledForm;
  readonly stamp?: string;
  readonly route?: Route;
}

/** A message that its sender, or an admin, took back. */
export interface Recalled {
  /** Undefined in a private chat. */
  readonly channel: string | undefined;
  /** The id of the person who sent it. */
  readonly from: string;
  /** How its `eventId` started, up to and including a colon. */
  readonly eventIdStart: string;
}

export function originOf({ from, channel: group, parent, server, channelName: name, can }: Message): Origin {
  const channel = group ?? privateChannel(from.id);
  const scopes = [channel, parent, server].filter((scope) => scope !== undefined);
  const where = group === undefined ? undefined : { name, parent, server };
  return { from, channel, place: server ?? channel, scopes, isPrivate: group === undefined, where, can };
}
