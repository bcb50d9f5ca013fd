import { LONGEST_NAME } from "../../features/log/find.ts";
import { MOST_ENTRIES, MOST_LOGS, MOST_MEGABYTES } from "../../features/log/room.ts";
import { byteLength } from "../../text/bytes.ts";
import { nameKey } from "../../text/fold.ts";
import { type Parcel, ROWS } from "../parcel.ts";
import type { Item, MovedEvent } from "../shapes.ts";
import { groupOf, idFor, nameOf } from "./ids.ts";
import type { LeftOut } from "./left-out.ts";
import { eventsOf } from "./log-events.ts";
import { leftText } from "./messages.ts";
import { type Row, type Tables, textOf, timeOf } from "./tables.ts";

const RUN_EVENTS = 1000;
const RUN_BYTES = 300_000;
/** What an event's other fields take in a request. */
const EVENT_CHARACTERS = 120;

interface Run {
  /** A log that is longer than one here may be goes on in further parts. */
  readonly part: number;
  readonly start: number;
  count: number;
  bytes: number;
}

function runsOf(events: readonly MovedEvent[]): Run[] {
  const runs: Run[] = [];
  let [part, entries, bytes] = [0, 0, 0];
  for (const [at, { name, text, reply, data }] of events.entries()) {
    const size = byteLength(name + text + reply + data);
    if (entries >= MOST_ENTRIES || bytes + size > MOST_MEGABYTES * 1_000_000) [part, entries, bytes] = [part + 1, 0, 0];
    entries++;
    bytes += size;
    const run = runs.at(-1);
    if (run?.part !== part || run.count >= RUN_EVENTS || run.bytes >= RUN_BYTES)
      runs.push({ part, start: at, count: 1, bytes: size });
    else Object.assign(run, { count: run.count + 1, bytes: run.bytes + size });
  }
  return runs;
}

/** Reads a log's events, and holds only those of the last one read, since all of them may not fit in memory twice. */
function eventReader(tables: Tables, left: LeftOut): (log: Row) => MovedEvent[] {
  let held: { log: Row; events: MovedEvent[] } | undefined;
  return (log: Row): MovedEvent[] => {
    const onHidden = (): void => left.add(leftText.hidden, `${textOf(log.group_id)} ${textOf(log.name)}`);
    if (held?.log !== log)
      held = {
        log,
        events: eventsOf(tables.rows("log_items", "where log_id = ? order by id", Number(log.id)), onHidden),
      };
    return held.events;
  };
}

function parcelsOf(
  log: Row,
  channel: string,
  runs: readonly Run[],
  read: (log: Row) => MovedEvent[],
): Parcel<"logs">[] {
  const given = nameOf(textOf(log.name), LONGEST_NAME);
  const name = nameKey(given) === "" ? `log-${Number(log.id)}` : given;
  return runs.map(({ part, start, count, bytes }, at) => ({
    count,
    writes: count * ROWS.event + (runs[at - 1]?.part === part ? 1 : 2) * ROWS.placed,
    characters: bytes + count * EVENT_CHARACTERS,
    startsBatch: at > 0,
    item(): Item<"logs"> {
      const events = read(log).slice(start, start + count);
      const id = idFor("log", channel, textOf(log.name), timeOf(log.created_at), part);
      return { channel, id, name, startedAt: (part === 0 && timeOf(log.created_at)) || (events[0]?.at ?? 0), events };
    },
  }));
}

/** The newest come first, so that they are the ones that fit, and the first to arrive. */
export function readLogs(tables: Tables, left: LeftOut): { logs: number; parcels: Parcel<"logs">[] } {
  tables.index("log_items", "log_id");
  const read = eventReader(tables, left);
  const held = new Map<string, number>();
  const newestFirst = [...tables.rows("logs", "order by id desc")].sort(
    (a, b) => timeOf(b.updated_at) - timeOf(a.updated_at),
  );
  const kept = newestFirst.flatMap((log) => {
    const groupId = textOf(log.group_id);
    const channel = groupOf(groupId);
    if (channel === undefined) left.add(leftText.platform, groupId);
    const runs = channel === undefined ? [] : runsOf(read(log));
    if (channel === undefined || runs.length === 0) return [];
    const parts = (held.get(channel) ?? 0) + (runs.at(-1)?.part ?? 0) + 1;
    if (parts > MOST_LOGS) {
      left.addPast(leftText.manyLogs, MOST_LOGS, `${groupId} ${textOf(log.name)}`);
      return [];
    }
    held.set(channel, parts);
    return [parcelsOf(log, channel, runs, read)];
  });
  return { logs: kept.length, parcels: kept.flat() };
}
