import type { Step } from "./entry.ts";
import type { Names } from "./names.ts";
import { Source } from "./source.ts";
import { readValue } from "./value.ts";

/** A line with no digits, a Markdown rule if there is one, and a line of nothing but numbers. */
const TWO_ROWS = /(?<=(?:^|\n|\.st)[ \t|]*)([^\d\n]+)\n(?:[-:| ]+\n)?([\d\t .,;|"]+)(?=\n|$)/y;

function cellsOf(row: string): string[] {
  const cells = row.replaceAll('"', "").replace(/[\s,;|]+$/, "");
  return cells.split(/[\t,;|]/.test(cells) ? /[\t,;|]/ : / +/).map((cell) => cell.trim());
}

/** A row of names over a row of values, as a spreadsheet gives them. Undefined unless every cell has its partner. */
export function readTable(source: Source, names: Names, at: number): Step | undefined {
  const [rows, top = "", bottom = ""] = source.match(TWO_ROWS, at) ?? [];
  if (rows === undefined) return undefined;
  const [heads, values] = [cellsOf(top), cellsOf(bottom.replace(/^ *\|/, ""))];
  if (heads.length < 2 || heads.length !== values.length) return undefined;
  const steps = heads.map((head, index) => {
    const name = names.loose(head, head);
    const value = values[index] ?? "";
    return name?.known && /^\d+(?:\.00?)?$/.test(value) ? readValue(new Source(value), names, name, 0) : undefined;
  });
  const entries = steps.flatMap((step) => (step !== undefined && "entries" in step ? step.entries : []));
  return entries.length === heads.length ? { entries, end: at + rows.length } : undefined;
}
