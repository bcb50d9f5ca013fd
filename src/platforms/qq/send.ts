import { delay } from "es-toolkit/promise";
import type { Action } from "../../core/action.ts";
import { voiceOf } from "../../core/messages/voice.ts";
import type { Attachment, Reply } from "../../core/reply.ts";
import { report } from "../../core/request/report.ts";
import type { Env } from "../../env.ts";
import { byteLength } from "../../text/bytes.ts";
import { localeOf } from "../audience.ts";
import { base64Of } from "../files-out.ts";
import { split } from "../fit.ts";
import { platformText } from "../messages.ts";
import { type Answer, isOk } from "../outbound.ts";
import { ADDRESS_REFUSED, type CallQq, qqCaller } from "./api.ts";
import type { Chat, Scene } from "./event.ts";
import { type Markdown, markdownOf } from "./markdown.ts";
import { MOST_MESSAGES, render, withoutDottedWords } from "./render.ts";
import { codesOf } from "./token.ts";

const PATHS: Readonly<Record<Scene, string>> = {
  group: "/v2/groups",
  user: "/v2/users",
  channel: "/channels",
  dm: "/dms",
};

const CODES = {
  /** A repeat of a message that arrived, or one that awaits review. */
  sent: [40054005, 304023, 304024],
  window_closed: [40034005, 304103, 40034128, 40034024, 40034025, 40034026, 40034027, 304026, 304027],
  link_refused: [40054010, 304003, 40034028],
  content_refused: [40034006],
  too_long: [40054007],
  over_quota: [40034105, 40034100, 22009],
  unwelcome: [40054002, 40054003, 40034101, 40054013],
  busy: [50055001],
  address_not_allowed: ADDRESS_REFUSED,
} satisfies Record<string, readonly number[]>;

type Verdict = keyof typeof CODES | "unanswered" | "refused";

const LARGEST_UPLOAD = 5 * 1024 * 1024;
const ANY_FILE = 4;
const MARKDOWN_MESSAGE = 2;
const MEDIA_MESSAGE = 7;

const RETRY_PAUSES_MS = [400, 1500];

// A pair of message id and number is accepted once, so each use of a message has numbers of its own.
const FIRST_NOTICE = MOST_MESSAGES + 1;
const AFTER_MARKDOWN = 700;
const FILE = 800;
const ADDITION = 900;
const REWORDED = 1000;

/** A chat with no message to answer gets an active message, which its owner must have allowed. */
type Target = Pick<Chat, "scene" | "id"> &
  Partial<Pick<Chat, "messageId">> & {
    /** The reply may have arrived before. An active message has no number, so QQ could not drop it as a repeat. */
    readonly isReplay?: boolean;
    /** The outer id of an event that may be answered as a message is. */
    readonly eventId?: string;
  };

/** Text, Markdown, or the `file_info` of an upload. */
type Content = string | Markdown | { readonly file_info: string };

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

function fieldsOf(content: Content, scene: Scene): object {
  if (typeof content === "string")
    return scene === "group" || scene === "user" ? { msg_type: 0, content } : { content };
  return "markdown" in content
    ? { msg_type: MARKDOWN_MESSAGE, ...content }
    : { msg_type: MEDIA_MESSAGE, media: content };
}

async function post(qq: CallQq, target: Target, content: Content, number: number): Promise<Verdict> {
  const { scene, id, messageId } = target;
  const body = {
    ...fieldsOf(content, scene),
    msg_id: messageId,
    event_id: target.eventId,
    msg_seq: isNumbered(target) ? number : undefined,
  };
  const answer = await qq(`${PATHS[scene]}/${id}/messages`, body);
  const verdict = verdictOn(answer);
  if (verdict !== "sent")
    report("qq_send_failed", undefined, { scene, verdict, status: answer.status, code: codesOf(answer).join() });
  return verdict === "window_closed" && messageId !== undefined && !target.isReplay
    ? post(qq, { scene, id }, content, number)
    : verdict;
}

/** A retry keeps its number, so QQ drops it if the first try did arrive. With no number, silence is not retried. */
async function persist(qq: CallQq, target: Target, content: Content, number: number): Promise<Verdict> {
  let verdict = await post(qq, target, content, number);
  for (const wait of RETRY_PAUSES_MS) {
    if (verdict !== "busy" && !(verdict === "unanswered" && isNumbered(target))) break;
    await delay(wait);
    verdict = await post(qq, target, content, number);
  }
  return verdict;
}

/** What to try in place of a message that QQ will not take as it is. */
function reworded(content: string, verdict: Verdict, cut: string): string[] {
  if (verdict === "link_refused") return [withoutDottedWords(content)].filter((other) => other !== content);
  if (verdict !== "too_long") return [];
  const limit = Math.max(200, Math.ceil(byteLength(content) * 0.6));
  const parts = split(content, { limit, messages: 3, size: byteLength, cut });
  return parts.length > 1 ? parts : [];
}

