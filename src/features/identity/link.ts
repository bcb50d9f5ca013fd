import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import { refusal } from "../../core/refusal.ts";
import { CARDS } from "../../core/section.ts";
import { slashForm } from "../../core/slash.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { CODE_DIGITS, callOff, confirmLink, enterCode, offerCode } from "./handshake.ts";
import { LEAVING_READS, leave } from "./linked-accounts.ts";
import { linkLabels, linkText } from "./messages.ts";
import { linkCodes, linkings } from "./records.ts";

type Args =
  { readonly action: "offer" | "confirm" | "off" | "cancel" } | { readonly action: "enter"; readonly code: string };

const WORDS = { confirm: ["confirm", "yes", "确认"], off: ["off", "解除"], cancel: ["cancel", "no", "取消"] } as const;

function parseLink({ text, folded }: Input): Args {
  if (text === "") return { action: "offer" };
  const found = findSubcommand(text, WORDS);
  if (found?.rest === "") return { action: found.name };
  const code = folded.replace(/[\s-]/g, "").replaceAll("o", "0");
  if (code.length !== CODE_DIGITS || /[^\da-f]/.test(code)) throw refusal(linkText.usage);
  return { action: "enter", code };
}

function unlink(context: Context): Outcome {
  const calledOff = callOff(context);
  const changes = leave(context);
  if (changes.length > 0)
    return { reply: context.voice.say(linkText.unlinked), changes: [...changes, ...(calledOff?.changes ?? [])] };
  if (calledOff === undefined) throw refusal(linkText.notLinked);
  return calledOff;
}

function runLink(args: Args, context: Context): Outcome {
  switch (args.action) {
    case "offer":
      return offerCode(context);
    case "enter":
      return enterCode(args.code, context);
    case "confirm":
      return confirmLink(context);
    case "off":
      return unlink(context);
    case "cancel":
      return callOff(context) ?? { reply: context.voice.say(linkText.nothingToConfirm) };
  }
}

const slash = { name: "link", label: linkLabels.command };

export const link = defineCommand({
  words: ["link"],
  minor: true,
  family: "link",
  section: CARDS,
  help: linkText.help,
  unlogged: true,
  slash: [
    slashForm({ ...slash, sub: { name: "start", label: linkLabels.start }, toText: (): string => ".link" }),
    slashForm({
      ...slash,
      sub: { name: "enter", label: linkLabels.enter },
      options: { code: { type: "text", label: linkLabels.code, required: true } },
      toText: ({ code }): string => `.link ${code}`,
    }),
    ...(["confirm", "cancel", "off"] as const).map((name) =>
      slashForm({ ...slash, sub: { name, label: linkLabels[name] }, toText: (): string => `.link ${name}` }),
    ),
  ],
  parse: parseLink,
  reads: (args: Args, { from }: Origin): Reads => ({
    ...(args.action === "off" ? LEAVING_READS : {}),
    slots: [linkings.at(from.id), ...(args.action === "enter" ? [linkCodes.at(args.code)] : [])],
  }),
  run: runLink,
});
