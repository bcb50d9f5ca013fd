import type { Context } from "../../core/context.ts";
import { keepers } from "../../core/records/channel.ts";
import type { Change, Slot } from "../../core/records/record.ts";
import { idsIn } from "../../core/records/record.ts";
import { Refusal } from "../../core/refusal.ts";
import { NO_TRANSCRIPT } from "../../core/store/log-events.ts";
import { nameKey } from "../../text/fold.ts";
import { type Display, displays, type Look, MOST_RESTYLED, publicLinks } from "./display.ts";
import type { Found } from "./find.ts";
import { type ListedLog, type LogCover, type LogPart, partOf, partQuery, partsIn } from "./reading.ts";
import { type Log, logs, tallies } from "./records.ts";
import { personKey } from "./results.ts";
import { isFromBefore, isStarter } from "./rights.ts";
import { entriesIn } from "./room.ts";

const TOKEN_BYTES = 16;

/** A log that the page's reader may show, and to whom. */
export interface OpenedLog extends Found {
  readonly channel: string;
  readonly reader: "manager" | "member" | "stranger";
}

function slotAndChannel(key: string): [slot: Slot<Log>, channel: string] {
  const [channel = "", name = ""] = idsIn(key);
  return [logs.at(channel, name), channel];
}

/** The logs that these identities spoke in, and those of the channels that the caller keeps. The newest come first. */
export function shelfOf(identities: readonly string[], kept: readonly string[], context: Context): ListedLog[] {
  const { records } = context;
  records.need({ spoken: { owners: identities }, ranges: kept.map((channel) => logs.under(channel)) });
  const keptKeys = kept.flatMap((channel) => records.list(logs.under(channel)).map(({ slot }) => slot.key));
  const found = [...new Set([...context.spokenIn, ...keptKeys])].map(slotAndChannel);
  records.need({ slots: found.map(([slot]) => slot) });
  return found
    .flatMap(([slot, channel]): ListedLog[] => {
      const log = records.get(slot);
      if (log === undefined) return [];
      const { id, name, startedAt, clockOffset, ended } = log;
      return [{ channel, id, name, startedAt, clockOffset, ended, entries: entriesIn(log) }];
    })
    .sort((a, b) => b.startedAt - a.startedAt);
}

/** The log, if the caller keeps its channel, started it, or spoke in it under one of these identities. */
export function openLog(
  channel: string,
  id: string,
  identities: readonly string[],
  context: Context,
): OpenedLog | undefined {
  const { records, from } = context;
  const slots = [keepers.at(channel), tallies.at(channel, from.id), displays.at(channel, id)];
  records.need({ slots, ranges: [logs.under(channel)] });
  const { slot, value: log } = records.list(logs.under(channel)).find(({ value }) => value.id === id) ?? {};
  if (slot === undefined || log === undefined) return undefined;
  const keeper = records.get(keepers.at(channel));
  const isKeeper = keeper?.id === from.id;
  if (isStarter(log, channel, context) || (isKeeper && !isFromBefore(log, keeper)))
    return { slot, log, channel, reader: "manager" };
  if (!isKeeper) records.need({ spoken: { owners: identities, log: slot.key } });
  return isKeeper || context.spokenIn.includes(slot.key) ? { slot, log, channel, reader: "member" } : undefined;
}

/** The log behind a public link that has not been withdrawn. */
export function openShared(token: string, { records }: Context): OpenedLog | undefined {
  records.need({ slots: [publicLinks.at(token)] });
  const link = records.get(publicLinks.at(token));
  if (link === undefined) return undefined;
  const { channel, logId } = link;
  const slot = logs.at(channel, link.nameKey);
  records.need({ slots: [slot, keepers.at(channel), displays.at(channel, logId)] });
  const log = records.get(slot);
  return log?.id === logId ? { slot, log, channel, reader: "stranger" } : undefined;
}

function displayOf({ channel, log }: OpenedLog, { records }: Context): Display {
  return records.get(displays.at(channel, log.id)) ?? { looks: new Map() };
}

/** A link goes with its maker's `.forget me`, which leaves its token behind. */
function liveToken(opened: OpenedLog, context: Context): string | undefined {
  const { token } = displayOf(opened, context);
  return token !== undefined && context.records.get(publicLinks.at(token)) !== undefined ? token : undefined;
}

export function coverOf(opened: OpenedLog, context: Context): LogCover {
  const { log, channel, reader } = opened;
  const { name, clockOffset, story, startedAt } = log;
  const keeper = context.records.get(keepers.at(channel))?.id;
  return {
    name,
    clockOffset,
    story,
    startedAt,
    entries: entriesIn(log),
    parts: partsIn(log),
    keeper: reader === "stranger" && keeper !== undefined ? personKey(log, keeper) : keeper,
    looks: Object.fromEntries(displayOf(opened, context).looks),
    mayManage: reader === "manager",
    token: reader === "manager" ? liveToken(opened, context) : undefined,
  };
}

export function readPart({ slot, log, reader }: OpenedLog, part: number, context: Context): LogPart {
  const rows = Math.ceil(entriesIn(log) / Math.max(1, partsIn(log)));
  const tooLarge = context.transcript === NO_TRANSCRIPT ? context.budget.reserve("reading", rows) : undefined;
  if (tooLarge !== undefined) throw new Refusal(tooLarge);
  context.records.need({ transcript: partQuery(slot.key, log, part) });
  return partOf(context.transcript, log, reader === "stranger");
}

/** Past the limit, the speakers who were restyled longest ago go back to their own looks. */
export function setLook(opened: OpenedLog, key: string, look: Look, context: Context): Change {
  const display = displayOf(opened, context);
  const others = [...display.looks].filter(([each]) => each !== key).slice(1 - MOST_RESTYLED);
  return displays.at(opened.channel, opened.log.id).put({ ...display, looks: new Map(others).set(key, look) });
}

/** Makes the public link if there is none, or withdraws it. A link that is made again is a new one. */
export function setPublicLink(
  opened: OpenedLog,
  wanted: boolean,
  context: Context,
): { readonly token?: string; readonly changes: Change[] } {
  const { channel, log } = opened;
  const old = liveToken(opened, context);
  if (wanted === (old !== undefined)) return { token: old, changes: [] };
  const keep = (token?: string): Change => displays.at(channel, log.id).put({ ...displayOf(opened, context), token });
  if (old !== undefined) return { changes: [publicLinks.at(old).remove(), keep()] };
  const token = context.token(TOKEN_BYTES);
  const link = { channel, nameKey: nameKey(log.name), logId: log.id, maker: context.from.id };
  return { token, changes: [publicLinks.at(token).put(link), keep(token)] };
}
