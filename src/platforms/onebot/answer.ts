import type { Reply } from "../../core/reply.ts";
import type { Bot } from "../../core/request/bot.ts";
import type { Message } from "../../core/request/message.ts";
import type { Env } from "../../env.ts";
import { forTheChat, type Whisper } from "../audience.ts";
import { afterUploads } from "../files-out.ts";
import { performAll } from "../perform.ts";
import { idOn } from "../person.ts";
import { type Act, say, send, upload } from "./actions.ts";
import type { Chat } from "./event.ts";
import { render, type Segment } from "./segments.ts";

export interface Exchange {
  readonly bot: Bot;
  readonly message: Message;
  readonly chat: Chat;
  readonly act: Act;
  /** Reaches an identity on another platform. */
  readonly whisper: Whisper;
}

/** Sends the private replies and the files, and gives the messages that are left to say in the chat. */
export async function answer(replies: readonly Reply[], exchange: Exchange): Promise<Segment[][]> {
  const { bot, message, chat, act } = exchange;
  const whisper: Whisper = (person: string, reply: Reply): Promise<boolean> => {
    const id = idOn("onebot", person);
    // With a group's id as well, some clients would send it to the group.
    return id === undefined ? exchange.whisper(person, reply) : say(act, { kind: "private", id }, reply);
  };
  const forChat = await forTheChat(replies, message, whisper);
  const shown = await afterUploads(forChat, (file) => upload(act, chat, file), bot, message);
  return render(shown, message.locale, chat.kind === "group");
}

/** Does the replies' actions, once the replies have been said. */
export async function finish(
  env: Env,
  replies: readonly Reply[],
  { bot, message, chat, act }: Exchange,
): Promise<void> {
  await send(act, chat, render(await performAll(env, bot, message, replies), message.locale, chat.kind === "group"));
}
