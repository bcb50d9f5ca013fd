import { voiceOf } from "../../core/messages/voice.ts";
import type { Reply } from "../../core/reply.ts";
import { byteLength } from "../../text/bytes.ts";
import { localeOf } from "../audience.ts";
import { merge, type Room, split } from "../fit.ts";
import { platformText } from "../messages.ts";
import { cutAtPings } from "../person.ts";
import type { Scene } from "./event.ts";

/** QQ publishes no limit. This is the most that other bots are known to send. */
export const MOST_BYTES = 2800;
/** A message may be answered five times in a group and four in private. */
export const MOST_MESSAGES = 4;

const TAG_START = /<(?=[@#]|qqbot|emoji|faceType)/gi;
const LINK = /(?:https?:\/\/|\bwww\.)[!-~]+|\b[a-z\d-]{1,63}\.(?:com|cn|net|org|io|cc|top|xyz|dev|gg)\b/gi;
const ENTITIES: Readonly<Record<string, string>> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };

/** QQ refuses a whole message for one link. With full-width dots it is none, and the bot still reads it back alike. */
function unlinked(text: string): string {
  return text.replace(LINK, (link) => link.replace(/\.(?!\d)|(?<!\d)\./g, "．").replaceAll("://", "：//"));
}

/** For a message that QQ still took for a link: no dot is left inside a word. A decimal point stays. */
export function withoutDottedWords(content: string): string {
  return content.replace(/(?<=\w)\.(?=[a-z])/gi, "．");
}

/** Guilds decode entities. Groups would show them as they are, so there a tag's bracket turns full-width. */
export function escaped(text: string, scene: Scene): string {
  const plain = unlinked(text).replace(/@(?=everyone)/gi, "＠");
  if (scene === "group" || scene === "user") return plain.replace(TAG_START, "＜");
  return plain.replace(/[<>&]/g, (character) => ENTITIES[character] ?? character);
}

export function mentionOf(id: string): string {
  return `<qqbot-at-user id="${id}" />`;
}

/** Only a guild's plain text can mention anyone. In a group the `@name` stays text. */
function contentOf(text: string, reply: Pick<Reply, "ping" | "pings">, scene: Scene): string {
  return (scene === "channel" ? cutAtPings(text, reply, "qq") : [text])
    .map((piece) => (typeof piece === "string" ? escaped(piece, scene) : mentionOf(piece.id)))
    .join("");
}

/** The replies as few messages, each ready to send. */
export function render(replies: readonly Reply[], scene: Scene): string[] {
  const roomFor = (reply: Pick<Reply, "ping" | "pings">): Room => ({
    limit: MOST_BYTES,
    messages: MOST_MESSAGES,
    size: (text: string): number => byteLength(contentOf(text, reply, scene)),
    cut: voiceOf(localeOf(replies, "zh-CN")).say(platformText.cut),
  });
  const merged = merge(replies, roomFor({}));
  return split(merged.text, roomFor(merged)).map((part) => contentOf(part, merged, scene));
}
