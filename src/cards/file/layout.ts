import { nameKey } from "../../text/fold.ts";
import type { Names } from "../string/names.ts";
import { type Cells, PART_HEADING, readForm, TOTAL_HEADING } from "./form.ts";
import { type Grid, isNumeric, labelOf } from "./grid.ts";

/** A table's row that has more or fewer cells than its header, so that its values may be in the wrong columns. */
export interface Ragged {
  readonly ragged: string;
  readonly isLast: boolean;
}

export interface Layout {
  /** It has a row or a column for each character. */
  readonly isTable: boolean;
  readonly characters: readonly (Cells | Ragged)[];
}

/** A header is looked for under no more rows than this. */
const DEEPEST_HEADER = 20;
const SUMMING_UP = /^(?:(?:grand|sub)?totals?|sum|average|合计|总计|小计|平均值?)[:：]?$/;

function filled(row: readonly string[]): string[] {
  return row.filter((cell) => cell !== "");
}

function widthOf(row: readonly string[]): number {
  return row.findLastIndex((cell) => cell !== "") + 1;
}

function isHeader(names: Names, row: readonly string[]): boolean {
  return !row.some(isNumeric) && row.filter((cell) => labelOf(names, cell) === "value").length > 1;
}

/** `isExact` says that the rows are as they were written, where a workbook or a paste leaves out the last empty cells. */
function readTable(names: Names, rows: Grid, isExact: boolean): Layout["characters"] | undefined {
  const at = rows.slice(0, DEEPEST_HEADER).findIndex((row) => isHeader(names, row));
  const heads = rows[at];
  if (heads === undefined) return undefined;
  const labels = heads.map((head) => labelOf(names, head));
  const others = rows.filter((row) => row.join() !== heads.join());
  // A character may be called Dodge or be a Pilot, but a label in a column of numbers belongs to a form.
  const isForm = others.some((row) =>
    row.some(
      (cell, column) => labelOf(names, cell) === "value" && (labels[column] === "value" || rows.indexOf(row) < at),
    ),
  );
  if (isForm) return undefined;
  const below = rows.slice(at + 1).filter((row) => row.join() !== heads.join());
  const isCharacter = (row: readonly string[]): boolean =>
    !SUMMING_UP.test(nameKey(filled(row)[0] ?? "")) && row.some(isNumeric);
  const passed = below.filter((row) => !isCharacter(row)).map((row) => filled(row).join(" "));
  return below.filter(isCharacter).map((cells, index) => {
    const isRagged = widthOf(cells) > heads.length || (isExact && cells.length < widthOf(heads));
    if (isRagged)
      return { ragged: filled(cells).join(" "), isLast: cells === rows.at(-1) && cells.length < heads.length };
    return { heads, cells, unclear: [], passed: index === 0 ? passed : [] };
  });
}

/** Several names in a row, over a column of values each. */
function hasColumnForEach(names: Names, rows: Grid): boolean {
  const [, ...people] = filled(rows.find((row) => labelOf(names, filled(row)[0] ?? "") === "name") ?? []);
  const isPerson = (cell: string): boolean =>
    !(isNumeric(cell) || labelOf(names, cell) || TOTAL_HEADING.test(nameKey(cell)) || PART_HEADING.test(nameKey(cell)));
  return people.length > 1 && people.every(isPerson);
}

/** A list may have its values in the first column, and their names in the second. */
function labelsFirst(names: Names, rows: Grid): Grid {
  const pairs = rows.map(filled).filter((row) => row.length === 2);
  const count = (label: number): number =>
    pairs.filter((pair) => isNumeric(pair[1 - label] ?? "") && labelOf(names, pair[label] ?? "") === "value").length;
  return count(1) > count(0) && pairs.length * 2 > rows.length ? rows.map((row) => filled(row).toReversed()) : rows;
}

function readColumns(names: Names, rows: Grid): Layout["characters"] | undefined {
  if (!hasColumnForEach(names, rows)) return undefined;
  const body = rows.filter((row) => filled(row).length > 1);
  const turned = Array.from({ length: Math.max(...body.map(widthOf)) }, (_, at) => body.map((row) => row[at] ?? ""));
  const characters = readTable(names, turned, false);
  return characters !== undefined && characters.length > 1 ? characters : undefined;
}

/** Finds the characters in a spreadsheet, whether it is a table of them or one character's sheet. */
export function readLayout(names: Names, grid: Grid, isExact: boolean): Layout {
  const rows = grid.filter((row) => row.some((cell) => /[\p{L}\p{N}]/u.test(cell)));
  const table = readTable(names, rows, isExact) ?? readColumns(names, rows);
  return { isTable: table !== undefined, characters: table ?? [readForm(names, labelsFirst(names, rows))] };
}
