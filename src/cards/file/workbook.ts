import { sumBy } from "es-toolkit/math";
import { strFromU8, unzipSync } from "fflate";
import { Parser } from "saxen";
import { MEGABYTE } from "../../text/bytes.ts";
import { type Grid, MOST_COLUMNS, MOST_ROWS } from "./grid.ts";

/** Pictures are never unpacked, so these bound only the cells. */
const MOST_PACKED = 3 * MEGABYTE;
const MOST_UNPACKED = 24 * MEGABYTE;
const MOST_SHEETS = 40;
/** Of cells, with the empty ones before each. */
const MOST_AREA = 2_000_000;
const STRINGS = "xl/sharedStrings.xml";
const SHEET = /^xl\/worksheets\/sheet(\d{1,4})\.xml$/;
const ADDRESS = /^([A-Z]{1,3})(\d{1,7})$/;

type Attributes = Readonly<Record<string, string>>;

/** Calls `found` with the text of each `element`. Formulas and the readings of Japanese text are no part of it. */
function eachText(xml: Uint8Array, element: string, found: (text: string, attributes: Attributes) => void): void {
  const parser = new Parser();
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  let [text, inside, isReading] = ["", "", false];
  let attributes: Attributes = {};
  parser.on("openTag", (name, attributesOf) => {
    inside = local(name);
    isReading ||= inside === "rPh";
    if (inside === element) [text, attributes] = ["", attributesOf()];
  });
  parser.on("text", (part, decode) => {
    if ((inside === "t" || inside === "v") && !isReading) text += decode(part);
  });
  parser.on("closeTag", (name) => {
    inside = "";
    if (local(name) === "rPh") isReading = false;
    if (local(name) === element) found(text, attributes);
  });
  parser.parse(strFromU8(xml));
}

/** Excel keeps 17 digits of what a formula gives, and shows 15. */
function shown(text: string, type: string | undefined): string {
  const isNumber = (type === undefined || type === "n") && Number.isFinite(Number(text));
  return isNumber ? String(Number(Number(text).toPrecision(15))) : text;
}

/** Each cell has the value that Excel last worked out for it. */
function gridOf(xml: Uint8Array, strings: readonly string[]): Grid {
  const rows: string[][] = [];
  eachText(xml, "c", (text, { r: address = "", t: type }) => {
    const [, letters = "", number = ""] = ADDRESS.exec(address) ?? [];
    // A cell past the limits is put just past them, so that its sheet is seen to be too large.
    const column = Math.min(
      MOST_COLUMNS,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
    );
    const row = Math.min(MOST_ROWS, Number(number) - 1);
    if (text === "" || type === "b" || column < 0 || row < 0) return;
    rows[row] ??= [];
    rows[row][column] = type === "s" ? (strings[Number(text)] ?? "") : shown(text, type);
  });
  return Array.from(rows, (row = []) => Array.from(row, (cell = "") => cell));
}

/** The sheets of an `.xlsx` file. It has none if it is some other archive. */
export function readWorkbook(content: Uint8Array): Grid[] | "damaged" | "tooLarge" {
  let [packed, unpacked] = [0, 0];
  const fits = (): boolean => packed <= MOST_PACKED && unpacked <= MOST_UNPACKED;
  try {
    const parts = unzipSync(content, {
      filter({ name, size, originalSize }): boolean {
        if (name !== STRINGS && !SHEET.test(name)) return false;
        packed += size;
        unpacked += originalSize;
        return fits();
      },
    });
    const sheets = Object.entries(parts).filter(([name]) => name !== STRINGS);
    if (!fits() || sheets.length > MOST_SHEETS) return "tooLarge";
    const strings: string[] = [];
    if (parts[STRINGS] !== undefined) eachText(parts[STRINGS], "si", (text) => strings.push(text));
    const grids: Grid[] = [];
    for (const [, xml] of sheets.toSorted(([a], [b]) => a.length - b.length || (a < b ? -1 : 1))) {
      grids.push(gridOf(xml, strings));
      if (sumBy(grids.flat(), (row) => row.length) > MOST_AREA) return "tooLarge";
    }
    return grids;
  } catch {
    return "damaged";
  }
}