async function deliver(qq: CallQq, chat: Target, content: string, number: number, cut: string): Promise<Verdict> {
  let verdict = await persist(qq, chat, content, number);
  for (const [at, other] of reworded(content, verdict, cut).entries()) {
    verdict = await persist(qq, chat, other, number * REWORDED + at + 1);
    if (verdict !== "sent") break;
  }
  return verdict;
}

/** Answers the chat's message, and tells whether all arrived. The command has been applied by now, so if its reply is refused the chat is told so. */
export async function answerOnQq(qq: CallQq, to: Chat, replies: readonly Reply[]): Promise<boolean> {
  const chat = { ...to, isReplay: replies.some(({ replayed }) => replayed) };
  const voice = voiceOf(localeOf(replies, "zh-CN"));
  const markdown = markdownOf(replies, chat.scene);
  const tried = markdown && (await persist(qq, chat, markdown, 1));
  if (tried === "sent") return true;
  // Markdown that got no answer may have arrived, and then QQ drops text with the same number.
  const first = tried === undefined || tried === "unanswered" || tried === "busy" ? 1 : AFTER_MARKDOWN;
  for (const [at, content] of render(replies, chat.scene).entries()) {
    const verdict = await deliver(qq, chat, content, first + at, voice.say(platformText.cut));
    if (verdict === "link_refused" || verdict === "content_refused" || verdict === "too_long")
      await post(qq, chat, voice.say(platformText.contentRefused), (at + 1) * REWORDED);
    if (verdict !== "sent") return false;
  }
  return true;
}

/** Sends a file as one more reply to the chat's message. A guild takes none. */
export async function uploadOnQq(qq: CallQq, chat: Chat, file: Attachment): Promise<boolean> {
  const data = isNumbered(chat) ? base64Of(file, LARGEST_UPLOAD) : undefined;
  if (data === undefined) return false;
  const upload = { file_type: ANY_FILE, file_name: file.name, file_data: data, srv_send_msg: false };
  const answer = await qq(`${PATHS[chat.scene]}/${chat.id}/files`, upload);
  const { file_info } = answer.body;
  if (typeof file_info === "string") return (await persist(qq, chat, { file_info }, FILE)) === "sent";
  report("qq_upload_failed", undefined, { status: answer.status, code: codesOf(answer).join() });
  return false;
}

/** Each message is tried once. */
async function say(qq: CallQq, target: Target, reply: Reply, firstNumber: number): Promise<boolean> {
  for (const [at, content] of render([reply], target.scene).entries()) {
    if ((await post(qq, target, content, firstNumber + at)) !== "sent") return false;
  }
  return true;
}

export function announceOnQq(env: Env, chat: Chat, reply: Reply, nth: number): Promise<boolean> {
  return say(qqCaller(env), chat, reply, FIRST_NOTICE + (nth - 1) * MOST_MESSAGES);
}

export function greetOnQq(env: Env, id: string, eventId: string | undefined, reply: Reply): Promise<boolean> {
  return say(qqCaller(env), { scene: "group", id, eventId }, reply, 1);
}

/** Says more after the answer. */
export function addOnQq(qq: CallQq, chat: Chat, replies: readonly Reply[]): Promise<boolean> {
  return say(qq, chat, { text: replies.map(({ text }) => text).join("\n") }, ADDITION);
}

/** An official bot can neither rename a member nor leave. A guild's channel has digits for an id, and a group letters too. */
export async function performOnQq(env: Env, action: Action, id: string): Promise<boolean> {
  if (action.type !== "send" || !env.QQ_APP_ID || !env.QQ_APP_SECRET) return false;
  return say(qqCaller(env), { scene: /^\d{1,20}$/.test(id) ? "channel" : "group", id }, { text: action.text }, 1);
}

export async function whisperOnQq(env: Env, id: string, reply: Reply): Promise<boolean> {
  return Boolean(env.QQ_APP_ID && env.QQ_APP_SECRET) && say(qqCaller(env), { scene: "user", id }, reply, 1);
}

/** A guild's member is reached through a private chat that is opened within the guild. */
export async function whisperInGuild(
  qq: CallQq,
  guild: string,
  chat: Chat,
  id: string,
  reply: Reply,
): Promise<boolean> {
  const { body } = await qq("/users/@me/dms", { recipient_id: id, source_guild_id: guild });
  const opened = body.guild_id;
  return typeof opened === "string" && say(qq, { scene: "dm", id: opened, messageId: chat.messageId }, reply, 1);
}
