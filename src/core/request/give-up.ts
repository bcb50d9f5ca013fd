import { botText } from "../messages/bot.ts";
import type { Reply } from "../reply.ts";
import { Attempts } from "./attempts.ts";
import type { Message } from "./message.ts";
import { refusalReply } from "./run.ts";
import type { Services } from "./services.ts";
import { isShunned } from "./standing.ts";
import { hasSeveralLines } from "./weigh.ts";

/**
 * The answer to a message that was handed elsewhere and not heard of again. It may have been applied, or still be
 * running. Taking its receipt settles which: whoever has that first is the only one who can commit.
 */
export async function giveUp(message: Message, services: Services): Promise<Reply[]> {
  const { situation } = await new Attempts(message, [], services).next(() => undefined);
  const { voice, settings, now } = situation.context;
  if ((!settings.botOn || isShunned(situation.context)) && !message.addressed) return [];
  const receipt = { type: "receipt", id: message.eventId ?? crypto.randomUUID(), at: now } as const;
  const said = await services.store.commit([receipt]).then(
    (status) => (status === "committed" ? botText.notFinished : botText.replyLost),
    (error: unknown) => {
      services.report("commit_failed", error);
      return botText.maybeFinished;
    },
  );
  // Each line may be a command with a receipt of its own.
  const isOne = !hasSeveralLines(message);
  return [refusalReply(voice.say(isOne ? said : botText.maybeFinished))];
}
