import { sumBy } from "es-toolkit/math";
import type { Reads } from "../../core/context.ts";
import type { Change } from "../../core/records/record.ts";
import { LONGEST_NAME, logSlot } from "../../features/log/find.ts";
import { appendOf } from "../../features/log/journal.ts";
import { type Log, logs } from "../../features/log/records.ts";
import { fullness, MOST_LOGS } from "../../features/log/room.ts";
import { freeName } from "../free-name.ts";
import { refusedText } from "../messages.ts";
import { movedLogs } from "../records.ts";
import type { Item } from "../shapes.ts";
import { numberOf, refuse, type Settler, type Site } from "./settler.ts";

const CHINA_OFFSET_MINUTES = 8 * 60;
const EMPTY = { entries: 0, bytes: 0, page: 1, pageBytes: 0, story: true };

/** `held` is the channel's logs, and gains the one that this makes. A batch has one run of any log. */
function settleRun({ channel, id, name, startedAt, events }: Item<"logs">, held: Log[], site: Site): Change[] {
  const { records, tally, voice } = site;
  const mark = movedLogs.at(channel, id);
  const before = records.get(mark);
  const fresh = events.filter(({ source }) => source > (before?.last ?? -1));
  const last = fresh.at(-1)?.source;
  let log = held.find((each) => each.id === id);
  if (last === undefined || (before !== undefined && log === undefined)) {
    tally.kept += events.length;
    return [];
  }
  const what = `${numberOf(channel)} ${name}`;
  const made: Change[] = [];
  if (log === undefined) {
    if (held.length >= MOST_LOGS) return refuse(site, what, voice.say(refusedText.logs, { most: MOST_LOGS }));
    const free = freeName(name, held, LONGEST_NAME);
    log = { id, name: free, startedAt, clockOffset: CHINA_OFFSET_MINUTES, ended: true, ...EMPTY };
    held.push(log);
    made.push(logSlot(channel, free).put(log));
  }
  const found = { slot: logSlot(channel, log.name), log };
  const appends = fresh.map(({ source: _source, ...event }) => appendOf(found, event, undefined));
  const bytes = log.bytes + sumBy(appends, ({ size }) => size);
  if (fullness({ ...log, entries: log.entries + appends.length, bytes }) > 1)
    return refuse(site, what, voice.say(refusedText.fullLog));
  tally.added += fresh.length;
  tally.kept += events.length - fresh.length;
  return [...made, mark.put({ last }), ...appends];
}

export const logSettler: Settler<"logs"> = {
  reads: ({ channel, id }: Item<"logs">): Reads => ({
    slots: [movedLogs.at(channel, id)],
    ranges: [logs.under(channel)],
  }),
  settle(items: readonly Item<"logs">[], site: Site): Change[] {
    const logsOf = (channel: string): Log[] => site.records.list(logs.under(channel)).map(({ value }) => value);
    const held = new Map(items.map(({ channel }) => [channel, logsOf(channel)]));
    return items.flatMap((item) => settleRun(item, held.get(item.channel) ?? [], site));
  },
};
