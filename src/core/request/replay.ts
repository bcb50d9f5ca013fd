import type { Context } from "../context.ts";
import { botText } from "../messages/bot.ts";
import type { Reply } from "../reply.ts";
import type { KeptReply } from "../store/store.ts";
import type { Answer } from "./run.ts";

/** Each is kept for a day, so this bounds what receipts can hold. */
const LONGEST_KEPT = 1500;

/** What to keep with a receipt, for a delivery that comes again because the reply was lost. Nothing private is kept. */
export function keptReply(replies: readonly Reply[], { candidate }: Answer, context: Context): KeptReply {
  const { from, channel, isPrivate, voice } = context;
  const open = replies.filter(({ to }) => to === undefined);
  const forms = [open.map(({ text }) => text), open.map(({ text, briefer }) => briefer?.at(-1) ?? text)];
  const text = forms.map((lines) => lines.join("\n")).find(({ length }) => length <= LONGEST_KEPT);
  const isSecret = isPrivate && (candidate.command.secret || candidate.command.unlogged);
  const isWhole = text !== undefined && !isSecret && open.every(({ file }) => file === undefined);
  return { owner: from.id, channel, reply: isWhole ? text : voice.say(botText.replyLost) };
}

export function replayOf(kept: string | undefined): Reply[] {
  return kept ? [{ text: kept, replayed: true }] : [];
}
