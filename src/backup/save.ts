import { DAY_MS } from "../core/durations.ts";
import type { Call } from "./call.ts";
import { BadBackup, FORMAT, type Header, type Part, readLines, type Source, writeLine } from "./format.ts";
import type { Cursor, Overview, Page } from "./shapes.ts";

/** An older beginning would be too far out of step with the rest. */
const LONGEST_BREAK_MS = DAY_MS;

/** The sound beginning of a backup that was interrupted. */
export interface Beginning {
  readonly header: Header;
  readonly bytes: number;
  readonly rows: number;
  readonly sum: string;
  readonly next?: Cursor;
}

export interface Destination {
  /** What an earlier try wrote. */
  readonly earlier?: Source;
  /** Keeps only this many bytes of that. */
  truncate(bytes: number): void | Promise<void>;
  append(text: string, rowsSoFar: number): void | Promise<void>;
}

export function backupName(now: Date): string {
  return `edgedice-${now.toISOString().slice(0, 10)}.jsonl`;
}

/** The last sound line is left off, since its line break may not have been written. */
async function beginningOf(source: Source): Promise<Beginning | undefined> {
  let kept: Beginning | undefined;
  let read: Beginning | undefined;
  try {
    for await (const { part, sum, end: bytes } of readLines(source)) {
      kept = read;
      if ("edgedice" in part) read = { header: part, bytes, sum, rows: 0 };
      else if ("table" in part && read)
        read = { ...read, bytes, sum, rows: read.rows + part.rows.length, next: part.next };
    }
  } catch (error) {
    if (!(error instanceof BadBackup)) throw error;
  }
  return kept;
}

function mayGoOn({ header: earlier }: Beginning, { from, version, at }: Header): boolean {
  return earlier.from === from && earlier.version === version && at - earlier.at < LONGEST_BREAK_MS;
}

/** Writes a whole backup of the bot at `from`, going on from an earlier try where it can. Gives the number of rows. */
export async function saveBackup(call: Call, from: string, destination: Destination): Promise<number> {
  const { version } = await call<Overview>("GET", "/backup");
  const header: Header = { edgedice: "backup", format: FORMAT, version, at: Date.now(), from };
  const found = destination.earlier && (await beginningOf(destination.earlier));
  const beginning = found && mayGoOn(found, header) ? found : undefined;
  let { sum = "", rows = 0, next } = beginning ?? {};
  const write = async (part: Part): Promise<void> => {
    const line = writeLine(part, sum);
    sum = line.sum;
    await destination.append(line.text, rows);
  };
  await destination.truncate(beginning?.bytes ?? 0);
  if (beginning === undefined) await write(header);
  for (;;) {
    const { page } = await call<{ page?: Page }>("POST", "/backup/read", { next });
    if (page === undefined) break;
    rows += page.rows.length;
    next = page.next;
    await write(page);
  }
  await write({ end: true });
  return rows;
}
