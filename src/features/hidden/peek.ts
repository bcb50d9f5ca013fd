import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Reads } from "../../core/context.ts";
import { refusal } from "../../core/refusal.ts";
import { slashForm } from "../../core/slash.ts";
import { hiddenLabels, hiddenText, peekHelp } from "./messages.ts";
import { secrets } from "./records.ts";

const SHOWN = 5;

export const peek = defineCommand({
  words: ["peek"],
  family: "rh",
  section: "dice",
  help: peekHelp,
  secret: true,
  unlogged: true,
  slash: [slashForm({ name: "peek", label: hiddenLabels.peek, toText: (): string => ".peek" })],
  parse({ text }: Input): true {
    if (text !== "") throw refusal(hiddenText, (say) => say.peekAlone);
    return true;
  },
  reads: (): Reads => ({ owned: [{ range: secrets.under(), limit: SHOWN }] }),
  run(_args: true, { isPrivate, can, records, locale, from, now }: Context): Outcome {
    if (!isPrivate && !can.ephemeral) throw refusal(hiddenText, (say) => say.peekInPrivate);
    const latest = records
      .list(secrets.under())
      .map(({ value }) => value)
      .sort((a, b) => b.at - a.at || b.number - a.number);
    if (latest.length === 0) throw refusal(hiddenText, (say) => say.nothingToPeek);
    const say = hiddenText[locale];
    const lines = latest.map(({ number, at, result }) =>
      say.peekLine(number, Math.max(0, Math.floor((now - at) / 60_000)), result),
    );
    return { reply: { text: [say.peekHeading, ...lines].join("\n"), to: isPrivate ? undefined : from.id } };
  },
});
