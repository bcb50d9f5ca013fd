import type { Context } from "../../core/context.ts";
import type { Slot } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { clip } from "../../text/clip.ts";
import { nameKey } from "../../text/fold.ts";
import { currentLog } from "./journal.ts";
import { logText } from "./messages.ts";
import { type Log, logs } from "./records.ts";

export const LONGEST_NAME = 32;

export interface Found {
  readonly slot: Slot<Log>;
  readonly log: Log;
}

export function logSlot(channel: string, name: string): Slot<Log> {
  return logs.at(channel, nameKey(name));
}

export function hasLog({ records, channel }: Context, name: string): boolean {
  return records.get(logSlot(channel, name)) !== undefined;
}

export function channelLogs({ records, channel }: Context): Log[] {
  return records
    .list(logs.under(channel))
    .map(({ value }) => value)
    .sort((a, b) => a.startedAt - b.startedAt);
}

/** The log of that name, or with no name the one that the channel wrote last. */
export function findLog(context: Context, name: string): Found {
  if (name === "") {
    const current = currentLog(context);
    if (current === undefined) throw refusal(logText.noLog);
    return current;
  }
  const slot = logSlot(context.channel, name);
  const log = context.records.get(slot);
  if (log === undefined) throw refusal(logText.unknown, { name: clip(name, LONGEST_NAME) });
  return { slot, log };
}
