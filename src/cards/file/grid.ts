import Papa from "papaparse/papaparse.min.js";
import { fold, nameKey } from "../../text/fold.ts";
import { noteByKey } from "../notes.ts";
import { LONGEST_NAME } from "../string/entry.ts";
import type { Names } from "../string/names.ts";
import { NAME_COLUMN } from "../string/table.ts";

/** A spreadsheet's cells, row by row. */
export type Grid = readonly (readonly string[])[];

export const MOST_ROWS = 2000;
export const MOST_COLUMNS = 300;

const DELIMITERS = ["\t", ",", ";", "|", "，", "；"];
const SAMPLED_ROWS = 60;
const SAVE = /^(.{2,12}?) ?(?:豁免|save|saving throw)$/;

/** A number, as it may be printed with its sign, its maximum, its half and fifth, or as dice. */
export function isNumeric(cell: string): boolean {
  return /^[-+]?\d[-+\d.,%/()d ]*$/.test(fold(cell));
}

/** The characteristic whose saving throw a cell names. */
export function saveNamed(names: Names, cell: string): string | undefined {
  const [, ability] = (names.card.rules.blocks?.settle && SAVE.exec(fold(cell))) || [];
  const term = ability === undefined ? undefined : names.exact(ability).term;
  return term?.kind === "characteristic" ? term.name : undefined;
}

export type Label = "value" | "name" | "note";

/** What a cell is the label of, if the game knows it. */
export function labelOf(names: Names, cell: string): Label | undefined {
  if (cell === "" || cell.length > LONGEST_NAME || isNumeric(cell)) return undefined;
  if (NAME_COLUMN.test(nameKey(cell))) return "name";
  if (noteByKey(names.card.rules, nameKey(cell)) !== undefined) return "note";
  return names.loose(cell, fold(cell))?.known || saveNamed(names, cell) ? "value" : undefined;
}

export interface Delimited {
  readonly grid: Grid;
  readonly delimiter: string;
  /** It ends inside quotation marks. */
  readonly unclosed: boolean;
}

/** Title rows and decimal commas mislead a count of the marks, so the separator is the one that sets most numbers apart. */
export function readDelimited(text: string): Delimited {
  const lines = text.replace(/\r\n?/g, "\n");
  const parsed = (delimiter: string, preview: number): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(lines, { delimiter, newline: "\n", preview });
  const scores = DELIMITERS.map((delimiter) => {
    const rows = parsed(delimiter, SAMPLED_ROWS).data.filter((row) => row.length > 1);
    return (
      rows
        .flatMap((row) => row.slice(0, MOST_COLUMNS))
        .filter((cell) => /^[-+]?\d+(?:[.,]\d+)? ?%?$/.test(fold(cell).trim())).length + rows.length
    );
  });
  const delimiter = DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",";
  const { data, errors } = parsed(delimiter, MOST_ROWS + 2);
  return { grid: data, delimiter, unclosed: errors.some(({ code }) => code === "MissingQuotes") };
}
