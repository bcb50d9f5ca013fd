import type { Mark, Span } from "../../text/spans.ts";

/** Always markup; markup when doubled; the start of a mention, timestamp, emoji or link; the middle of a masked link. */
const INLINE = /[\\*_`]|~(?=~)|(?<=~)~|\|(?=\|)|(?<=\|)\||<(?=[@#:/]|[a-z]+:)|\](?=\()/gi;
/** A heading, quotation, small print or bullet. */
const LINE_START = /^([ \t]*)(#{1,3} |>|-# |[-+] )/gm;
/** Discord renumbers a list, so "7. " under "1. " would be shown as "2. ". */
const NUMBERED = /^([ \t]*\d+)\.(?= )/gm;

/** Most text has none, and is searched only once. */
const ANY_MARKUP = new RegExp([INLINE, LINE_START, NUMBERED].map(({ source }) => source).join("|"), "im");

/** Text that Discord shows as it is written. Unescaped, `2*3*4` would read as 234. */
export function escapeMarkdown(text: string): string {
  if (!ANY_MARKUP.test(text)) return text;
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
  const escaped = escapeMarkdown(text);
  return text.includes("~") ? escaped.replace(/\\.|^~|~$/gs, (found) => (found === "~" ? "\\~" : found)) : escaped;
}

export function markdownOf(spans: readonly Span[]): string {
  let markdown = "";
  for (const { text, mark } of spans)
    markdown += mark === undefined ? escapeSpan(text) : MARKS[mark][0] + escapeSpan(text) + MARKS[mark][1];
  return markdown;
}
