import type { Locale } from "../../core/messages/locale.ts";
import { voiceOf } from "../../core/messages/voice.ts";
import type { Attachment, Reply } from "../../core/reply.ts";
import { bestForm, divide, type Room, split } from "../fit.ts";
import { platformText } from "../messages.ts";
import { cutAtPings } from "../person.ts";
import { componentsOf } from "./components.ts";
import { codeBlock, escapeMarkdown } from "./markdown.ts";

export const EPHEMERAL = 64;
const NO_LINK_PREVIEWS = 4;

const LONGEST_CONTENT = 2000;
/** A longer text becomes a file. An app installed by a user gets only five follow-ups. */
const MOST_MESSAGES = 3;

export interface Payload {
  readonly content: string;
  readonly allowed_mentions: { readonly parse: readonly string[]; readonly users?: readonly string[] };
  readonly components: readonly object[];
  readonly flags?: number;
}

/** One Discord message. */
export interface Post {
  readonly payload: Payload;
  readonly file?: Attachment;
  /** The reply that it is, or is a part of. */
  readonly reply: Reply;
}

export function isEphemeral({ payload }: Post): boolean {
  return ((payload.flags ?? 0) & EPHEMERAL) !== 0;
}

function marked(text: string, reply: Reply): { content: string; pinged: string[] } {
  const pieces = cutAtPings(text, reply, "discord");
  const pinged = pieces.flatMap((piece) => (typeof piece === "string" ? [] : [piece.id]));
  if (reply.monospace) return { content: [...pinged.map((id) => `<@${id}>`), codeBlock(text)].join("\n"), pinged };
  const content = pieces.map((piece) => (typeof piece === "string" ? escapeMarkdown(piece) : `<@${piece.id}>`));
  return { content: content.join(""), pinged };
}

function payloadOf(text: string, reply: Reply, controls: Reply["controls"]): Payload {
  const { content, pinged } = marked(text, reply);
  const flags =
    (reply.to !== undefined || reply.refusal ? EPHEMERAL : 0) | (text.includes("://") ? NO_LINK_PREVIEWS : 0);
  return {
    content,
    allowed_mentions: pinged.length === 0 ? { parse: [] } : { parse: [], users: pinged },
    components: componentsOf(controls),
    flags: flags || undefined,
  };
}

/** A reply as messages that each fit, with its controls and its file on the last. One with `to` is always ephemeral. */
export function render(reply: Reply, locale: Locale): Post[] {
  const size = (text: string): number => marked(text, reply).content.length;
  const voice = voiceOf(reply.locale ?? locale);
  const room: Room = { limit: LONGEST_CONTENT, messages: MOST_MESSAGES, size, cut: voice.say(platformText.cut) };
  const text = bestForm(reply, room);
  let { parts, wasCut } = divide(text, room);
  let { file } = reply;
  if (file === undefined && wasCut) {
    parts = split(text, { ...room, messages: 1, cut: voice.say(platformText.attached) });
    file = { name: "reply.txt", mediaType: "text/plain; charset=utf-8", content: text };
  }
  return parts.map((part, at) =>
    at === parts.length - 1
      ? { payload: payloadOf(part, reply, reply.controls), file, reply }
      : { payload: payloadOf(part, reply, undefined), reply },
  );
}
