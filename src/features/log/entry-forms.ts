import { MINUTE_MS } from "../../core/durations.ts";
import type { StoryEntry } from "./story.ts";

const LINE_BREAKS = /[\n\r\v\f\u0085\u2028\u2029]+/;
/** Excel and old Notepads read a file as UTF-8 only if it starts with this mark. */
export const BYTE_ORDER_MARK = "\ufeff";

/** `2026-01-01 20:00:00`, on a clock `offset` minutes ahead of UTC. */
export function clockTime(at: number, offset: number): string {
  return new Date(at + offset * MINUTE_MS).toISOString().slice(0, 19).replace("T", " ");
}

export function zoneName(offset: number): string {
  return offset === 0 ? "UTC" : `UTC+${offset / 60}`;
}

function indented(text: string, margin: string): string[] {
  return text === "" ? [] : text.split(LINE_BREAKS).map((line) => margin + line);
}

function headingAndBody({ kind, label, text, reply }: StoryEntry): [heading: string, body: string[]] {
  if (kind === "notice") return [`— ${text}`, []];
  if (kind === "note") return [`${label}:`, indented(text, "    * ")];
  if (kind === "command") return [`${label}: ${text}`, indented(reply, "    ")];
  const [first, ...rest] = text.split(LINE_BREAKS);
  return [`${label}: ${first}`, indented(rest.join("\n"), "  | ")];
}

/** Only an entry's first line starts at the margin, and only a reply is bare, so no typed line passes for a roll. */
export function textForm(entry: StoryEntry, offset: number): string {
  const [said, body] = headingAndBody(entry);
  const heading = `[${clockTime(entry.at, offset)}] ${said}`.split(LINE_BREAKS).join(" ").trimEnd();
  return `${[heading, ...body].join("\n")}\n`;
}

/** A row of cells. One that a spreadsheet would run as a formula gets the apostrophe that makes it text. */
export function csvRow(cells: readonly string[]): string {
  const asText = (cell: string): string => (/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) ? `'${cell}` : cell);
  return `${cells.map((cell) => `"${asText(cell).replaceAll('"', '""')}"`).join(",")}\r\n`;
}

export function csvForm({ at, kind, label, text, reply }: StoryEntry, number: number, offset: number): string {
  const said = kind === "command" ? [text, reply] : ["", text];
  return csvRow([String(number), clockTime(at, offset), kind === "notice" ? "" : label, ...said]);
}
