// A backup is JSON Lines: a header, pages of rows, and an end. docs/backup.md describes it.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { type Phrase, phrase } from "../core/messages/voice.ts";
import { backupText } from "./messages.ts";
import { LARGEST_LINE, PageSchema } from "./shapes.ts";

export const FORMAT = 1;

const HeaderSchema = v.object({
  edgedice: v.literal("backup"),
  format: v.literal(FORMAT),
  version: v.string(),
  at: v.number(),
  /** The address of the bot, so that an unfinished file is never continued from another. */
  from: v.string(),
});

export type Header = v.InferOutput<typeof HeaderSchema>;

const PartSchema = v.union([HeaderSchema, PageSchema, v.object({ end: v.literal(true) })]);

export type Part = v.InferOutput<typeof PartSchema>;

/** Reads the file from its start, a piece at a time. */
export type Source = () => AsyncIterable<Uint8Array>;

export interface Line {
  readonly part: Part;
  readonly sum: string;
  /** The bytes of the file up to and including this line's break. */
  readonly end: number;
}

/** Why a file cannot be restored. */
export class BadBackup extends Error {
  readonly explain: Phrase;

  constructor(explain: Phrase) {
    super("The backup cannot be restored");
    this.explain = explain;
  }
}

/** Every format starts so, which lets a newer one be told from damage. */
const OPENING = /^\s*\{"edgedice":"backup","format":(\d+),/;
const OPENING_BYTES = 64;
const SUM_LENGTH = ',"sum":""}'.length + 64;
const LINE_BREAK = 10;

const decoder = new TextDecoder();

/** Each checksum takes in the one before, so a line that is lost, repeated or moved is found too. */
function closed(unclosed: string, previous: string): { text: string; sum: string } {
  const sum = bytesToHex(sha256(utf8ToBytes(previous + unclosed)));
  return { text: `${unclosed},"sum":"${sum}"}`, sum };
}

export function writeLine(part: Part, previous: string): { text: string; sum: string } {
  const { text, sum } = closed(JSON.stringify(part).slice(0, -1), previous);
  return { text: `${text}\n`, sum };
}

async function checkOpening(source: Source): Promise<void> {
  let start = new Uint8Array();
  for await (const piece of source()) {
    start = concatBytes(start, piece.subarray(0, OPENING_BYTES));
    if (start.length >= OPENING_BYTES) break;
  }
  const text = decoder.decode(start);
  const format = OPENING.exec(text)?.[1];
  if (Number(format) > FORMAT) throw new BadBackup(phrase(backupText.newer));
  if (format !== undefined) return;
  const isCutShort = `{"edgedice":"backup","format":${FORMAT},`.startsWith(text);
  throw new BadBackup(phrase(isCutShort ? backupText.incomplete : backupText.notBackup));
}

/** A last line with no break, and one that is too long to be ours, are given as they stand and end the reading. */
async function* textLines(source: Source): AsyncGenerator<{ text: string; end: number; isLast: boolean }> {
  let held: Uint8Array[] = [];
  let lineStart = 0;
  let end = 0;
  for await (let piece of source()) {
    for (let at = piece.indexOf(LINE_BREAK); at >= 0; at = piece.indexOf(LINE_BREAK)) {
      end += at + 1;
      yield { text: decoder.decode(concatBytes(...held, piece.subarray(0, at))).trim(), end, isLast: false };
      held = [];
      lineStart = end;
      piece = piece.subarray(at + 1);
    }
    held.push(piece);
    end += piece.length;
    if (end - lineStart > LARGEST_LINE) break;
  }
  const text = decoder.decode(concatBytes(...held)).trim();
  yield { text, end: end + 1, isLast: end - lineStart <= LARGEST_LINE };
}

function readLine(text: string, previous: string): Omit<Line, "end"> | undefined {
  const expected = closed(text.slice(0, -SUM_LENGTH), previous);
  if (expected.text !== text) return undefined;
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), PartSchema), text);
  return read.success ? { part: read.output, sum: expected.sum } : undefined;
}

/** Gives each line once it is checked, and throws a `BadBackup` at the first fault. It holds one line at a time. */
export async function* readLines(source: Source): AsyncGenerator<Line> {
  await checkOpening(source);
  let previous = "";
  let hasEnded = false;
  let line = 0;
  for await (const { text, end, isLast } of textLines(source)) {
    line++;
    if (text === "") continue;
    const read: Omit<Line, "end"> | undefined = hasEnded ? undefined : readLine(text, previous);
    if (read === undefined && isLast && !hasEnded) break;
    if (read === undefined || "edgedice" in read.part !== (previous === ""))
      throw new BadBackup(phrase(backupText.damaged, { line }));
    previous = read.sum;
    hasEnded = "end" in read.part;
    yield { ...read, end };
  }
  if (!hasEnded) throw new BadBackup(phrase(backupText.incomplete));
}
