import { BYTE_ORDER_MARK, csvRow } from "../../features/log/entry-forms.ts";

export type Cell = string | number;

/** Numbers stay numbers, negative ones too. Text is quoted, and guarded against running as a formula. */
export function csvFile(rows: Iterable<readonly Cell[]>): Blob {
  const spell = (cell: Cell): string => (typeof cell === "number" ? String(cell) : csvRow([cell]).trimEnd());
  const lines = Array.from(rows, (row) => `${row.map(spell).join(",")}\r\n`);
  return new Blob([BYTE_ORDER_MARK, lines.join("")], { type: "text/csv;charset=utf-8" });
}
