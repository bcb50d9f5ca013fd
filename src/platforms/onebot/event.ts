import * as v from "valibot";
import type { Medium, MessagePart } from "../../core/journal.ts";
import { markMention, withoutMarks } from "../../core/mention.ts";
import type { Person } from "../../core/reply.ts";
import type { Message, Recalled } from "../../core/request/message.ts";
import { lenient, shaped } from "../../core/shape.ts";
import { sha256Hex } from "../../text/hex.ts";
import { MENU_COMMAND } from "../inbound.ts";
import { personOn, plainName } from "../person.ts";
import { type Segment, SegmentSchema, segmentsOf } from "./segments.ts";

/** Ids are numbers by the standard, and strings from some clients. */
export const Id = v.pipe(v.union([v.number(), v.string()]), v.transform(String), v.regex(/^[\w-]{1,64}$/));
const Text = lenient(v.string());

const KindSchema = v.object({ post_type: v.string(), message_type: Text, notice_type: Text, sub_type: Text });

const MessageSchema = v.object({
  self_id: Id,
  user_id: Id,
  group_id: lenient(Id),
  group_name: Text,
  message_id: lenient(Id),
  time: lenient(v.number()),
  message: v.union([v.string(), v.array(SegmentSchema)]),
  sender: lenient(v.object({ nickname: Text, card: Text, role: Text })),
});

const DepartureSchema = v.object({ self_id: Id, user_id: lenient(Id), group_id: Id });

const RecallSchema = v.object({ self_id: Id, user_id: Id, group_id: lenient(Id), message_id: Id });

const MEDIA: ReadonlyMap<string, Medium> = new Map([
  ["image", "picture"],
  ["mface", "emoji"],
  ["face", "emoji"],
  ["record", "voice"],
  ["video", "video"],
  ["file", "file"],
]);

/** A group or a private chat, as one account reaches it. Stored with a game, as its route. */
export type Chat = {
  readonly platform: "onebot";
  readonly account: string;
  readonly kind: "group" | "private";
  readonly id: string;
};

export type OneBotEvent =
  | { readonly type: "message"; readonly message: Message; readonly chat: Chat }
  | { readonly type: "recalled"; readonly recalled: Recalled }
  | { readonly type: "removed"; readonly channel: string }
  | { readonly type: "ignored" | "invalid" };

function readParts(segments: readonly Segment[], account: string, mentions: Person[]): MessagePart[] {
  const parts: MessagePart[] = [];
  let begun = false;
  let text = "";
  let quoting = false;
  for (const { type, data } of segments) {
    if (type === "reply") quoting = true;
    if (type === "text") text += withoutMarks(String(shaped(v.union([v.string(), v.number()]), data?.text) ?? ""));
    begun ||= text.trim() !== "";
    const medium = MEDIA.get(type);
    if (medium !== undefined) {
      parts.push(text, { medium });
      text = "";
    }
    const id = type === "at" ? shaped(Id, data?.qq) : undefined;
    // QQ puts a mention of the quoted message's author in front of a reply by itself.
    if (id === undefined || (quoting && !begun)) continue;
    const name = shaped(v.string(), data?.name)?.replace(/^@/, "");
    if (id === account) text += " ";
    else text += id === "all" ? "@all" : markMention(mentions, personOn("onebot", id, name));
  }
  return [...parts, text];
}

function onlyCallsBot(segments: readonly Segment[], account: string): boolean {
  const said = segments.filter(({ type, data }) => type !== "text" || String(data?.text ?? "").trim() !== "");
  return said.length > 0 && said.every(({ type, data }) => type === "at" && String(data?.qq) === account);
}

function groupName(id: string, given: string = ""): string {
  const name = plainName(given, 30);
  return name === "" ? id : `${name} (${id})`;
}

async function readMessage(payload: unknown, kind: Chat["kind"]): Promise<OneBotEvent> {
  const event = shaped(MessageSchema, payload);
  const id = kind === "group" ? event?.group_id : event?.user_id;
  if (event === undefined || id === undefined) return { type: "invalid" };
  const { self_id: account, user_id: user, sender } = event;
  const mentions: Person[] = [];
  const segments = segmentsOf(event.message);
  const parts = readParts(segments, account, mentions);
  const words = parts.filter((part) => typeof part === "string");
  const text = onlyCallsBot(segments, account) ? MENU_COMMAND : words.join("").trim();
  if (user === account || (text === "" && words.length === parts.length)) return { type: "ignored" };
  const chat: Chat = { platform: "onebot", account, kind, id };
  // Some clients use a message id again, so the id alone would make a new command look like a repeat.
  const hash = await sha256Hex(JSON.stringify([kind, id, user, event.time, text, mentions]));
  const message: Message = {
    text,
    parts,
    mentions,
    from: personOn("onebot", user, sender?.card, sender?.nickname),
    channel: kind === "group" ? `onebot:${id}` : undefined,
    channelName: kind === "group" ? groupName(id, event.group_name) : undefined,
    admin: sender?.role ? sender.role === "owner" || sender.role === "admin" : undefined,
    locale: "zh-CN",
    can: {
      files: true,
      attachments: false,
      ephemeral: false,
      chat: "always",
      nickname: kind === "group",
      leave: kind === "group",
      newcomers: kind === "group",
      send: true,
    },
    eventId: `onebot:${account}:${event.message_id ?? crypto.randomUUID()}:${hash.slice(0, 16)}`,
    replays: true,
    route: chat,
  };
  return { type: "message", message, chat };
}

function readDeparture(payload: unknown, how: string | undefined): OneBotEvent {
  const event = shaped(DepartureSchema, payload);
  if (event === undefined) return { type: "invalid" };
  const isOurs = how === "kick_me" || event.user_id === event.self_id;
  return isOurs ? { type: "removed", channel: `onebot:${event.group_id}` } : { type: "ignored" };
}

function readRecall(payload: unknown): OneBotEvent {
  const event = shaped(RecallSchema, payload);
  if (event === undefined || event.user_id === event.self_id) return { type: "ignored" };
  const channel = event.group_id === undefined ? undefined : `onebot:${event.group_id}`;
  const eventIdStart = `onebot:${event.self_id}:${event.message_id}:`;
  return { type: "recalled", recalled: { channel, from: `onebot:${event.user_id}`, eventIdStart } };
}

export async function readEvent(payload: unknown): Promise<OneBotEvent> {
  const kind = shaped(KindSchema, payload);
  if (kind === undefined) return { type: "invalid" };
  const { post_type: post, message_type: chat } = kind;
  if (post === "notice" && kind.notice_type === "group_decrease") return readDeparture(payload, kind.sub_type);
  if (post === "notice" && /^(?:group|friend)_recall$/.test(kind.notice_type ?? "")) return readRecall(payload);
  if (post !== "message") return { type: "ignored" };
  if (chat === "group" || chat === "private") return readMessage(payload, chat);
  return { type: chat === undefined ? "invalid" : "ignored" };
}
