import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { playerOf } from "../../core/player.ts";
import { keepers } from "../../core/records/channel.ts";
import type { Change } from "../../core/records/record.ts";
import { Refusal, refusal } from "../../core/refusal.ts";
import { withNote } from "../../core/reply.ts";
import { nameKey } from "../../text/fold.ts";
import { loopbackNote } from "../desk/index.ts";
import { displays, publicLinks } from "./display.ts";
import { clockTime } from "./entry-forms.ts";
import { logFile } from "./files.ts";
import { channelLogs, type Found, findLog, LONGEST_NAME, logSlot } from "./find.ts";
import { appendEntry, appendTo, chatSetting, currentLog } from "./journal.ts";
import { logText } from "./messages.ts";
import { type Log, recorders, tallies } from "./records.ts";
import { isFromBefore, isStarter } from "./rights.ts";
import { entriesIn, fullness, MOST_ENTRIES, MOST_LOGS, MOST_MEGABYTES } from "./room.ts";
import { readEvents, reserveReading } from "./story.ts";

const CHINA_OFFSET_MINUTES = 8 * 60;
const LONGEST_NOTE = 4000;

function setRecorder({ channel }: Context, log: Log, on: boolean): Change {
  return recorders.at(channel).put({ nameKey: nameKey(log.name), on, chat: on && log.story === true });
}

function notice(found: Found, text: "paused" | "resumed", context: Context): Change[] {
  return found.log.story ? [appendTo(found, { kind: "notice", text }, context)] : [];
}

function counted(log: Log): { name: string; entries: number } {
  return { name: log.name, entries: entriesIn(log) };
}

/** Everyone in the channel is told whether their chat is being kept. */
function whatIsKept(log: Log, { can, settings, voice }: Context): string {
  const { kept } = logText;
  if (!log.story || can.chat === undefined) return voice.say(kept.commands);
  return voice.say(settings.get(chatSetting) ? kept[can.chat] : kept.chatOff);
}

function isStarterOrAdmin(log: Log, context: Context): boolean {
  return context.admin || isStarter(log, context.channel, context);
}

function requireMayRun(log: Log, context: Context): void {
  const keeper = context.records.get(keepers.at(context.channel));
  if (keeper === undefined || keeper.id === context.from.id || isStarterOrAdmin(log, context)) return;
  throw refusal(logText.mayNotRun);
}

function requireMayDelete(log: Log, context: Context): void {
  if (isStarterOrAdmin(log, context)) return;
  const keeper = context.records.get(keepers.at(context.channel));
  if (keeper?.id !== context.from.id) throw refusal(logText.mayNotDelete);
  if (isFromBefore(log, keeper)) throw refusal(logText.olderThanKeeper);
}

function requireIdle(context: Context, wanted?: Log): void {
  const current = currentLog(context);
  if (current?.recorder.on && current.log.id !== wanted?.id && fullness(current.log) < 1) {
    throw refusal(logText.busy, { name: current.log.name });
  }
}

function requireStorage({ budget }: Context): void {
  if (budget.storageLow) throw refusal(logText.storageLow);
}

export function startLog(typed: string, context: Context): Outcome {
  requireStorage(context);
  const clockOffset = context.voice.source === "zh-CN" ? CHINA_OFFSET_MINUTES : 0;
  const name = typed.replace(/\s+/g, " ") || clockTime(context.now, clockOffset).slice(0, 16).replace(/[ :]/g, "-");
  if (name.length > LONGEST_NAME || nameKey(name) === "") throw refusal(logText.badName, { longest: LONGEST_NAME });
  const slot = logSlot(context.channel, name);
  if (context.records.get(slot) !== undefined) throw refusal(logText.exists, { name });
  requireIdle(context);
  if (channelLogs(context).length >= MOST_LOGS) throw refusal(logText.tooMany, { most: MOST_LOGS });
  const empty = { entries: 0, bytes: 0, page: 1, pageBytes: 0, story: true };
  const log: Log = { id: context.token(6), name, startedAt: context.now, clockOffset, ended: false, ...empty };
  const started = context.voice.say(logText.started, { name, entries: MOST_ENTRIES, megabytes: MOST_MEGABYTES });
  const tally = { name: playerOf(context).name, started: true, checks: new Map(), dice: [] };
  return {
    reply: `${started}\n${whatIsKept(log, context)}`,
    changes: [
      slot.put(log),
      setRecorder(context, log, true),
      tallies.at(context.channel, context.from.id).update((byLog) => new Map(byLog).set(log.id, tally)),
    ],
  };
}

