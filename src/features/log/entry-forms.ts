const MINUTE_MS = 60_000;
const LINE_BREAKS = /[\n\r\v\f\u0085\u2028\u2029]+/;
const BYTE_ORDER_MARK = "\ufeff";

export interface Said {
  readonly at: number;
  readonly name: string;
  /** Empty for a note. */
  readonly command: string;
  readonly text: string;
}

/** `2026-01-01 20:00:00`, on a clock `offset` minutes ahead of UTC. */
export function clockTime(at: number, offset: number): string {
  return new Date(at + offset * MINUTE_MS).toISOString().slice(0, 19).replace("T", " ");
}

export function zoneName(offset: number): string {
  return offset === 0 ? "UTC" : `UTC+${offset / 60}`;
}

/** Only an entry's first line starts at the margin, so nobody can type a line that passes for another's roll. */
export function textForm({ at, name, command, text }: Said, offset: number): string {
  const heading = `[${clockTime(at, offset)}] ${name}: ${command}`.split(LINE_BREAKS).join(" ").trimEnd();
  const margin = command === "" ? "    * " : "    ";
  const body = text === "" ? [] : text.split(LINE_BREAKS).map((line) => margin + line);
  return `${[heading, ...body].join("\n")}\n`;
}

/** A row of cells. One that a spreadsheet would run as a formula gets the apostrophe that makes it text. */
export function csvRow(cells: readonly string[]): string {
  const asText = (cell: string): string => (/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) ? `'${cell}` : cell);
  return `${cells.map((cell) => `"${asText(cell).replaceAll('"', '""')}"`).join(",")}\r\n`;
}

export function csvForm({ at, name, command, text }: Said, number: number, offset: number): string {
  return csvRow([String(number), clockTime(at, offset), name, command, text]);
}

/** Excel and old Notepads read a file as UTF-8 only if it starts with this mark. */
export function withByteOrderMark(text: string): string {
  return BYTE_ORDER_MARK + text;
}
