import { defineCommand, type Input, type Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { refusal } from "../../core/refusal.ts";
import { TABLE } from "../../core/section.ts";
import { findSubcommand } from "../../core/subcommand.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { requireSuperuser } from "./access.ts";
import { inboxText, sendText } from "./messages/inbox.ts";
import { decision, describeRequest } from "./reception.ts";
import { DEFAULT_POLICIES, letters, type Policies, type Policy, policies, requests } from "./records.ts";
import { answerTo, describeLetter, LONGEST_LETTER } from "./send.ts";
import { inboxForm } from "./slash.ts";
import { type Subject, spellId, subjectOfChannel, takeSubjects } from "./subjects.ts";

const MOST_LISTED = 8;
const LONGEST_PREVIEW = 80;

const POLICY_WORDS = {
  accept: ["accept", "同意", "接受"],
  ask: ["ask", "审核"],
  decline: ["decline", "reject", "拒绝"],
};

const WORDS = {
  list: ["list", "列表"],
  reply: ["reply", "回复"],
  accept: POLICY_WORDS.accept,
  decline: POLICY_WORDS.decline,
  friends: ["friends", "friend", "好友"],
  invitations: ["invitations", "invitation", "invites", "邀请"],
};

type Args =
  | { readonly action: "list" }
  | { readonly action: "reply"; readonly number: string; readonly answer: string }
  /** A number with no label may be a group's as well as a person's. */
  | { readonly action: "decide"; readonly accept: boolean; readonly subject: Subject; readonly bare: boolean }
  | { readonly action: "policy"; readonly key: keyof Policies; readonly policy: Policy };

function parseReply(rest: string): Args {
  const [head = "", number] = /^#?(\d{1,9})[\s:]*/.exec(fold(rest)) ?? [];
  const answer = rest.slice(head.length);
  if (number === undefined || answer === "") throw refusal(inboxText.usage);
  if (answer.length > LONGEST_LETTER) throw refusal(sendText.tooLong, { most: LONGEST_LETTER });
  return { action: "reply", number: String(Number(number)), answer };
}

function parse({ text }: Input): Args {
  const { name, rest = "" } = findSubcommand(text || "list", WORDS) ?? {};
  if (name === "list" && rest === "") return { action: name };
  if (name === "reply") return parseReply(rest);
  if (name === "accept" || name === "decline") {
    const { named, rest: left } = takeSubjects(rest);
    const [subject = "here"] = named;
    if (subject !== "here" && named.length === 1 && left === "")
      return { action: "decide", accept: name === "accept", subject, bare: /^\d/.test(fold(rest)) };
  }
  const policy = findSubcommand(rest, POLICY_WORDS);
  if ((name === "friends" || name === "invitations") && policy?.rest === "")
    return { action: "policy", key: name, policy: policy.name };
  throw refusal(inboxText.usage);
}

function list({ records, voice }: Context): string {
  records.need({ slots: [policies], ranges: [requests.under(), letters.under()] });
  const waiting = records.list(requests.under()).flatMap(({ value }) => (value.answered ? [] : [value]));
  const unanswered = records.list(letters.under()).flatMap(({ value }) => (value.answer === undefined ? [value] : []));
  const newest = <Item extends { at: number }>(items: Item[]): Item[] =>
    items.sort((a, b) => b.at - a.at).slice(0, MOST_LISTED);
  return [
    voice.say(inboxText.counts, { requests: waiting.length, letters: unanswered.length }),
    ...newest(waiting).map((each) => describeRequest(each, voice)),
    ...newest(unanswered).map((each) =>
      describeLetter({ ...each, text: clip(oneLine(each.text), LONGEST_PREVIEW) }, voice),
    ),
    voice.say(inboxText.policies, records.get(policies) ?? DEFAULT_POLICIES),
  ].join("\n");
}

function reply({ number, answer }: Args & { action: "reply" }, { records, voice }: Context): Outcome {
  const slot = letters.at(number);
  records.need({ slots: [slot] });
  const letter = records.get(slot);
  if (letter === undefined) throw refusal(inboxText.noLetter, { number });
  return {
    reply: voice.say(inboxText.replying, { number }),
    changes: [slot.put({ ...letter, answer })],
    actions: [{ ...answerTo(letter, answer), failed: { text: voice.say(inboxText.replyFailed) } }],
  };
}

function decide({ accept, subject, bare }: Args & { action: "decide" }, { records, voice }: Context): Outcome {
  records.need({ ranges: [requests.under()] });
  const [found, second] = records.list(requests.under()).filter(({ value }) => {
    const { kind, id } = subjectOfChannel(value.channel);
    return id === subject.id && (bare || kind === subject.kind);
  });
  if (found === undefined) throw refusal(inboxText.noRequest);
  if (second !== undefined) throw refusal(inboxText.ambiguous);
  return {
    reply: voice.say(inboxText.deciding, { accept, id: spellId(subjectOfChannel(found.value.channel)) }),
    changes: [found.slot.put({ ...found.value, answered: true })],
    actions: [{ ...decision(found.value, accept), failed: { text: voice.say(inboxText.decisionFailed) } }],
  };
}

function setPolicy({ key, policy }: Args & { action: "policy" }, { records, voice }: Context): Outcome {
  records.need({ slots: [policies] });
  const next = { ...(records.get(policies) ?? DEFAULT_POLICIES), [key]: policy };
  return { reply: voice.say(inboxText.policies, next), changes: [policies.put(next)] };
}

export const inbox = defineCommand({
  words: ["inbox", "收件箱"],
  minor: true,
  section: TABLE,
  help: inboxText.help,
  secret: true,
  unlogged: true,
  slash: [inboxForm],
  parse,
  wakes: (): boolean => true,
  run(args: Args, context: Context): Outcome {
    requireSuperuser(context);
    if (args.action === "list") return { reply: { text: list(context), to: context.from.id } };
    if (args.action === "reply") return reply(args, context);
    return args.action === "decide" ? decide(args, context) : setPolicy(args, context);
  },
});
