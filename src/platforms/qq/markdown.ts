import type { Reply } from "../../core/reply.ts";
import { spansOf, wholeView } from "../../core/view.ts";
import { byteLength } from "../../text/bytes.ts";
import type { Mark, Span } from "../../text/spans.ts";
import { cutAtPings } from "../person.ts";
import type { Scene } from "./event.ts";
import { keyboardOf } from "./keyboard.ts";
import { escaped, MOST_BYTES, mentionOf } from "./render.ts";

const MARKS: Readonly<Record<Mark, string>> = { strong: "**", dropped: "~~", high: "***", low: "***" };

/** Always markup; the start of a tag or an entity; the middle of a link, for which QQ refuses the whole message. */
const INLINE = /[\\*_`~|$]|<(?=[a-z/!?@#])|&(?=[a-z#])|(?<=\])[(:]/gi;
/** A heading, a quotation, a bullet or a rule. */
const BLOCK = /^( *)([#>+=-])/gm;
/** A numbered list would be numbered afresh. */
const NUMBERED = /^( *\d+)([.)])(?= |$)/gm;
const TO_FULL_WIDTH = 0xfee0;

export interface Markdown {
  readonly markdown: { readonly content: string };
  readonly keyboard?: object | undefined;
}

function widened(character: string): string {
  return String.fromCharCode(character.charCodeAt(0) + TO_FULL_WIDTH);
}

/** QQ takes `\[` and `\(` for the start of a formula, so markup turns full-width, which the bot reads back alike. */
function plain(text: string): string {
  return escaped(text, "group").replace(INLINE, widened);
}

function drawSpan({ text, mark }: Span, reply: Reply): string {
  if (mark !== undefined) return `${MARKS[mark]}${plain(text)}${MARKS[mark]}`;
  return cutAtPings(text, reply, "qq")
    .map((piece) => (typeof piece === "string" ? plain(piece) : mentionOf(piece.id)))
    .join("");
}

function draw(reply: Reply): string {
  const view = wholeView(reply);
  const wide = (_line: string, before: string, mark: string): string => before + widened(mark);
  return (view === undefined ? [{ text: reply.text }] : spansOf(view))
    .map((span) => drawSpan(span, reply))
    .join("")
    .replace(BLOCK, wide)
    .replace(NUMBERED, wide);
}

/** The replies as one Markdown message, with the last one's buttons. Undefined where text does as well, or must do. */
export function markdownOf(replies: readonly Reply[], scene: Scene): Markdown | undefined {
  if ((scene !== "group" && scene !== "user") || !replies.some(({ rich }) => rich)) return undefined;
  if (replies.some(({ monospace, verbatim, text }) => monospace || verbatim || text.length > MOST_BYTES))
    return undefined;
  const keyboard = keyboardOf(replies.findLast(({ controls }) => controls?.length)?.controls);
  if (keyboard === undefined && replies.every(({ view }) => view === undefined)) return undefined;
  // Without two spaces before it, a line break is only a space.
  const content = replies.map(draw).join("\n").replaceAll("\n", "  \n");
  return byteLength(content) <= MOST_BYTES ? { markdown: { content }, keyboard } : undefined;
}
