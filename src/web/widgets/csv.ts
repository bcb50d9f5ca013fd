import { BYTE_ORDER_MARK, csvRow } from "../../features/log/entry-forms.ts";

export type Cell = string | number;

/** A million rows are handed to the browser in parts, so that a phone never holds them all as strings. */
const PART_LENGTH = 1_000_000;

/** Numbers stay numbers, negative ones too. Text is quoted, and guarded against running as a formula. */
export function csvFile(rows: Iterable<readonly Cell[]>): Blob {
  const spell = (cell: Cell): string => (typeof cell === "number" ? String(cell) : csvRow([cell]).trimEnd());
  const parts: BlobPart[] = [BYTE_ORDER_MARK];
  let lines = "";
  for (const row of rows) {
    lines += `${row.map(spell).join(",")}\r\n`;
    if (lines.length < PART_LENGTH) continue;
    parts.push(new Blob([lines]));
    lines = "";
  }
  return new Blob([...parts, lines], { type: "text/csv;charset=utf-8" });
}
