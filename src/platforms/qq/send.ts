import type { Action } from "../../core/action.ts";
import { voiceOf } from "../../core/messages/voice.ts";
import type { Reply } from "../../core/reply.ts";
import { report } from "../../core/request/report.ts";
import type { Env } from "../../env.ts";
import { localeOf } from "../audience.ts";
import { split, utf8Size } from "../fit.ts";
import { platformText } from "../messages.ts";
import { type Answer, isOk, pause } from "../outbound.ts";
import { ADDRESS_REFUSED, callQq, codesOf } from "./api.ts";
import type { Chat, Scene } from "./event.ts";
import { MOST_MESSAGES, render, withoutDottedWords } from "./render.ts";

const PATHS: Readonly<Record<Scene, string>> = {
  group: "/v2/groups",
  user: "/v2/users",
  channel: "/channels",
  dm: "/dms",
};

const CODES = {
  /** A repeat of a message that arrived, or one that awaits review. */
  sent: [40054005, 304023, 304024],
  window_closed: [40034005, 304103, 40034128, 40034024, 40034025, 40034026, 40034027],
  link_refused: [40054010, 304003],
  content_refused: [40034006],
  too_long: [40054007],
  over_quota: [40034105, 40034100, 22009],
  unwelcome: [40054002, 40054003, 40034101, 40054013],
  address_not_allowed: ADDRESS_REFUSED,
} satisfies Record<string, readonly number[]>;

type Verdict = keyof typeof CODES | "unanswered" | "busy" | "refused";

const RETRY_PAUSES_MS = [400, 1500];

// A pair of message id and number is accepted once, so each use of a message has numbers of its own.
const FIRST_NOTICE = MOST_MESSAGES + 1;
const ADDITION = 900;
const REWORDED = 1000;

/** A chat with no message to answer gets an active message, which its owner must have allowed. */
type Target = Pick<Chat, "scene" | "id"> & Partial<Pick<Chat, "messageId">>;

function verdictOn(answer: Answer): Verdict {
  const codes = codesOf(answer);
  const known = Object.entries(CODES).find(([, listed]) => codes.some((code) => listed.includes(code)));
  if (known !== undefined) return known[0] as Verdict;
  if (answer.status === 0) return "unanswered";
  if (answer.status === 429 || answer.status >= 500) return "busy";
  return isOk(answer) && codes.length === 0 ? "sent" : "refused";
}

function isNumbered({ scene, messageId }: Target): boolean {
  return messageId !== undefined && (scene === "group" || scene === "user");
}

async function post(env: Env, target: Target, content: string, number: number): Promise<Verdict> {
  const { scene, id, messageId } = target;
  const kind = scene === "group" || scene === "user" ? { msg_type: 0 } : {};
  const body = { ...kind, content, msg_id: messageId, msg_seq: isNumbered(target) ? number : undefined };
  const answer = await callQq(env, `${PATHS[scene]}/${id}/messages`, body);
  const verdict = verdictOn(answer);
  if (verdict !== "sent")
    report("qq_send_failed", undefined, { scene, verdict, status: answer.status, code: codesOf(answer).join() });
  return verdict === "window_closed" && messageId !== undefined ? post(env, { scene, id }, content, number) : verdict;
}

/** A retry keeps its number, so QQ drops it if the first try did arrive. With no number, silence is not retried. */
async function persist(env: Env, target: Target, content: string, number: number): Promise<Verdict> {
  let verdict = await post(env, target, content, number);
  for (const wait of RETRY_PAUSES_MS) {
    if (verdict !== "busy" && !(verdict === "unanswered" && isNumbered(target))) break;
    await pause(wait);
    verdict = await post(env, target, content, number);
  }
  return verdict;
}

/** What to try in place of a message that QQ will not take as it is. */
function reworded(content: string, verdict: Verdict, cut: string): string[] {
  if (verdict === "link_refused") return [withoutDottedWords(content)].filter((other) => other !== content);
  if (verdict !== "too_long") return [];
  const limit = Math.max(200, Math.ceil(utf8Size(content) * 0.6));
  const parts = split(content, { limit, messages: 3, size: utf8Size, cut });
  return parts.length > 1 ? parts : [];
}

async function deliver(env: Env, chat: Chat, content: string, number: number, cut: string): Promise<Verdict> {
  let verdict = await persist(env, chat, content, number);
  for (const [at, other] of reworded(content, verdict, cut).entries()) {
    verdict = await persist(env, chat, other, number * REWORDED + at + 1);
    if (verdict !== "sent") break;
  }
  return verdict;
}

/** Answers the chat's message. The command has been applied by now, so if its reply is refused the chat is told so. */
export async function answerOnQq(env: Env, chat: Chat, replies: readonly Reply[]): Promise<void> {
  const voice = voiceOf(localeOf(replies, "zh-CN"));
  for (const [at, content] of render(replies, chat.scene).entries()) {
    const verdict = await deliver(env, chat, content, at + 1, voice.say(platformText.cut));
    if (verdict === "link_refused" || verdict === "content_refused" || verdict === "too_long")
      await post(env, chat, voice.say(platformText.contentRefused), (at + 1) * REWORDED);
    if (verdict !== "sent") return;
  }
}

/** Each message is tried once. */
async function say(env: Env, target: Target, reply: Reply, firstNumber: number): Promise<boolean> {
  for (const [at, content] of render([reply], target.scene).entries()) {
    if ((await post(env, target, content, firstNumber + at)) !== "sent") return false;
  }
  return true;
}

export function announceOnQq(env: Env, chat: Chat, reply: Reply, nth: number): Promise<boolean> {
  return say(env, chat, reply, FIRST_NOTICE + (nth - 1) * MOST_MESSAGES);
}

/** Says more after the answer. */
export function addOnQq(env: Env, chat: Chat, replies: readonly Reply[]): Promise<boolean> {
  return say(env, chat, { text: replies.map(({ text }) => text).join("\n") }, ADDITION);
}

/** An official bot can neither rename a member nor leave. A guild's channel has digits for an id, and a group letters too. */
export async function performOnQq(env: Env, action: Action, id: string): Promise<boolean> {
  if (action.type !== "send" || !env.QQ_APP_ID || !env.QQ_APP_SECRET) return false;
  return say(env, { scene: /^\d{1,20}$/.test(id) ? "channel" : "group", id }, { text: action.text }, 1);
}

export async function whisperOnQq(env: Env, id: string, reply: Reply): Promise<boolean> {
  return Boolean(env.QQ_APP_ID && env.QQ_APP_SECRET) && say(env, { scene: "user", id }, reply, 1);
}

/** A guild's member is reached through a private chat that is opened within the guild. */
export async function whisperInGuild(env: Env, guild: string, chat: Chat, id: string, reply: Reply): Promise<boolean> {
  const { body } = await callQq(env, "/users/@me/dms", { recipient_id: id, source_guild_id: guild });
  const opened = body.guild_id;
  return typeof opened === "string" && say(env, { scene: "dm", id: opened, messageId: chat.messageId }, reply, 1);
}
