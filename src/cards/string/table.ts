import Papa from "papaparse/papaparse.min.js";
import { fold, nameKey } from "../../text/fold.ts";
import { LONGEST_NOTE, noteByKey } from "../notes.ts";
import { type CardEntry, type Cause, LONGEST_NAME, type Name } from "./entry.ts";
import type { Names } from "./names.ts";
import { Source, tidy } from "./source.ts";
import { readValue } from "./value.ts";

/** A line break inside quotation marks belongs to its cell. */
const ROW = /(?:"[^"]{0,400}"|[^\n])+/y;
/** Empty rows, and the rule under a Markdown table's header. */
const BETWEEN_ROWS = /\n(?:[-:|,;" \t]*\n)*/y;
const DELIMITERS = ["\t", "|", ";", ",", " "];
export const NAME_COLUMN = /^(?:姓名|名字|名称|角色名?|调查员|name|character(?:name)?|investigator|agent)?$/;
const EMPTY_CELL = /^(?:-*|n\/a)$/;
const NUMERIC = /^[-+]?\d/;
const MOST_COLUMNS = 300;

/** A row of names and the row under it. */
export interface Table {
  readonly entries: readonly CardEntry[];
  /** The cells that were not taken, each with its column's name. */
  readonly unread: readonly { readonly text: string; readonly cause: Cause }[];
  readonly end: number;
}

function cellsOf(row: string, delimiter: string): string[] {
  // A Markdown row's outer bars are its frame.
  const inner = delimiter === "|" ? row.replace(/^ {0,8}[|｜]/, "") : row;
  const plain = inner.replace(/[，；｜]/g, (mark) => (fold(mark) === delimiter ? delimiter : mark));
  const text = delimiter === " " ? tidy(plain) : plain;
  const [cells = []] = Papa.parse<string[]>(text, { delimiter, newline: "\n" }).data;
  return cells.map((cell) => tidy(cell).replace(/^"(.*)"$/, "$1"));
}

/** The last cell that holds anything, counted from 1. */
function widthOf(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell !== "") + 1;
}

/** A cell is a value as it stands, so a sign in it makes no change and dice in it are not rolled. */
function readNumber(names: Names, name: Name, cell: string): readonly CardEntry[] | Cause {
  const { strings } = names.card.rules;
  const refused =
    strings?.refuseNumber?.(name) ?? (/^[-+]/.test(fold(cell)) ? strings?.refuseSigned?.(name) : undefined);
  if (refused !== undefined) return refused;
  const source = new Source(`=${cell.replace(/,00?$/, "")}`);
  const step = readValue(source, names, name, 0);
  if (step !== undefined && "cause" in step) return step.cause;
  const isWhole = step?.end === source.folded.length && step.entries.every(({ kind }) => kind !== "roll");
  return isWhole ? step.entries : { kind: "unreadable" };
}

function readCell(names: Names, head: string, cell: string, column: number): readonly CardEntry[] | Cause {
  const folded = fold(cell);
  if (EMPTY_CELL.test(folded)) return head === "" ? [] : { kind: "empty" };
  const key = nameKey(head);
  const isName = NAME_COLUMN.test(key) && (key !== "" || column === 0) && /\p{L}/u.test(cell);
  if (isName) return [{ kind: "title", text: cell }];
  const name = /^[^@＠]*$/.test(head) && /\p{L}/u.test(head) ? names.loose(head, fold(head)) : undefined;
  if (name === undefined) return { kind: "unreadable" };
  if (head.length > LONGEST_NAME) return { kind: "longName" };
  const listed = noteByKey(names.card.rules, key);
  if (name.known || (listed === undefined && /^[-+]?[\d.,% ]+$/.test(folded))) return readNumber(names, name, cell);
  return cell.length > LONGEST_NOTE ? { kind: "longNote" } : [{ kind: "note", name: listed?.name ?? head, text: cell }];
}

/** Chat drops the tabs at both ends of a message: those before the first name, and those after the last value. */
function aligned(
  names: Names,
  heads: string[],
  cells: string[],
  delimiter: string,
  isLast: boolean,
): string[] | undefined {
  const [head = "", cell = ""] = [heads[0], fold(cells[0] ?? "")];
  const isText = /\p{L}/u.test(cell) && !NUMERIC.test(cell) && !EMPTY_CELL.test(cell);
  const isLonger = widthOf(cells) > widthOf(heads) && !NUMERIC.test(cell);
  const lacksFirst = delimiter === "\t" && (isLonger || (isText && names.exact(head).known));
  const columns = lacksFirst ? ["", ...heads] : heads;
  const isShort = cells.length < widthOf(columns) && !(delimiter === "\t" && isLast);
  return isShort || widthOf(cells) > widthOf(columns) ? undefined : columns;
}

export function readRows(names: Names, heads: readonly string[], cells: readonly string[], end: number): Table {
  const entries: CardEntry[] = [];
  const unread: { text: string; cause: Cause }[] = [];
  for (const [column, head] of heads.entries()) {
    const cell = cells[column] ?? "";
    const read = readCell(names, head, cell, column);
    if ("kind" in read) unread.push({ text: read.kind === "empty" ? head : `${head} ${cell}`.trim(), cause: read });
    else entries.push(...read);
  }
  return { entries, unread, end };
}

/** The rows of numbers that follow belong to other characters. */
function withLaterRows(source: Source, table: Table, delimiter: string, isHead: (cell: string) => boolean): Table {
  let end = table.end;
  for (;;) {
    const start = source.past(BETWEEN_ROWS, end);
    const rowEnd = source.past(ROW, start);
    const cells = rowEnd > start && start > end ? cellsOf(source.typed.slice(start, rowEnd), delimiter) : [];
    if (cells.some(isHead) || cells.filter((cell) => NUMERIC.test(fold(cell))).length < 2) break;
    end = rowEnd;
  }
  if (end === table.end) return table;
  return {
    ...table,
    end,
    unread: [...table.unread, { text: source.cut(table.end, end), cause: { kind: "laterRows" } }],
  };
}

/** A row of names over a row of values, as a spreadsheet or a Markdown table gives them. `at` is where its line starts. */
export function readTable(source: Source, names: Names, at: number): Table | undefined {
  const topEnd = source.past(ROW, at);
  const start = source.past(BETWEEN_ROWS, topEnd);
  const end = source.past(ROW, start);
  const top = source.folded.slice(at, topEnd);
  const delimiter = DELIMITERS.find((each) => top.trim().includes(each));
  if (
    end === start ||
    start === topEnd ||
    delimiter === undefined ||
    /(?:^|[\s,;|":])[-+]?\d+(?:$|[\s,;|"%])/.test(top)
  )
    return undefined;
  const isHead = (cell: string): boolean => cell !== "" && names.loose(cell, fold(cell))?.known === true;
  const heads = cellsOf(source.typed.slice(at, topEnd), delimiter);
  if (heads.length > MOST_COLUMNS || !(delimiter === " " ? heads.every(isHead) : heads.some(isHead))) return undefined;
  const cells = cellsOf(source.typed.slice(start, end), delimiter);
  const isValues =
    cells.some((cell) => NUMERIC.test(fold(cell))) &&
    !cells.some((cell, column) => isHead(cell) && isHead(heads[column] ?? ""));
  if (!isValues) return undefined;
  // With only spaces between, `8 (-1)` would be two cells. Such rows are a stat block's.
  if (delimiter === " " && cells.some((cell) => fold(cell).startsWith("("))) return undefined;
  const columns = aligned(names, heads, cells, delimiter, end === source.folded.length);
  if (columns === undefined)
    return { entries: [], unread: [{ text: source.cut(at, end), cause: { kind: "columns" } }], end };
  return withLaterRows(source, readRows(names, columns, cells, end), delimiter, isHead);
}
