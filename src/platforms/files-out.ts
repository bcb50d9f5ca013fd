import { voiceOf } from "../core/messages/voice.ts";
import type { Attachment, Reply } from "../core/reply.ts";
import type { Bot } from "../core/request/bot.ts";
import type { Message } from "../core/request/message.ts";
import { hasSeveralLines } from "../core/request/weigh.ts";
import { platformText } from "./messages.ts";

/** A text file up to this long can stand in the chat in its own place. */
const LONGEST_SHOWN = 3000;

/** Undefined if the file is over `most` bytes. */
export function base64Of({ content }: Attachment, most: number = Number.POSITIVE_INFINITY): string | undefined {
  const bytes = new TextEncoder().encode(content) as Uint8Array & { toBase64(): string };
  return bytes.length > most ? undefined : bytes.toBase64();
}

async function withoutFile(reply: Reply, file: Attachment, bot: Bot, message: Message): Promise<Reply[]> {
  const failed = { text: voiceOf(reply.locale ?? message.locale).say(platformText.fileFailed), locale: reply.locale };
  // The event's receipt keeps a command that changed something from running a second time. A roll on another line has none.
  const again = hasSeveralLines(message)
    ? []
    : await bot.handle({ ...message, replays: false, can: { ...message.can, files: false } });
  if (again.length > 0) return [failed, ...again.filter(({ to }) => to === undefined)];
  const isShort = file.mediaType.startsWith("text/plain") && file.content.length <= LONGEST_SHOWN;
  return isShort ? [reply, failed, { text: file.content }] : [reply, failed];
}

/** Uploads the replies' files, and gives what is left to say. If one fails, the bot is asked for an answer that needs none. */
export async function afterUploads(
  replies: readonly Reply[],
  upload: (file: Attachment) => Promise<boolean>,
  bot: Bot,
  message: Message,
): Promise<Reply[]> {
  const shown: Reply[] = [];
  for (const reply of replies) {
    const { file } = reply;
    shown.push(
      ...(file === undefined || (await upload(file)) ? [reply] : await withoutFile(reply, file, bot, message)),
    );
  }
  return shown;
}