export function resumeLog(name: string, context: Context): Outcome {
  requireStorage(context);
  const found = findLog(context, name);
  const { slot, log } = found;
  if (log.ended && name === "") throw refusal(logText.hasEnded, { name: log.name });
  if (fullness(log) >= 1) throw refusal(logText.full, { name: log.name });
  requireIdle(context, log);
  const current = currentLog(context);
  const isOn = current?.log.id === log.id && current.recorder.on && !current.recorder.full;
  if (!isOn) requireMayRun(log, context);
  const reopened = log.ended ? [slot.put({ ...log, totals: undefined, ended: false })] : [];
  const noticed = isOn ? [] : notice(found, "resumed", context);
  const resumed = context.voice.say(logText.resumed, { name: log.name, entries: entriesIn(log) + noticed.length });
  return {
    reply: `${resumed}\n${whatIsKept(log, context)}`,
    changes: isOn ? [] : [...reopened, setRecorder(context, log, true), ...noticed],
  };
}

export function pauseLog(context: Context): Outcome {
  const current = currentLog(context);
  if (!current?.recorder.on) throw refusal(logText.notRecording);
  const { log } = current;
  requireMayRun(log, context);
  const noticed = fullness(log) < 1 ? notice(current, "paused", context) : [];
  return {
    reply: context.voice.say(logText.paused, { name: log.name, entries: entriesIn(log) + noticed.length }),
    changes: [setRecorder(context, log, false), ...noticed],
  };
}

/** The address opens the log only to someone who is signed in and may read it, so the channel can be shown it. */
function readerLink(log: Log, { can, channel, voice }: Context): string[] {
  if (can.page === undefined || entriesIn(log) === 0) return [];
  return [
    voice.say(logText.inReader),
    `${can.page}/#logs?in=${encodeURIComponent(channel)}&log=${log.id}`,
    ...loopbackNote(can.page, voice),
  ];
}

export function endLog(context: Context, handsOver = true): Outcome {
  const found = findLog(context, "");
  const { slot, log } = found;
  if (log.ended) throw refusal(logText.hasEnded, { name: log.name });
  requireMayRun(log, context);
  const changes = [slot.put({ ...log, totals: undefined, ended: true }), setRecorder(context, log, false)];
  const hasFile = handsOver && context.can.files && entriesIn(log) > 0 && reserveReading(log, context) === undefined;
  const file = hasFile ? logFile(readEvents(found, context), log, "html", context) : undefined;
  const ended = context.voice.say(hasFile ? logText.endedWithFile : logText.ended, counted(log));
  return { reply: { text: [ended, ...(handsOver ? readerLink(log, context) : [])].join("\n"), file }, changes };
}

export function listLogs(context: Context): Outcome {
  const current = currentLog(context);
  const { voice } = context;
  const stateOf = (log: Log): keyof typeof logText.states => {
    if (fullness(log) >= 1) return "full";
    if (log.ended) return "ended";
    return current?.recorder.on && current.log.id === log.id ? "on" : "paused";
  };
  const lines = channelLogs(context).map((log) =>
    voice.say(logText.listed, { ...counted(log), state: voice.say(logText.states[stateOf(log)]) }),
  );
  return { reply: lines.length === 0 ? voice.say(logText.noLog) : lines.join("\n") };
}

export function deleteLog(name: string, context: Context): Outcome {
  if (name === "") throw refusal(logText.nameToDelete);
  const { records, channel } = context;
  const { slot, log } = findLog(context, name);
  requireMayDelete(log, context);
  const display = displays.at(channel, log.id);
  records.need({ slots: [display] });
  const { token } = records.get(display) ?? {};
  const unlinked = token === undefined ? [] : [publicLinks.at(token).remove()];
  const tooLarge = context.budget.reserve("deleting", entriesIn(log));
  if (tooLarge !== undefined) throw new Refusal(tooLarge);
  const forgotten = records.list(tallies.under(channel)).map(({ slot: tallySlot, value }) => {
    const left = new Map([...value].filter(([id]) => id !== log.id));
    return left.size === 0 ? tallySlot.remove() : tallySlot.put(left);
  });
  const stopped = currentLog(context)?.log.id === log.id ? [recorders.at(channel).remove()] : [];
  return {
    reply: context.voice.say(logText.deleted, counted(log)),
    changes: [
      slot.remove(),
      display.remove(),
      ...unlinked,
      ...stopped,
      ...forgotten,
      { type: "dropEntries", log: slot.key },
    ],
  };
}

export function addNote(note: string, context: Context): Outcome {
  requireStorage(context);
  if (note === "" || note.length > LONGEST_NOTE) throw refusal(logText.badNote, { longest: LONGEST_NOTE });
  const current = currentLog(context);
  if (!current?.recorder.on) throw refusal(logText.notRecording);
  if (fullness(current.log) >= 1) throw refusal(logText.full, { name: current.log.name });
  const { changes, warning } = appendEntry(context, current, { kind: "note", text: note });
  const reply = { text: context.voice.say(logText.noted, { name: current.log.name }) };
  return { reply: warning === undefined ? reply : withNote(reply, warning), changes };
}
