import type { Mark, Span } from "../../text/spans.ts";

/** Always markup; markup when doubled; the start of a mention, timestamp, emoji or link; the middle of a masked link. */
const INLINE = /[\\*_`]|~(?=~)|(?<=~)~|\|(?=\|)|(?<=\|)\||<(?=[@#:/]|[a-z]+:)|\](?=\()/gi;
/** A heading, quotation, small print or bullet. */
const LINE_START = /^([ \t]*)(#{1,3} |>|-# |[-+] )/gm;
/** Discord renumbers a list, so "7. " under "1. " would be shown as "2. ". */
const NUMBERED = /^([ \t]*\d+)\.(?= )/gm;

/** Text that Discord shows as it is written. Unescaped, `2*3*4` would read as 234. */
export function escapeMarkdown(text: string): string {
  return text.replace(INLINE, "\\$&").replace(LINE_START, "$1\\$2").replace(NUMBERED, "$1\\.");
}

/** A code block. Nothing can be escaped in one, so backticks are kept apart by a zero-width space. */
export function codeBlock(text: string): string {
  return `\`\`\`\n${text.replace(/`(?=`)/g, "`\u200b")}\n\`\`\``;
}

const MARKS: Readonly<Record<Mark, readonly [open: string, close: string]>> = {
  strong: ["**", "**"],
  dropped: ["~~", "~~"],
  high: ["__**", "**__"],
  low: ["__**", "**__"],
};

/** A lone tilde at either end would join the pair that strikes a die through. */
function escapeSpan(text: string): string {
  return escapeMarkdown(text).replace(/\\.|^~|~$/gs, (found) => (found === "~" ? "\\~" : found));
}

export function markdownOf(spans: readonly Span[]): string {
  return spans
    .map(({ text, mark }) => (mark === undefined ? escapeSpan(text) : MARKS[mark].join(escapeSpan(text))))
    .join("");
}
