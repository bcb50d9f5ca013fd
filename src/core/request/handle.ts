import { type Outcome, repliesOf } from "../command.ts";
import type { Context, Reads } from "../context.ts";
import { botText } from "../messages/bot.ts";
import { voiceOf } from "../messages/voice.ts";
import { type Reply, withNote } from "../reply.ts";
import { prefixSetting } from "../settings/built-in.ts";
import { type Allowance, Attempts } from "./attempts.ts";
import { commit } from "./commit.ts";
import { finish } from "./finish.ts";
import { MOST_COMMANDS, splitCommands } from "./lines.ts";
import { type Candidate, isExplained, match } from "./match.ts";
import { type Message, originOf } from "./message.ts";
import { arrivalTime, overhear } from "./overhear.ts";
import { replayOf } from "./replay.ts";
import { MOST_ATTEMPTS, pauseAfterConflict } from "./retry.ts";
import { refusalReply, run, wakes } from "./run.ts";
import type { Services } from "./services.ts";
import { isShunned, namesABot, noteShunned, wasShunned } from "./standing.ts";
import { watched } from "./watch.ts";

/** Twice the longest card string, so that the command can explain its own limit. */
const LONGEST_MESSAGE = 12_000;

/** Kept back for each command still to run: one attempt, and one more in case it asks for more records. */
const ATTEMPTS_RESERVED = 2;

/** The characters that every platform can send in one message, and in answer to one message. */
const ONE_MESSAGE = 900;
const ALL_MESSAGES = 3000;

type Replies = readonly Reply[] | Promise<readonly Reply[]>;

/** Silence, except for a message that must be answered. */
function silence(message: Message, reason: string): Reply[] {
  return message.addressed ? [refusalReply(reason)] : [];
}

/** A message that no command took is chat. */
function unanswered(message: Message, reason: string, services: Services): Replies {
  return message.addressed ? [refusalReply(reason)] : overhear(message, services);
}

/** A refusal that needs no record is still kept from someone who is owed silence. */
async function refuse(message: Message, reason: string, services: Services): Promise<Reply[]> {
  const { value: shunned } = await new Attempts(message, [], services).next(({ context }) => isShunned(context));
  return shunned ? silence(message, reason) : [refusalReply(reason)];
}

function heardHere(candidates: readonly Candidate[], context: Context, { mentions, addressed }: Message): Candidate[] {
  if (isShunned(context)) return [];
  const { settings } = context;
  const forAnotherBot = !addressed && namesABot(context, mentions);
  return candidates.filter(
    (each) =>
      (!forAnotherBot || each.command.aboutAccounts) &&
      (settings.botOn || wakes(each)) &&
      (!each.afterBang || settings.get(prefixSetting)),
  );
}

async function answer(
  candidates: readonly Candidate[],
  message: Message,
  services: Services,
  allowance: Allowance,
): Promise<readonly Reply[]> {
  const origin = originOf(message);
  const reads = candidates.map(({ call }): Reads => (isExplained(call) ? {} : call.reads(origin)));
  if (candidates.some(({ command }) => command.secret)) reads.push({ wording: "sealed" });
  let played: Outcome | undefined;
  let canSave = true;
  const attempts = new Attempts(message, reads, services, allowance);
  for (let attempt = 1; ; attempt++) {
    const {
      situation,
      value: found,
      gaveUp,
    } = await attempts.next(async ({ context, seen, speaker }) => {
      if (seen && played === undefined) return undefined;
      const given = await run(heardHere(candidates, context, message), context, message, canSave);
      if (given && !("play" in given.result)) speaker?.review(repliesOf(given.result), allowance.room);
      return given;
    });
    const { voice, settings } = situation.context;
    if (played === undefined && noteShunned(situation.context)) return silence(message, voice.say(botText.unheard));
    if (situation.seen && played === undefined)
      return message.replays ? replayOf(situation.keptReply) : silence(message, voice.say(botText.repeated));
    if (gaveUp) return [refusalReply(voice.say(botText.tooBusy))];
    if (found === undefined)
      return unanswered(message, voice.say(settings.botOn ? botText.unknownCommand : botText.asleep), services);

    let outcome = found.result;
    if ("play" in outcome) {
      // The game has saved the move by now, so a conflict over the log must not play it again.
      const delivery = {
        channel: origin.channel,
        scopes: origin.scopes,
        eventId: message.eventId,
        route: message.route,
      };
      played ??= { reply: await services.games.play(outcome.play, delivery) };
      if (Array.isArray(played.reply) && played.reply.length === 0)
        return silence(message, voice.say(botText.repeated));
      outcome = played;
    }
    if (outcome.expandsTo !== undefined) return answerInstead(outcome, message, services, allowance);
    const { status, writes = [], replies: said } = await commit(situation, found, outcome, message, services);
    const replies = await watched(said, situation, writes, services, allowance);
    // A failed commit has made a third call, to learn whether it applied.
    if (status === "failed") allowance.left--;
    if (status === "failed" && found.diceSupplied && !attempts.areSpent) {
      // The table still gets a roll, with the usual dice.
      canSave = false;
      continue;
    }
    if (status !== "conflict" || attempts.areSpent) return finish(replies, situation.context, message, writes);
    await pauseAfterConflict(attempt);
  }
}

