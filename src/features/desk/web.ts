import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { callerAsPerson, playerOf } from "../../core/player.ts";
import type { Change } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { updateSeat } from "../../core/save-card.ts";
import { CARDS } from "../../core/section.ts";
import { slashForm, spaced } from "../../core/slash.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { issuePass, livePass, liveSessions, SESSION_DAYS, voidPass } from "./access.ts";
import { CODE_DIGITS, codeOf, PASS_MINUTES, SECRET_BYTES } from "./code.ts";
import { webLabels, webText } from "./messages.ts";
import { accesses, passes } from "./records.ts";

type Args =
  { readonly action: "link" | "confirm" | "cancel" | "off" } | { readonly action: "enter"; readonly code: string };

const WORDS = {
  confirm: ["confirm", "yes", "确认"],
  cancel: ["cancel", "no", "取消"],
  off: ["off", "logout", "退出", "登出"],
} as const;

const LOOPBACK = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?::|$)/;

/** The line that follows a link to the page, if nobody on another computer can open it. */
export function loopbackNote(page: string, voice: Voice): string[] {
  return LOOPBACK.test(page) ? [voice.say(webText.loopback)] : [];
}

function parseWeb({ text, folded }: Input): Args {
  if (text === "") return { action: "link" };
  const found = findSubcommand(text, WORDS);
  if (found?.rest === "") return { action: found.name };
  const code = folded.replace(/[\s—–-]/g, "").replaceAll("o", "0");
  if (code.length !== CODE_DIGITS || /[^\da-f]/.test(code)) throw refusal(webText.usage);
  return { action: "enter", code };
}

/** The page lists a person's places by their seats, so signing in from a group takes one there. */
function takeSeat(context: Context): Change[] {
  return context.isPrivate ? [] : [updateSeat(context, playerOf(context), (seat) => seat)];
}

function sendLink(context: Context): Outcome {
  const { voice, can, from } = context;
  if (can.page === undefined) return { reply: voice.say(webText.useCode), changes: takeSeat(context) };
  const secret = context.token(SECRET_BYTES);
  const lines = [
    voice.say(webText.link, { minutes: PASS_MINUTES }),
    `${can.page}/#cards?pass=${secret}`,
    ...loopbackNote(can.page, voice),
  ];
  // It never goes to a linked identity's inbox, since a session has this identity's rights.
  const link = { text: lines.join("\n"), to: from.id, undelivered: voice.say(webText.undelivered, { page: can.page }) };
  const caller = callerAsPerson(context);
  return {
    reply: context.isPrivate || can.ephemeral ? link : [link, { text: voice.say(webText.sent, caller) }],
    changes: [...issuePass(context, caller, codeOf(secret), true), ...takeSeat(context)],
  };
}

function enterCode(code: string, context: Context): Outcome {
  const holder = livePass(context, code)?.person.id;
  if (holder !== undefined && holder !== context.from.id) throw refusal(webText.codeTaken);
  return {
    reply: context.voice.say(webText.warning, { days: SESSION_DAYS }),
    changes: [...issuePass(context, callerAsPerson(context), code, false), ...takeSeat(context)],
  };
}

function confirm(context: Context): Outcome {
  const code = context.records.get(accesses.at(context.from.id))?.pass;
  const pass = livePass(context, code);
  if (code === undefined || pass?.person.id !== context.from.id) throw refusal(webText.nothingWaiting);
  return { reply: context.voice.say(webText.confirmed), changes: [passes.at(code).put({ ...pass, confirmed: true })] };
}

function runWeb(args: Args, context: Context): Outcome {
  const { voice, from } = context;
  switch (args.action) {
    case "link":
      return sendLink(context);
    case "enter":
      return enterCode(args.code, context);
    case "confirm":
      return confirm(context);
    case "cancel": {
      const changes = voidPass(context, from.id);
      return { reply: voice.say(changes.length > 0 ? webText.calledOff : webText.nothingWaiting), changes };
    }
    case "off":
      return {
        reply: voice.say(webText.signedOut, { count: liveSessions(context, from.id).length }),
        changes: [...voidPass(context, from.id), accesses.at(from.id).remove()],
      };
  }
}

export const web = defineCommand({
  words: ["web", "网页"],
  section: CARDS,
  help: webText.help,
  secret: true,
  unlogged: true,
  slash: [
    slashForm({
      name: "web",
      label: webLabels.command,
      options: { code: { type: "text", label: webLabels.code } },
      toText: ({ code }): string => spaced(".web", code),
    }),
  ],
  parse: parseWeb,
  vital: ({ action }: Args): boolean => action === "off" || action === "cancel",
  wakes: ({ action }: Args): boolean => action === "off",
  reads: (args: Args, { from }: Origin): Reads => ({
    slots: [accesses.at(from.id), ...(args.action === "enter" ? [passes.at(args.code)] : [])],
  }),
  run: runWeb,
});
