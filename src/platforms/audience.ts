import type { Locale } from "../core/messages/locale.ts";
import { type Voice, voiceOf } from "../core/messages/voice.ts";
import { type Reply, withNote } from "../core/reply.ts";
import type { Message } from "../core/request/message.ts";
import { platformText } from "./messages.ts";

/** Sends a reply to one identity's private chat, and tells whether it arrived. */
export type Whisper = (person: string, reply: Reply) => Promise<boolean>;

/** On QQ, a private message needs the two to be friends. */
const NEEDS_FRIENDSHIP = /^(?:onebot|qq):/;

/** Someone may play in several groups at once, and a private chat mixes their results. */
function withOrigin(reply: Reply, { channelName: name }: Message, voice: Voice): Reply {
  if (name === undefined) return reply;
  const headed = (text: string): string => `${voice.say(platformText.fromChannel, { name })}\n${text}`;
  return { ...reply, text: headed(reply.text), briefer: reply.briefer?.map(headed) };
}

/** Sends a reply that has `to`. Gives what the channel is told in its place: nothing, if it arrived. */
export async function sendPrivately(reply: Reply, message: Message, whisper: Whisper): Promise<Reply[]> {
  const locale = reply.locale ?? message.locale;
  const voice = voiceOf(locale);
  // A control pressed in the private chat would act there, and not in the channel that it is about.
  const sent = { ...withOrigin(reply, message, voice), controls: undefined, locale };
  for (const person of new Set([reply.inbox, reply.to])) {
    if (person !== undefined && (await whisper(person, sent))) return [];
  }
  const notice = { text: reply.undelivered ?? voice.say(platformText.undelivered), locale };
  return [NEEDS_FRIENDSHIP.test(reply.to ?? "") ? withNote(notice, voice.say(platformText.addFriend)) : notice];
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
