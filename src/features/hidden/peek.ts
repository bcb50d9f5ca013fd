import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Reads } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { DICE } from "../../core/section.ts";
import { slashForm } from "../../core/slash.ts";
import { hiddenHelp, hiddenLabels, hiddenText } from "./messages.ts";
import { type Secret, secrets } from "./records.ts";

const SHOWN = 5;
const MINUTES_BEFORE_HOURS = 120;

function showSecret({ number, at, result }: Secret, now: number, voice: Voice): string {
  const minutes = Math.max(0, Math.floor((now - at) / 60_000));
  return minutes < MINUTES_BEFORE_HOURS
    ? voice.say(hiddenText.minutesAgo, { number, minutes, result })
    : voice.say(hiddenText.hoursAgo, { number, hours: Math.floor(minutes / 60), result });
}

export const peek = defineCommand({
  words: ["peek"],
  minor: true,
  family: "rh",
  section: DICE,
  help: hiddenHelp.peek,
  secret: true,
  unlogged: true,
  slash: [slashForm({ name: "peek", label: hiddenLabels.peek, toText: (): string => ".peek" })],
  parse({ text }: Input): true {
    if (text !== "") throw refusal(hiddenText.peekAlone);
    return true;
  },
  reads: (): Reads => ({ owned: [{ range: secrets.under(), limit: SHOWN }] }),
  run(_args: true, { isPrivate, can, records, voice, from, now }: Context): Outcome {
    if (!isPrivate && !can.ephemeral) throw refusal(hiddenText.peekInPrivate);
    const latest = records
      .list(secrets.under())
      .map(({ value }) => value)
      .sort((a, b) => b.at - a.at || b.number - a.number);
    if (latest.length === 0) throw refusal(hiddenText.nothingToPeek);
    const lines = latest.map((secret) => showSecret(secret, now, voice));
    return {
      reply: { text: [voice.say(hiddenText.peekHeading), ...lines].join("\n"), to: isPrivate ? undefined : from.id },
    };
  },
});
