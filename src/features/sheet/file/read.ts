import { isZip, LARGEST_FILE } from "../../../core/files.ts";
import { refusal } from "../../../core/refusal.ts";
import { MEGABYTE } from "../../../text/bytes.ts";
import { unfenced } from "../../../text/unfenced.ts";
import { someOf } from "../some-of.ts";
import { type Failed, type Found, type Imported, type Reader, refuseFile } from "./contents.ts";
import { readJsonFiles } from "./from-json.ts";
import { readPlainText, readSheets, tooManyCells } from "./from-text.ts";
import { importText as text } from "./messages.ts";

/** A file, or text that was pasted. */
export interface Given {
  readonly name: string;
  readonly content: Uint8Array | string;
}

export interface Contents {
  /** There is at least one. */
  readonly characters: readonly Imported[];
  /** The lines that name the characters which could not be read. */
  readonly failures: readonly string[];
}

const MOST_EXPLAINED = 5;
/** A stat block may start with `[Goblin]`, and a card string with a brace. */
const JSON_START = /^(?:\{\s*(?:["}]|$)|\[\s*(?:[{[\]"\d]|$))/;

/** A page can ask this before it has read the file. */
export function requireImportableSize(name: string, size: number): void {
  if (size > LARGEST_FILE) throw refuseFile(name, text.why.tooLarge, { most: LARGEST_FILE / MEGABYTE });
}

function isPdf(content: Uint8Array): boolean {
  return String.fromCharCode(...content.subarray(0, 4)) === "%PDF";
}

function decode(name: string, content: Uint8Array): string {
  if (isPdf(content)) throw refuseFile(name, text.why.pdf);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(content);
  } catch {
    throw refuseFile(name, text.why.notText);
  }
}

async function readArchive(reader: Reader, name: string, content: Uint8Array): Promise<Found[]> {
  const sheets = (await import("../../../cards/file/workbook.ts")).readWorkbook(content);
  if (sheets === "tooLarge") throw tooManyCells(name);
  if (sheets === "damaged") throw refuseFile(name, text.why.damaged);
  if (sheets.length === 0) throw refuseFile(name, text.why.notWorkbook);
  return readSheets(reader, name, sheets);
}

function failuresOf({ voice }: Reader, failed: readonly Failed[]): string[] {
  const rest = failed.slice(MOST_EXPLAINED).map(({ name }) => name);
  return [
    ...failed.slice(0, MOST_EXPLAINED).map((each) => voice.say(text.failed, each)),
    ...(rest.length === 0 ? [] : [voice.say(text.moreFailed, { names: someOf(rest, voice) })]),
  ];
}

/** The characters in these files. It throws a refusal if a whole file cannot be read, or if no character can. */
export async function readCharacters(reader: Reader, files: readonly Given[]): Promise<Contents> {
  const found: Found[] = [];
  const json: { name: string; text: string }[] = [];
  for (const { name, content } of files) {
    requireImportableSize(name, content.length);
    if (typeof content !== "string" && isZip(content)) {
      found.push(...(await readArchive(reader, name, content)));
      continue;
    }
    const typed = unfenced(typeof content === "string" ? content : decode(name, content));
    if (typed.trim() === "") throw refuseFile(name, text.why.empty);
    if (typed.includes("\0")) throw refuseFile(name, text.why.notText);
    if (JSON_START.test(typed.trimStart()) || /\.json$/i.test(name)) json.push({ name, text: typed.trim() });
    else found.push(...readPlainText(reader, name, typed));
  }
  found.push(...(await readJsonFiles(reader, json)));
  const characters = found.filter((each) => "card" in each);
  const failed = found.filter((each) => "why" in each);
  const failures = failuresOf(reader, failed);
  if (characters.length > 0) return { characters, failures };
  const name = files[0]?.name ?? "";
  if (failed.length === 0) throw refuseFile(name, text.why.noCharacter);
  throw refusal(text.refused, {
    name,
    why: (): string => (failed.length > 1 ? failures.join("\n") : (failed[0]?.why ?? "")),
  });
}