/** The command that another stands for takes the whole path, so its own rights, switch and secrecy hold. */
async function answerInstead(
  outcome: Outcome,
  typed: Message,
  services: Services,
  allowance: Allowance,
): Promise<readonly Reply[]> {
  const message = { ...typed, text: outcome.expandsTo ?? "", parts: undefined, slash: undefined };
  const replies = await answer(match(message, services.catalogue), message, services, allowance);
  const [note] = repliesOf(outcome);
  return replies.map((reply, at) => (note !== undefined && at === 0 ? withNote(reply, note.text) : reply));
}

function isOnTurn(message: Message, { games, report }: Services): Promise<boolean> {
  return games.awaitsChoice(originOf(message).channel, message.from.id).catch((error: unknown) => {
    // Most digits are chat, which is owed no apology.
    report("game_unreachable", error);
    return false;
  });
}

function admitAndAnswer(message: Message, services: Services, allowance: Allowance): Replies {
  const voice = voiceOf(message.locale);
  const tooLong = message.text.length > LONGEST_MESSAGE;
  const candidates = match(
    tooLong ? { ...message, text: message.text.slice(0, LONGEST_MESSAGE) } : message,
    services.catalogue,
  );
  const [first] = candidates;
  if (first === undefined) return unanswered(message, voice.say(botText.unknownCommand), services);
  const surelyOurs = candidates.some(({ input, afterBang }) => !input.tentative && !afterBang);
  if (tooLong)
    return surelyOurs
      ? refuse(message, voice.say(botText.tooLong, { most: LONGEST_MESSAGE }), services)
      : unanswered(message, voice.say(botText.unknownCommand), services);

  const admission = services.admit?.(message.from.id) ?? "admit";
  if (admission !== "admit")
    return admission === "warn" && surelyOurs && !wasShunned(message.from)
      ? [refusalReply(voice.say(botText.slowDown))]
      : silence(message, voice.say(botText.slowDown));
  if (first.input.word !== "" || !first.command.bareOnlyOnTurn) return answer(candidates, message, services, allowance);
  return isOnTurn(message, services).then((due) =>
    due
      ? answer(candidates, message, services, allowance)
      : unanswered(message, voice.say(botText.unknownCommand), services),
  );
}

/** A fault becomes an apology with a reference. */
async function orApology(message: Message, services: Services, work: () => Replies): Promise<readonly Reply[]> {
  try {
    return await work();
  } catch (error) {
    const reference = services.report("command_failed", error);
    return [refusalReply(voiceOf(message.locale).say(botText.apology, { reference }))];
  }
}

function answerEach(message: Message, services: Services): Replies {
  const commands = message.text.length > LONGEST_MESSAGE ? [message] : splitCommands(message, services.catalogue);
  if (commands.length > MOST_COMMANDS) {
    if ((services.admit?.(message.from.id) ?? "admit") === "drop") return [];
    return refuse(message, voiceOf(message.locale).say(botText.tooManyCommands, { most: MOST_COMMANDS }), services);
  }
  return commands.length === 1
    ? admitAndAnswer(message, services, { left: MOST_ATTEMPTS, room: ONE_MESSAGE })
    : answerInTurn(commands, services);
}

async function answerInTurn(commands: readonly Message[], services: Services): Promise<readonly Reply[]> {
  const replies: Reply[] = [];
  const room = Math.min(ONE_MESSAGE, ALL_MESSAGES / commands.length);
  const allowance = { left: MOST_ATTEMPTS - ATTEMPTS_RESERVED * commands.length, room };
  for (const command of commands) {
    allowance.left += ATTEMPTS_RESERVED;
    // What the earlier commands saved must be told even if this one fails.
    replies.push(...(await orApology(command, services, () => admitAndAnswer(command, services, allowance))));
  }
  return replies;
}

/** The bot's replies to a message. Each command in it takes the whole path in turn: match, load, run, commit. */
export function handle(message: Message, services: Services): Promise<readonly Reply[]> {
  const receivedAt = message.receivedAt ?? arrivalTime(services.now());
  return orApology(message, services, () => answerEach({ ...message, receivedAt }, services));
}
