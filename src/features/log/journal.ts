import type { Context, Origin } from "../../core/context.ts";
import type { Happening, Journal, Journalled } from "../../core/journal.ts";
import { playerOf } from "../../core/player.ts";
import type { Change, Slot } from "../../core/records/record.ts";
import type { Reply } from "../../core/reply.ts";
import { clip } from "../../text/clip.ts";
import { csvForm, type Said, textForm } from "./entry-forms.ts";
import { logText } from "./messages.ts";
import { type Log, logs, recorders, type Tally, tallies } from "./records.ts";
import { addToTally, emptyTally } from "./tally.ts";

export const MOST_ENTRIES = 20_000;
export const MOST_MEGABYTES = 3;
export const MOST_LOGS = 20;

const MOST_BYTES = MOST_MEGABYTES * 1_000_000;
const WARNINGS_AT: readonly number[] = [0.8, 0.95];
/** A page and its heading fit one official QQ message. */
const PAGE_BYTES = 1500;
const LONGEST_COMMAND = 6100;
const LONGEST_REPLY = 4000;

export interface Current {
  readonly slot: Slot<Log>;
  readonly log: Log;
  readonly on: boolean;
}

/** What every command reads, so that it can be logged in the batch that commits it. */
function journalSlots({ channel, from }: Origin): Slot<unknown>[] {
  return [recorders.at(channel), tallies.at(channel, from.id)];
}

/** The log that the channel is writing, or wrote last. */
export function currentLog({ records, channel }: Context): Current | undefined {
  const recorder = records.get(recorders.at(channel));
  const slot = recorder && logs.at(channel, recorder.nameKey);
  const log = slot && records.get(slot);
  return recorder && slot && log && { slot, log, on: recorder.on };
}

/** The share of its room that a log has used. At 1 or more it is full. */
export function fullness({ entries, bytes }: Log): number {
  return Math.max(entries / MOST_ENTRIES, bytes / MOST_BYTES);
}

export function updateTally(context: Context, log: Log, change: (tally: Tally) => Tally): Change {
  return tallies
    .at(context.channel, context.from.id)
    .update((byLog) => new Map(byLog).set(log.id, change(byLog?.get(log.id) ?? emptyTally(playerOf(context).name))));
}

/** Adds an entry. The one that fills the log is kept whole, and says that it was the last. */
export function appendEntry(context: Context, { slot, log }: Current, command: string, text: string): Journalled {
  const said: Said = { at: context.now, name: playerOf(context).name, command, text };
  const line = textForm(said, log.clockOffset);
  const size = new TextEncoder().encode(line).length;
  const turnsPage = log.pageBytes > 0 && log.pageBytes + size > PAGE_BYTES;
  const next: Log = {
    ...log,
    entries: log.entries + 1,
    bytes: log.bytes + size,
    page: log.page + (turnsPage ? 1 : 0),
    pageBytes: size + (turnsPage ? 0 : log.pageBytes),
  };
  const csv = csvForm(said, next.entries, log.clockOffset);
  const entry = { log: slot.key, page: next.page, number: next.entries, owner: context.from.id, line, csv };
  const passed = WARNINGS_AT.find((share) => fullness(log) < share && fullness(next) >= share);
  const nearlyFull =
    passed === undefined ? undefined : context.voice.say(logText.nearlyFull, { name: log.name, percent: passed * 100 });
  return {
    changes: [slot.put(next), { type: "append", entry }],
    warning: fullness(next) >= 1 ? context.voice.say(logText.full, { name: log.name }) : nearlyFull,
  };
}

function publicText(replies: readonly Reply[]): string {
  return replies
    .filter(({ to }) => to === undefined)
    .map(
      ({ text, briefer = [] }) =>
        [text, ...briefer].find(({ length }) => length <= LONGEST_REPLY) ?? clip(text, LONGEST_REPLY),
    )
    .join("\n");
}

/** The changes that log a command, or undefined if no log is being written. */
function recordCommand(context: Context, { typed, replies, faces, checks }: Happening): Journalled | undefined {
  const current = currentLog(context);
  if (!current?.on || fullness(current.log) >= 1) return undefined;
  const { changes, warning } = appendEntry(context, current, clip(typed, LONGEST_COMMAND), publicText(replies));
  if (faces.length === 0 && checks.length === 0) return { changes, warning };
  const counted = updateTally(context, current.log, (tally) =>
    addToTally(tally, playerOf(context).name, faces, checks),
  );
  return { changes: [...changes, counted], warning };
}

export const journal: Journal = {
  slots: journalSlots,
  record: recordCommand,
  logPrefix: (channel: string): string => logs.under(channel).prefix,
};
