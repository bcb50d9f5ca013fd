import type { CheckLevel, Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import type { Reply } from "../../core/reply.ts";
import { sealOf } from "../../dice/seal.ts";
import { hiddenText } from "./messages.ts";
import { latestSecrets, secretCounts, secrets } from "./records.ts";

/** The sealed text must be shown whole when it is revealed, so it is chosen short enough for every platform. */
const LONGEST_DETAILED = 600;
const LONGEST_SEALED = 4000;

export interface HiddenResult {
  readonly reply: Pick<Reply, "text" | "briefer" | "result" | "warnings">;
  readonly checks?: readonly CheckLevel[];
  /** The growth marks that it earns when it is revealed, and the id of the card that gets them. */
  readonly marks?: readonly string[];
  readonly cardId?: string;
}

/** What a command must read before it can `hide` a result. */
export function hiddenReads({ channel, from }: Origin): Reads {
  return { slots: [secretCounts.at(channel), latestSecrets.at(channel, from.id)] };
}

/** Sends the result to the roller alone, and its seal to the channel. */
export async function hide(
  context: Context,
  { reply, checks = [], marks = [], cardId }: HiddenResult,
): Promise<Outcome> {
  const { channel, from, now: at } = context;
  const forms = [reply.text, ...(reply.briefer ?? [])];
  const chosen = forms.find(({ length }) => length <= LONGEST_DETAILED) ?? forms.at(-1) ?? reply.text;
  // One line with single spaces survives being copied out of any chat app, so its seal can be checked.
  const result = chosen
    .trim()
    .replace(/\s*\n\s*/g, " | ")
    .replace(/\s+/g, " ");
  if (result.length > LONGEST_SEALED) throw refusal(hiddenText.tooLong);
  const number = (context.records.get(secretCounts.at(channel)) ?? 0) + 1;
  const salt = context.token(16);
  const faces = context.faces.map(([sides, face]): [number, number] => [sides, face]);
  const secret = { number, owner: from.id, at, salt, result, revealed: false, faces, cardId };
  const { name, account } = playerOf(context);
  const forRoller = { result: reply.result, warnings: reply.warnings };
  const whisper = {
    ...forRoller,
    text: context.voice.say(hiddenText.result, { number, result: chosen }),
    to: from.id,
    inbox: account.inbox,
    undelivered: context.voice.say(hiddenText.undelivered, { number }),
  };
  const sealed = { text: context.voice.say(hiddenText.sealed, { name, number, seal: await sealOf(salt, result) }) };
  return {
    reply: context.isPrivate ? { ...forRoller, text: `${whisper.text}\n${sealed.text}` } : [whisper, sealed],
    changes: [
      secretCounts.at(channel).put(number),
      secrets.at(channel, String(number)).put({ ...secret, checks: [...checks], marks: [...marks] }),
      latestSecrets.at(channel, from.id).put({ number, at, cardId }),
    ],
    faces: [],
  };
}
