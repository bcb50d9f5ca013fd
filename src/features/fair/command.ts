import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { playerOf, runsTheGame } from "../../core/player.ts";
import { keepers } from "../../core/records/channel.ts";
import { refusal } from "../../core/refusal.ts";
import type { Reply } from "../../core/reply.ts";
import { DICE } from "../../core/section.ts";
import { type SlashForm, slashForm } from "../../core/slash.ts";
import { findSubcommand, type Subcommand } from "../../core/subcommand.ts";
import { singleSpaced } from "../../text/single-spaced.ts";
import { countLine, phraseLine } from "./lines.ts";
import { fairText } from "./messages.ts";
import { closedRounds, openRounds, type Round } from "./records.ts";
import { commitmentOf } from "./stream.ts";

const SECRET_BYTES = 32;
/** The reveal lists every phrase, and must fit in one message. */
const MOST_PHRASES = 12;
const LONGEST_PHRASE = 64;

const WORDS = {
  on: ["on", "start", "new", "开始", "开启"],
  phrase: ["phrase", "口令"],
  reveal: ["reveal", "off", "end", "揭晓", "结束"],
  status: ["status", "状态"],
} as const;

type Args = Subcommand<keyof typeof WORDS>;

function requireKeeper(context: Context): void {
  if (!runsTheGame(context)) throw refusal(fairText.keeperOnly);
}

function requireRound({ records, channel }: Context): Round {
  const round = records.get(openRounds.at(channel));
  if (round === undefined) throw refusal(fairText.none);
  return round;
}

function phraseLines({ phrases }: Round): string[] {
  return phrases.map((text, index) => phraseLine(index + 1, text));
}

function on(context: Context): Outcome {
  requireKeeper(context);
  const slot = openRounds.at(context.channel);
  if (context.records.get(slot) !== undefined) throw refusal(fairText.alreadyOpen);
  const secret = context.token(SECRET_BYTES);
  return {
    reply: context.voice.say(fairText.started, { hash: commitmentOf(secret) }),
    changes: [slot.put({ secret, phrases: [], count: 0, rolls: "" })],
  };
}

function phrase(context: Context, typed: string): Outcome {
  const round = requireRound(context);
  // What cannot be seen would not survive being copied out of the chat.
  const text = singleSpaced(singleSpaced(typed).replace(/\p{C}/gu, ""));
  if (text === "" || text.length > LONGEST_PHRASE) throw refusal(fairText.badPhrase, { most: LONGEST_PHRASE });
  if (round.count > 0) throw refusal(fairText.frozen);
  if (round.phrases.length >= MOST_PHRASES) throw refusal(fairText.enoughPhrases, { most: MOST_PHRASES });
  const phrases = [...round.phrases, text];
  return {
    reply: `${context.voice.say(fairText.added, { name: playerOf(context).name })}\n${phraseLine(phrases.length, text)}`,
    changes: [openRounds.at(context.channel).put({ ...round, phrases })],
  };
}

function status(context: Context): Outcome {
  const round = context.records.get(openRounds.at(context.channel));
  if (round === undefined) return { reply: context.voice.say(fairText.none) };
  const heading = context.voice.say(fairText.open, { hash: commitmentOf(round.secret), rolls: round.count });
  return { reply: [heading, ...phraseLines(round)].join("\n") };
}

function revelation(round: Round, { voice, can }: Context): Reply {
  const heading = voice.say(fairText.revealed, { secret: round.secret, hash: commitmentOf(round.secret) });
  const text = [heading, ...phraseLines(round), countLine(round.count)].join("\n");
  const file = { name: "round.txt", mediaType: "text/plain; charset=utf-8", content: `${text}\n${round.rolls}` };
  return can.files ? { text, file } : { text };
}

function reveal(context: Context): Outcome {
  const { records, channel, now } = context;
  const closed = records.get(closedRounds.at(channel))?.round;
  if (closed !== undefined && records.get(openRounds.at(channel)) === undefined)
    return { reply: revelation(closed, context) };
  const round = requireRound(context);
  requireKeeper(context);
  return {
    reply: revelation(round, context),
    changes: [openRounds.at(channel).remove(), closedRounds.at(channel).put({ round, at: now })],
  };
}

const ACTIONS = { on, phrase, reveal, status } as const;

function sub(name: keyof typeof WORDS): Pick<SlashForm, "name" | "label" | "sub"> {
  return { name: "fair", label: fairText.slash.fair, sub: { name, label: fairText.slash[name] } };
}

export const fair = defineCommand<Args>({
  words: ["fair"],
  minor: true,
  family: "fair",
  section: DICE,
  help: fairText.help,
  slash: [
    ...(["on", "status", "reveal"] as const).map((name) =>
      slashForm({ ...sub(name), toText: (): string => `.fair ${name}` }),
    ),
    slashForm({
      ...sub("phrase"),
      options: { words: { type: "text", label: fairText.slash.words, required: true } },
      toText: ({ words }): string => `.fair phrase ${words}`,
    }),
  ],
  parse({ text }: Input): Args {
    const found = findSubcommand(text || "status", WORDS);
    if (found === undefined || (found.name !== "phrase" && found.rest !== "")) throw refusal(fairText.usage);
    return found;
  },
  reads: (_args: Args, { channel }: Origin): Reads => ({ slots: [keepers.at(channel), closedRounds.at(channel)] }),
  run: ({ name, rest }: Args, context: Context): Outcome => ACTIONS[name](context, rest),
});
