import type { Context, Origin } from "../../core/context.ts";
import type { Happening, Journal, Journalled, MessagePart } from "../../core/journal.ts";
import { playerOf } from "../../core/player.ts";
import type { Slot } from "../../core/records/record.ts";
import type { Reply } from "../../core/reply.ts";
import { switchSetting } from "../../core/settings/setting.ts";
import type { Append, LogEvent } from "../../core/store/log-events.ts";
import { byteLength } from "../../text/bytes.ts";
import { clip } from "../../text/clip.ts";
import { logText } from "./messages.ts";
import { type Log, logs, type Recorder, recorders, spectators } from "./records.ts";
import { type EventData, resultsOf } from "./results.ts";
import { fullness, roomOf } from "./room.ts";
import { storyText } from "./story-messages.ts";

const WARNINGS_AT: readonly number[] = [0.8, 0.95];
const LONGEST_TYPED = 6100;
const LONGEST_REPLY = 4000;
/** What a page adds to an entry: its time and punctuation, a margin for each line, and a word or two. */
const HEADING_BYTES = 40;
const MARGIN_BYTES = 6;

export const chatSetting = switchSetting({ key: "log.chat", meaning: logText.chatSetting, initial: "on" });

export interface Current {
  readonly slot: Slot<Log>;
  readonly log: Log;
  readonly recorder: Recorder;
}

/** The log that the channel is writing, or wrote last. */
export function currentLog({ records, channel }: Context): Current | undefined {
  const recorder = records.get(recorders.at(channel));
  const slot = recorder && logs.at(channel, recorder.nameKey);
  const log = slot && records.get(slot);
  return recorder && slot && log && { slot, log, recorder };
}

type Said = Pick<LogEvent, "kind" | "text"> & { readonly reply?: string; readonly data?: EventData };

export function appendOf({ slot, log }: Pick<Current, "slot" | "log">, event: LogEvent, ref: Append["ref"]): Append {
  const { name, text, reply, data } = event;
  const words = byteLength(name + text + reply);
  return {
    type: "append",
    log: slot.key,
    logId: log.id,
    event,
    ref,
    size: words + byteLength(data),
    shown: words + HEADING_BYTES + MARGIN_BYTES * `${text}\n${reply}`.split("\n").length,
    room: roomOf(log),
  };
}

export function appendTo(found: Pick<Current, "slot" | "log">, said: Said, context: Context): Append {
  const { kind, text, reply = "" } = said;
  const { id: owner } = context.from;
  const { name } = playerOf(context);
  const spectator = context.records.get(spectators.at(context.channel, owner)) && true;
  const json = JSON.stringify({ ...said.data, spectator });
  const data = json === "{}" ? "" : json;
  return appendOf(found, { at: context.receivedAt, owner, kind, name, text, reply, data }, context.eventId);
}

/** Entries that arrive together can fill a log with none of them knowing, so whoever first finds it full says so. */
function sayFull({ log, recorder }: Current, { channel, voice }: Context): Journalled {
  return {
    changes: [recorders.at(channel).put({ ...recorder, chat: false, full: true })],
    warning: voice.say(logText.full, { name: log.name }),
  };
}

/** The log is paused, so this is said once, and `.log on` resumes it when there is room. */
function sayStorageLow({ recorder }: Current, { channel, voice }: Context): Journalled {
  return {
    changes: [recorders.at(channel).put({ ...recorder, on: false, chat: false })],
    warning: voice.say(logText.storageLow),
  };
}

/** Adds an entry. The one that fills the log is kept whole, and says that it was the last. */
export function appendEntry(context: Context, current: Current, said: Said): Journalled {
  const { log } = current;
  if (context.budget.storageLow) return sayStorageLow(current, context);
  if (fullness(log) >= 1) return sayFull(current, context);
  const append = appendTo(current, said, context);
  const after = fullness({ ...log, entries: log.entries + 1, bytes: log.bytes + append.size });
  if (after >= 1) {
    const { changes, warning } = sayFull(current, context);
    return { changes: [append, ...changes], warning };
  }
  const passed = WARNINGS_AT.find((share) => fullness(log) < share && after >= share);
  const warning = passed && context.voice.say(logText.nearlyFull, { name: log.name, percent: passed * 100 });
  return { changes: [append], warning: warning || undefined };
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

function record(context: Context, happening: Happening): Journalled | undefined {
  const current = currentLog(context);
  if (!current?.recorder.on || current.recorder.full) return undefined;
  return appendEntry(context, current, {
    kind: "command",
    text: clip(happening.typed, LONGEST_TYPED),
    reply: publicText(happening.replies),
    data: resultsOf(context, current.log, happening),
  });
}

function recordChat(context: Context, parts: readonly MessagePart[]): Journalled | undefined {
  const { settings, voice } = context;
  const current = currentLog(context);
  // While the bot or `.log` is switched off, nobody could pause the log.
  const isHeard = settings.botOn && !settings.isOff("log") && settings.get(chatSetting);
  const text = parts.map((part) => (typeof part === "string" ? part : voice.say(storyText.media[part.medium])));
  const said = clip(text.join("").trim(), LONGEST_TYPED);
  if (!isHeard || !current?.recorder.chat || said === "") return undefined;
  return appendEntry(context, current, { kind: "chat", text: said });
}

export const journal: Journal = {
  slots: ({ channel, from }: Origin): Slot<unknown>[] => [recorders.at(channel), spectators.at(channel, from.id)],
  record,
  chatSlot: (channel: string): Slot<Recorder> => recorders.at(channel),
  recordChat,
  logPrefix: (channel: string): string => logs.under(channel).prefix,
};
