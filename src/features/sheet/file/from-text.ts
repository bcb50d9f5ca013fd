import { sumBy } from "es-toolkit/math";
import { blankCard } from "../../../cards/card.ts";
import type { CardRules } from "../../../cards/card-rules.ts";
import { readCells } from "../../../cards/file/cells.ts";
import { type Grid, MOST_COLUMNS, MOST_ROWS, readDelimited } from "../../../cards/file/grid.ts";
import { type Ragged, readLayout } from "../../../cards/file/layout.ts";
import { LONGEST_STRING, type Reading } from "../../../cards/string/entry.ts";
import { Names } from "../../../cards/string/names.ts";
import { Source, tidy } from "../../../cards/string/source.ts";
import { readHeading } from "../../../cards/string/title.ts";
import { refusal } from "../../../core/refusal.ts";
import { requireReadable } from "../apply-entries.ts";
import { readCharacter } from "../card-from-text.ts";
import { stText } from "../messages/st.ts";
import { isExport, readExport } from "../pc-file.ts";
import { type Found, importedFrom, type Reader, readOrFail, refuseFile } from "./contents.ts";
import { importText as text } from "./messages.ts";

/** One game's reading of a text or of a sheet. */
interface Version {
  readonly rules: CardRules;
  readonly readings: readonly (Reading | Ragged)[];
  readonly isTable?: boolean;
  /** It is of a card string that a sheet holds, and not of the sheet. */
  readonly isOwnString?: boolean;
}

const COMMAND = /^[.。/] ?st(?![a-z])/i;
const CSV_NAME = /\.[ct]sv$/i;
const LONGEST_CELL = 400;
const LONGEST_TEXT = 1_000_000;
const MOST_STRINGS = 8;
const MOST_CELLS = 60_000;
/** With fewer of a game's names, a file is more likely something else. */
const FEWEST_TERMS = 2;

function isReading(each: Reading | Ragged): each is Reading {
  return "entries" in each;
}

function termCount({ entries }: Reading): number {
  const isKnown = entries.map((entry) =>
    entry.kind === "set" || entry.kind === "roll" ? entry.name.term && entry.name.name : undefined,
  );
  return (
    new Set(isKnown.filter((name) => name !== undefined)).size + entries.filter(({ kind }) => kind === "train").length
  );
}

function weightOf({ readings }: Version): number {
  return Math.max(0, ...readings.filter(isReading).map(termCount));
}

/** The games that print stat blocks are those whose sheets people bring. A tie goes to the earlier. */
function likeliest({ game, catalogue }: Reader, read: (rules: CardRules) => Version): Version {
  const [first = catalogue.defaultSystem.card, ...others] = game
    ? [game]
    : catalogue.systems.flatMap(({ card }) => (card.blocks ? card : []));
  return others.map(read).reduce((best, each) => (weightOf(each) > weightOf(best) ? each : best), read(first));
}

function textVersion(reader: Reader, typed: string): Version {
  const tag = readHeading(new Source(typed.trim()), []).game;
  const game = reader.catalogue.system(tag ?? "")?.card ?? reader.game;
  return likeliest({ ...reader, game }, (rules) => ({ rules, readings: [readCharacter(typed, rules)] }));
}

function gridVersion(reader: Reader, grid: Grid, isExact: boolean): Version {
  const cells = grid.map((row) => row.map((cell) => tidy(new Source(cell.slice(0, LONGEST_CELL)).typed)));
  return likeliest(reader, (rules) => {
    const names = new Names(blankCard("", rules), []);
    const { characters, isTable } = readLayout(names, cells, isExact);
    return { rules, isTable, readings: characters.map((each) => ("ragged" in each ? each : readCells(names, each))) };
  });
}

function foundIn(reader: Reader, { rules, readings, isOwnString }: Version): Found[] {
  return readings.map((each, index) =>
    readOrFail(reader, isReading(each) ? (each.title ?? "") : each.ragged, index, () => {
      if (!isReading(each)) throw refusal(text.why.ragged);
      if (each.entries.length === 0 && each.unread.length === 0) throw refusal(text.why.noCharacter);
      requireReadable(each, false);
      const imported = importedFrom(reader, rules, each);
      return isOwnString ? { ...imported, lines: [reader.voice.say(text.ownString), ...imported.lines] } : imported;
    }),
  );
}

function isWhole({ readings }: Version): boolean {
  return readings.some((each) => isReading(each) && each.isSheet);
}

function fits(grid: Grid): boolean {
  const cells = sumBy(grid, (row) => row.filter((cell) => cell !== "").length);
  return grid.length <= MOST_ROWS && cells <= MOST_CELLS && grid.every((row) => row.length <= MOST_COLUMNS);
}

export function tooManyCells(name: string): Error {
  return refuseFile(name, text.why.tooManyCells, { rows: MOST_ROWS, columns: MOST_COLUMNS });
}

/**
 * An Excel card works out a card string in one of its cells, which says what its maker meant better than its layout
 * can. The name and the notes are still taken from the sheet.
 */
