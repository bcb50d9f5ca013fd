import * as v from "valibot";
import type { IncomingFile } from "../../core/files.ts";
import type { Medium } from "../../core/journal.ts";
import type { Message } from "../../core/request/message.ts";
import { lenient, shaped } from "../../core/shape.ts";
import { remoteFile } from "../download.ts";
import { MENU_COMMAND } from "../inbound.ts";
import { personOn } from "../person.ts";
import { type Listed, readContent } from "./content.ts";

/** Ids go into paths and mentions, so they may hold nothing that means something there. */
export const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,128}$/));
const Text = lenient(v.string());
const Flag = lenient(v.boolean());

const UserSchema = v.object({
  id: lenient(Id),
  member_openid: lenient(Id),
  user_openid: lenient(Id),
  username: Text,
  member_nickname: Text,
  member_role: Text,
  bot: Flag,
  is_you: Flag,
});

const MessageSchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(512)),
  content: v.nullish(v.string(), ""),
  author: UserSchema,
  group_openid: lenient(Id),
  guild_id: lenient(Id),
  channel_id: lenient(Id),
  member: lenient(v.object({ nick: Text, roles: lenient(v.array(v.string())) })),
  mentions: lenient(v.array(UserSchema)),
  attachments: lenient(v.array(v.object({ url: Text, filename: Text, content_type: Text, size: lenient(v.number()) }))),
});

type User = v.InferOutput<typeof UserSchema>;
type Incoming = v.InferOutput<typeof MessageSchema>;

/** A group, a private chat, a guild's channel, or a private chat within a guild. */
export type Scene = "group" | "user" | "channel" | "dm";

/** A chat, and the message in it that may be answered. Stored with a game, as its route. */
export type Chat = {
  readonly platform: "qq";
  readonly scene: Scene;
  readonly id: string;
  readonly messageId: string;
};

export type QqEvent =
  | { readonly type: "message"; readonly message: Message; readonly chat: Chat; readonly guild: string | undefined }
  | { readonly type: "removed"; readonly channel: string }
  | { readonly type: "ignored" | "invalid" };

const SCENES: ReadonlyMap<string, Scene> = new Map([
  ["GROUP_AT_MESSAGE_CREATE", "group"],
  ["GROUP_MESSAGE_CREATE", "group"],
  ["C2C_MESSAGE_CREATE", "user"],
  ["AT_MESSAGE_CREATE", "channel"],
  ["MESSAGE_CREATE", "channel"],
  ["DIRECT_MESSAGE_CREATE", "dm"],
]);

/** A guild's admin, its owner, and a channel's admin. */
const MANAGING_ROLES = ["2", "4", "5"];

function idOf({ member_openid, user_openid, id }: User): string | undefined {
  return member_openid ?? user_openid ?? id;
}

function isAdmin({ author, member }: Incoming): boolean | undefined {
  if (author.member_role) return author.member_role === "owner" || author.member_role === "admin";
  return member?.roles?.some((role) => MANAGING_ROLES.includes(role));
}

function listedIn({ mentions }: Incoming, toBot: boolean): Listed[] | undefined {
  return mentions?.flatMap((user) => {
    const id = idOf(user);
    if (id === undefined) return [];
    const isThisBot = user.is_you ?? (toBot && user.bot === true);
    return [{ ids: [id, user.id], person: personOn("qq", id, user.member_nickname, user.username), isThisBot }];
  });
}

const FILE_HOSTS = /\.(?:qq\.com|qq\.com\.cn|qpic\.cn)$/;

function filesIn({ attachments = [] }: Incoming, standIn: string | undefined): IncomingFile[] {
  return attachments.map(({ url = "", filename = "", size = 0 }) => {
    // A guild's links come with no scheme, and some others with plain HTTP.
    const address = standIn && url.startsWith(standIn) ? url : url.replace(/^(?:https?:)?(?:\/\/)?/, "https://");
    return remoteFile({ name: filename, size, url: address }, { names: FILE_HOSTS, standIn });
  });
}

function mediumOf(contentType: string = ""): Medium {
  if (contentType.startsWith("image")) return "picture";
  return (["video", "voice"] as const).find((medium) => contentType.startsWith(medium)) ?? "file";
}

function readMessage(type: string, scene: Scene, data: unknown, apiBase: string | undefined): QqEvent {
  const event = shaped(MessageSchema, data);
  if (event === undefined) return { type: "invalid" };
  const { author } = event;
  const user = idOf(author);
  const id = { group: event.group_openid, user, channel: event.channel_id, dm: event.guild_id }[scene];
  if (user === undefined || id === undefined) return { type: "invalid" };
  if (author.bot) return { type: "ignored" };
  const toBot = type.includes("AT_MESSAGE");
  const chat: Chat = { platform: "qq", scene, id, messageId: event.id };
  const { text, mentions, callsBot } = readContent(event.content, listedIn(event, toBot), toBot);
  const inGuild = scene === "channel" || scene === "dm";
  const isShared = scene === "group" || scene === "channel";
  const message: Message = {
    text: callsBot && text === "" && !event.attachments?.length ? MENU_COMMAND : text,
    mentions,
    parts: [text, ...(event.attachments ?? []).map(({ content_type }) => ({ medium: mediumOf(content_type) }))],
    files: filesIn(event, apiBase),
    from: personOn("qq", user, author.member_nickname, event.member?.nick, author.username),
    channel: isShared ? `qq:${id}` : undefined,
    // QQ tells a bot neither a group's name nor its number.
    channelName: isShared ? `…${id.slice(-4)}` : undefined,
    admin: isAdmin(event),
    locale: "zh-CN",
    can: { files: !inGuild, ephemeral: false, chat: isShared ? "ifAllowed" : "always", send: true },
    // One message may arrive under two event names, each with an outer id of its own.
    eventId: `qq:${event.id}`,
    redelivers: true,
    // QQ drops a reply that repeats the number of one that arrived. A guild's replies have no numbers.
    replays: !inGuild,
    route: chat,
  };
  return { type: "message", message, chat, guild: scene === "channel" ? event.guild_id : undefined };
}

export function readEvent(type: string, data: unknown, apiBase?: string): QqEvent {
  const scene = SCENES.get(type);
  if (scene !== undefined) return readMessage(type, scene, data, apiBase);
  if (type !== "GROUP_DEL_ROBOT") return { type: "ignored" };
  const group = shaped(v.object({ group_openid: Id }), data)?.group_openid;
  return group === undefined ? { type: "invalid" } : { type: "removed", channel: `qq:${group}` };
}
