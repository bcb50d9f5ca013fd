import type { Locale } from "../core/messages/locale.ts";
import { voiceOf } from "../core/messages/voice.ts";
import type { Reply } from "../core/reply.ts";
import type { Message } from "../core/request/message.ts";
import { platformText } from "./messages.ts";

/** Sends a reply to one identity's private chat, and tells whether it arrived. */
export type Whisper = (person: string, reply: Reply) => Promise<boolean>;

/** Sends a reply that has `to`. Gives what the channel is told in its place: nothing, if it arrived. */
export async function sendPrivately(reply: Reply, message: Message, whisper: Whisper): Promise<Reply[]> {
  const locale = reply.locale ?? message.locale;
  for (const person of new Set([reply.inbox, reply.to])) {
    if (person !== undefined && (await whisper(person, { ...reply, locale }))) return [];
  }
  return [{ text: reply.undelivered ?? voiceOf(locale).say(platformText.undelivered), locale }];
}

/** Sends each private reply, and gives all that the message's own chat may see. */
export async function forTheChat(replies: readonly Reply[], message: Message, whisper: Whisper): Promise<Reply[]> {
  const shown: Reply[] = [];
  const failures: Reply[] = [];
  for (const reply of replies) {
    if (reply.to === undefined || (message.channel === undefined && reply.to === message.from.id)) shown.push(reply);
    else failures.push(...(await sendPrivately(reply, message, whisper)));
  }
  return [...shown, ...failures];
}

/** The language for a notice about these replies. */
export function localeOf(replies: readonly Reply[], usual: Locale): Locale {
  return replies.find((reply) => reply.locale !== undefined)?.locale ?? usual;
}
