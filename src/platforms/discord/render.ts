import type { APIEmbed, APIInteractionResponseCallbackData } from "discord-api-types/v10";
import type { Locale } from "../../core/messages/locale.ts";
import { voiceOf } from "../../core/messages/voice.ts";
import type { Attachment, Reply } from "../../core/reply.ts";
import { spansOf, wholeView } from "../../core/view.ts";
import { bestForm, divide, type Room, split } from "../fit.ts";
import { platformText } from "../messages.ts";
import { cutAtPings, type Piece } from "../person.ts";
import { componentsOf } from "./components.ts";
import { embedOf } from "./embed.ts";
import { type Surroundings, withSlashHints } from "./hints.ts";
import { codeBlock, escapeMarkdown, markdownOf } from "./markdown.ts";

export const EPHEMERAL = 64;
const NO_LINK_PREVIEWS = 4;

const LONGEST_CONTENT = 2000;
/** A longer text becomes a file. An app installed by a user gets only five follow-ups. */
const MOST_MESSAGES = 3;

type Payload = APIInteractionResponseCallbackData & { readonly content: string };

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

interface Drawn {
  readonly content: string;
  readonly pinged: string[];
  readonly embed?: APIEmbed;
}

function pingedIn(pieces: readonly Piece[]): string[] {
  return pieces.filter((piece) => typeof piece !== "string").map(({ id }) => id);
}

function marked(text: string, reply: Reply): Drawn {
  const pieces = cutAtPings(text, reply, "discord");
  const pinged = pingedIn(pieces);
  if (reply.monospace) return { content: [...pinged.map((id) => `<@${id}>`), codeBlock(text)].join("\n"), pinged };
  const content = pieces.map((piece) => (typeof piece === "string" ? escapeMarkdown(piece) : `<@${piece.id}>`));
  return { content: content.join(""), pinged };
}

/** The reply's view as one message. Undefined if it has none, or if plain text must do. */
function drawn(reply: Reply): Drawn | undefined {
  const view = reply.monospace ? undefined : wholeView(reply);
  if (view === undefined) return undefined;
  const pinged = pingedIn(cutAtPings(reply.text, reply, "discord"));
  // A mention in an embed notifies nobody.
  const mentions = pinged.map((id) => `<@${id}>`).join(" ");
  const above = view.tone === undefined ? markdownOf(spansOf(view)) : escapeMarkdown(view.lead ?? "");
  const content = [above, mentions].filter(Boolean).join("\n");
  if (content.length > LONGEST_CONTENT) return undefined;
  if (view.tone === undefined) return { content, pinged };
  // The flag that stops a link's preview would hide the embed as well.
  const embed = content.includes("://") ? undefined : embedOf(view);
  return embed && { content, pinged, embed };
}

function payloadOf({ content, pinged, embed }: Drawn, reply: Reply, controls: Reply["controls"]): Payload {
  const flags =
    (reply.to !== undefined || reply.refusal ? EPHEMERAL : 0) | (content.includes("://") ? NO_LINK_PREVIEWS : 0);
  // An edit keeps the embeds that it does not mention.
  const none = reply.replaces ? [] : undefined;
  return {
    content,
    embeds: embed === undefined ? none : [embed],
    allowed_mentions: pinged.length === 0 ? { parse: [] } : { parse: [], users: pinged },
    components: componentsOf(controls),
    flags: flags || undefined,
  };
}

/** A reply as messages that each fit, with its controls and its file on the last. One with `to` is always ephemeral. */
export function render(given: Reply, locale: Locale, surroundings: Surroundings = {}): Post[] {
  const voice = voiceOf(given.locale ?? locale);
  // Discord names options in the reader's language, whatever the channel's is.
  const reply = withSlashHints(given, voiceOf(locale), surroundings);
  const view = drawn(reply);
  if (view !== undefined) return [{ payload: payloadOf(view, reply, reply.controls), file: reply.file, reply }];
  const size = (text: string): number => marked(text, reply).content.length;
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
      ? { payload: payloadOf(marked(part, reply), reply, reply.controls), file, reply }
      : { payload: payloadOf(marked(part, reply), reply, undefined), reply },
  );
}
