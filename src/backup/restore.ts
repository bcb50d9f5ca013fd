import type { Voice } from "../core/messages/voice.ts";
import { dateAndTime } from "../text/time.ts";
import type { Call } from "./call.ts";
import { readLines, type Source } from "./format.ts";
import { backupText } from "./messages.ts";
import {
  FREE_WRITES_A_DAY,
  type Manifest,
  type Page,
  type Plan,
  type Restoring,
  rowsOf,
  type Tally,
} from "./shapes.ts";

/** A backup that is whole, and that the server can take. */
export interface Checked {
  readonly source: Source;
  readonly manifest: Manifest;
  readonly plan: Plan;
}

function tallyWith({ table, columns, rows }: Page, before: Tally | undefined): Tally {
  const filled = new Map(before?.filled);
  for (const [at, column] of columns.entries())
    filled.set(column, (filled.get(column) ?? 0) + rows.filter((row) => row[at] !== null).length);
  return { table, rows: (before?.rows ?? 0) + rows.length, filled: [...filled] };
}

/** Reads the whole file, and throws a `BadBackup` unless all of it is sound. */
export async function manifestOf(source: Source): Promise<Manifest> {
  const manifest = { id: "", version: "", at: 0, pages: 0 };
  const tallies = new Map<string, Tally>();
  for await (const { part, sum } of readLines(source)) {
    manifest.id = sum;
    if ("edgedice" in part) Object.assign(manifest, { version: part.version, at: part.at });
    if (!("table" in part)) continue;
    manifest.pages++;
    tallies.set(part.table, tallyWith(part, tallies.get(part.table)));
  }
  return { ...manifest, tallies: [...tallies.values()] };
}

/** Reads the file, and asks the server what a restore would do. It writes nothing. */
export async function checkBackup(call: Call, source: Source): Promise<Checked> {
  const manifest = await manifestOf(source);
  return { source, manifest, plan: await call<Plan>("POST", "/backup/plan", manifest) };
}

export function exceedsFreeDay({ writes }: Plan): boolean {
  return writes > FREE_WRITES_A_DAY;
}

/** What the operator should know before they go ahead. */
export function describePlan({ manifest, plan }: Checked, voice: Voice): { facts: string[]; warnings: string[] } {
  const { existing, writes, resumes } = plan;
  const facts = [
    voice.say(backupText.holds, { when: dateAndTime(manifest.at, voice.locale), rows: rowsOf(manifest.tallies) }),
  ];
  if (resumes !== undefined) facts.push(voice.say(backupText.resumes, resumes));
  const warnings = existing > 0 ? [voice.say(backupText.replaces, { rows: existing })] : [];
  const days = Math.ceil(writes / FREE_WRITES_A_DAY);
  if (exceedsFreeDay(plan)) warnings.push(voice.say(backupText.takesDays, { writes, daily: FREE_WRITES_A_DAY, days }));
  return { facts, warnings };
}

export function describeProgress(restoring: Restoring, voice: Voice): string {
  return restoring.cleared ? voice.say(backupText.pagesSoFar, restoring) : voice.say(backupText.clearing);
}

/** The server keeps the place, so this goes on after an interruption, from any machine that has the file. */
export async function restoreBackup(
  call: Call,
  { source, manifest }: Checked,
  replace: boolean,
  onProgress: (restoring: Restoring) => void,
): Promise<void> {
  const { id } = manifest;
  const step = async (name: string, body: object): Promise<Restoring> => {
    const restoring = await call<Restoring>("POST", `/backup/${name}`, body);
    onProgress(restoring);
    return restoring;
  };
  let restoring = await step("begin", { manifest, replace });
  while (!restoring.cleared) restoring = await step("clear", { id });
  let number = 0;
  for await (const { part } of readLines(source)) {
    if ("table" in part && ++number > restoring.done) restoring = await step("write", { id, number, page: part });
  }
  await call("POST", "/backup/end", { id });
}