function fromOwnString(reader: Reader, grids: readonly Grid[], sheet: Version | undefined): Version | undefined {
  if (sheet !== undefined && sheet.readings.length > 1) return undefined;
  const strings = grids.flat(2).filter((cell) => COMMAND.test(cell.trimStart()) && cell.length <= LONGEST_STRING);
  // It may offer a string for each of several bots, of which some hold more and some cannot all be read.
  const worth = ({ readings }: Version): number =>
    sumBy(readings.filter(isReading), ({ entries, unread }) => entries.length - unread.length);
  const versions = strings
    .toSorted((a, b) => b.length - a.length)
    .slice(0, MOST_STRINGS)
    .map((cell) => textVersion(reader, cell));
  const [version] = versions.filter(isWhole).toSorted((a, b) => worth(b) - worth(a));
  const [own] = version?.readings.filter(isReading) ?? [];
  if (version === undefined || own === undefined) return undefined;
  const [{ title, entries = [] } = {}] = sheet?.readings.filter(isReading) ?? [];
  const details = entries.filter(
    (entry) => entry.kind === "note" || (entry.kind === "set" && entry.name.name === "年龄"),
  );
  const isGiven = own.entries.some((entry) => entry.kind === "set" && entry.name.name === "年龄");
  const added = details.filter(({ kind }) => kind === "note" || !isGiven);
  return {
    ...version,
    isOwnString: true,
    readings: [{ ...own, title: own.title ?? title, entries: [...added, ...own.entries] }],
  };
}

/** A workbook's other sheets are tables of rules, so only those with a whole character count. */
export function readSheets(reader: Reader, name: string, grids: readonly Grid[]): Found[] {
  const usable = grids.filter(fits);
  const versions = usable.map((grid) => gridVersion(reader, grid, false));
  const titleOf = ({ readings }: Version): string => readings.find(isReading)?.title ?? "";
  // A card may repeat its character in short on a later sheet.
  const whole = versions
    .filter(isWhole)
    .filter(
      (each, index, all) =>
        index === 0 || (titleOf(each) !== "" && all.findIndex((other) => titleOf(other) === titleOf(each)) === index),
    );
  const own = fromOwnString(reader, usable, whole[0] ?? versions[0]);
  const chosen = own
    ? [own]
    : whole.length > 0
      ? whole
      : versions.filter((each) => weightOf(each) >= FEWEST_TERMS).slice(0, 1);
  if (chosen.length === 0)
    throw usable.length < grids.length ? tooManyCells(name) : refuseFile(name, text.why.noCharacter);
  return chosen.flatMap((version) => foundIn(reader, version));
}

/** Undefined for text that is not rows of cells. A stat block has commas too, so they count only in a table or a CSV file. */
function delimitedVersion(reader: Reader, name: string, typed: string): Version | undefined {
  const isCsv = CSV_NAME.test(name);
  const { grid, delimiter, unclosed } = readDelimited(typed);
  const rows = grid.filter((row) => row.some((cell) => cell.trim() !== ""));
  const split = rows.filter((row) => row.length > 1).length;
  if (split === 0 || (!isCsv && (split < 2 || split * 2 <= rows.length))) return undefined;
  if (!fits(grid)) throw tooManyCells(name);
  const version = gridVersion(reader, grid, delimiter !== "\t" || isCsv);
  if (!(isCsv || version.isTable || delimiter === "\t")) return undefined;
  if (unclosed || version.readings.some((each) => !isReading(each) && each.isLast))
    throw refuseFile(name, text.why.damaged);
  return fromOwnString(reader, [grid], version) ?? version;
}

/** Several commands are one character, unless each of them is a whole one. */
function stringVersions(reader: Reader, name: string, typed: string): Version[] {
  const lines = typed.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const areCommands =
    lines.length > 1 &&
    lines.length <= MOST_ROWS &&
    lines.every((line) => COMMAND.test(line.trim()) && line.length <= LONGEST_STRING);
  const apart = areCommands ? lines.map((line) => textVersion(reader, line)) : [];
  if (areCommands && apart.every(isWhole)) return apart;
  if (typed.length > LONGEST_STRING) throw refuseFile(name, stText.tooLong, { most: LONGEST_STRING });
  return [textVersion(reader, typed)];
}

/** An export, card strings, a stat block, CSV, or cells copied from a spreadsheet. */
export function readPlainText(reader: Reader, name: string, typed: string): Found[] {
  if (typed.length > LONGEST_TEXT) throw refuseFile(name, text.why.longText, { most: LONGEST_TEXT });
  if (isExport(typed)) return readExport(reader, typed, []).map((card) => ({ card, lines: [], warnings: [] }));
  const cells = COMMAND.test(typed.trimStart()) ? undefined : delimitedVersion(reader, name, typed);
  const isCells = cells !== undefined && (weightOf(cells) >= FEWEST_TERMS || cells.isTable || CSV_NAME.test(name));
  const versions = isCells ? [cells] : stringVersions(reader, name, typed);
  const isMeant =
    COMMAND.test(typed.trimStart()) || versions.some((each) => each.isTable || weightOf(each) >= FEWEST_TERMS);
  if (!isMeant) throw refuseFile(name, text.why.noCharacter);
  return versions.flatMap((version) => foundIn(reader, version));
}
