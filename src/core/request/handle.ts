import type { Outcome } from "../command.ts";
import { botText } from "../messages/bot.ts";
import { voiceOf } from "../messages/voice.ts";
import type { Reply } from "../reply.ts";
import { Attempts } from "./attempts.ts";
import { commit } from "./commit.ts";
import { type Candidate, isExplained, match } from "./match.ts";
import { type Message, originOf } from "./message.ts";
import { pauseAfterConflict } from "./retry.ts";
import { refusalReply, run, wakes } from "./run.ts";
import type { Services } from "./services.ts";

/** Twice the longest card string, so that the command can explain its own limit. */
const LONGEST_MESSAGE = 12_000;

/** Silence, except for a message that must be answered. */
function silence(message: Message, reason: string): Reply[] {
  return message.addressed ? [refusalReply(reason)] : [];
}

async function answer(
  candidates: readonly Candidate[],
  message: Message,
  services: Services,
): Promise<readonly Reply[]> {
  const origin = originOf(message);
  const reads = candidates.flatMap(({ call }) => (isExplained(call) ? [] : [call.reads(origin)]));
  let played: Outcome | undefined;
  const attempts = new Attempts(message, reads, services);
  for (let attempt = 1; ; attempt++) {
    const {
      situation,
      value: found,
      gaveUp,
    } = await attempts.next(({ context, seen }) => {
      if (seen && played === undefined) return undefined;
      return run(context.settings.botOn ? candidates : candidates.filter(wakes), context, message);
    });
    const { voice, settings } = situation.context;
    if (situation.seen && played === undefined) return silence(message, voice.say(botText.repeated));
    if (gaveUp) return [refusalReply(voice.say(botText.tooBusy))];
    if (found === undefined)
      return silence(message, voice.say(settings.botOn ? botText.unknownCommand : botText.asleep));

    let outcome = found.result;
    if ("play" in outcome) {
      // The game has saved the move by now, so a conflict over the log must not play it again.
      const delivery = { channel: origin.channel, eventId: message.eventId, route: message.route };
      played ??= { reply: await services.games.play(outcome.play, delivery) };
      if (Array.isArray(played.reply) && played.reply.length === 0)
        return silence(message, voice.say(botText.repeated));
      outcome = played;
    }
    const { status, replies } = await commit(situation, found, outcome, message, services);
    if (status !== "conflict" || attempts.areSpent) {
      const { locale } = voice;
      return locale === message.locale ? replies : replies.map((reply) => ({ ...reply, locale }));
    }
    await pauseAfterConflict(attempt);
  }
}

async function admitAndAnswer(message: Message, services: Services): Promise<readonly Reply[]> {
  const voice = voiceOf(message.locale);
  const tooLong = message.text.length > LONGEST_MESSAGE;
  const candidates = match(
    tooLong ? { ...message, text: message.text.slice(0, LONGEST_MESSAGE) } : message,
    services.catalogue,
  );
  const [first] = candidates;
  if (first === undefined) return silence(message, voice.say(botText.unknownCommand));
  const surelyOurs = candidates.some(({ input }) => !input.tentative);
  if (tooLong)
    return surelyOurs
      ? [refusalReply(voice.say(botText.tooLong, { most: LONGEST_MESSAGE }))]
      : silence(message, voice.say(botText.unknownCommand));

  const admission = services.admit?.(message.from.id) ?? "admit";
  if (admission !== "admit")
    return admission === "warn" && surelyOurs
      ? [refusalReply(voice.say(botText.slowDown))]
      : silence(message, voice.say(botText.slowDown));
  if (first.input.word === "" && first.command.bareOnlyOnTurn) {
    const due = await services.games
      .awaitsChoice(originOf(message).channel, message.from.id)
      .catch((error: unknown) => {
        // Most digits are chat, which is owed no apology.
        services.report("game_unreachable", error);
        return false;
      });
    if (!due) return silence(message, voice.say(botText.unknownCommand));
  }
  return answer(candidates, message, services);
}

/** The bot's replies to a message: match, load, run, commit. A fault becomes an apology with a reference. */
export async function handle(message: Message, services: Services): Promise<readonly Reply[]> {
  try {
    return await admitAndAnswer(message, services);
  } catch (error) {
    const reference = services.report("command_failed", error);
    return [refusalReply(voiceOf(message.locale).say(botText.apology, { reference }))];
  }
}
