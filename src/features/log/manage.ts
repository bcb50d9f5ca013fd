import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { isKeeper } from "../../core/player.ts";
import type { Change } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { withNote } from "../../core/reply.ts";
import { nameKey } from "../../text/fold.ts";
import { clockTime } from "./entry-forms.ts";
import { channelLogs, findLog, LONGEST_NAME, logSlot } from "./find.ts";
import { appendEntry, currentLog, fullness, MOST_ENTRIES, MOST_LOGS, MOST_MEGABYTES, updateTally } from "./journal.ts";
import { logText } from "./messages.ts";
import { type Log, recorders, tallies } from "./records.ts";

const CHINA_OFFSET_MINUTES = 8 * 60;
const LONGEST_NOTE = 4000;

function setRecorder({ channel }: Context, log: Log, on: boolean): Change {
  return recorders.at(channel).put({ nameKey: nameKey(log.name), on });
}

function requireIdle(context: Context, wanted?: Log): void {
  const current = currentLog(context);
  if (current?.on && current.log.id !== wanted?.id && fullness(current.log) < 1) {
    throw refusal(logText.busy, { name: current.log.name });
  }
}

export function startLog(typed: string, context: Context): Outcome {
  const clockOffset = context.voice.source === "zh-CN" ? CHINA_OFFSET_MINUTES : 0;
  const name = typed.replace(/\s+/g, " ") || clockTime(context.now, clockOffset).slice(0, 16).replace(/[ :]/g, "-");
  if (name.length > LONGEST_NAME || nameKey(name) === "") throw refusal(logText.badName, { longest: LONGEST_NAME });
  const slot = logSlot(context.channel, name);
  if (context.records.get(slot) !== undefined) throw refusal(logText.exists, { name });
  requireIdle(context);
  if (channelLogs(context).length >= MOST_LOGS) throw refusal(logText.tooMany, { most: MOST_LOGS });
  const empty = { entries: 0, bytes: 0, page: 1, pageBytes: 0 };
  const log: Log = { id: context.token(6), name, startedAt: context.now, clockOffset, ended: false, ...empty };
  return {
    reply: context.voice.say(logText.started, { name, entries: MOST_ENTRIES, megabytes: MOST_MEGABYTES }),
    changes: [
      slot.put(log),
      setRecorder(context, log, true),
      updateTally(context, log, (tally) => ({ ...tally, started: true })),
    ],
  };
}

export function resumeLog(name: string, context: Context): Outcome {
  const { slot, log } = findLog(context, name);
  if (log.ended && name === "") throw refusal(logText.hasEnded, { name: log.name });
  if (fullness(log) >= 1) throw refusal(logText.full, { name: log.name });
  requireIdle(context, log);
  const changes = [slot.put({ ...log, ended: false }), setRecorder(context, log, true)];
  return { reply: context.voice.say(logText.resumed, { name: log.name, entries: log.entries }), changes };
}

export function pauseLog(context: Context): Outcome {
  const current = currentLog(context);
  if (!current?.on) throw refusal(logText.notRecording);
  const { log } = current;
  return {
    reply: context.voice.say(logText.paused, { name: log.name, entries: log.entries }),
    changes: [setRecorder(context, log, false)],
  };
}

export function endLog(context: Context): Outcome {
  const { slot, log } = findLog(context, "");
  if (log.ended) throw refusal(logText.hasEnded, { name: log.name });
  const changes = [slot.put({ ...log, ended: true }), setRecorder(context, log, false)];
  return { reply: context.voice.say(logText.ended, { name: log.name, entries: log.entries }), changes };
}

export function listLogs(context: Context): Outcome {
  const current = currentLog(context);
  const { voice } = context;
  const stateOf = (log: Log): keyof typeof logText.states => {
    if (fullness(log) >= 1) return "full";
    if (log.ended) return "ended";
    return current?.on && current.log.id === log.id ? "on" : "paused";
  };
  const lines = channelLogs(context).map((log) =>
    voice.say(logText.listed, { name: log.name, entries: log.entries, state: voice.say(logText.states[stateOf(log)]) }),
  );
  return { reply: lines.length === 0 ? voice.say(logText.noLog) : lines.join("\n") };
}

export function deleteLog(name: string, context: Context): Outcome {
  if (name === "") throw refusal(logText.nameToDelete);
  const { records, channel } = context;
  const { slot, log } = findLog(context, name);
  const isStarter = records.get(tallies.at(channel, context.from.id))?.get(log.id)?.started;
  if (!isStarter && !context.admin && !isKeeper(context)) throw refusal(logText.mayNotDelete);
  const forgotten = records.list(tallies.under(channel)).map(({ slot: tallySlot, value }) => {
    const left = new Map([...value].filter(([id]) => id !== log.id));
    return left.size === 0 ? tallySlot.remove() : tallySlot.put(left);
  });
  const stopped = currentLog(context)?.log.id === log.id ? [recorders.at(channel).remove()] : [];
  return {
    reply: context.voice.say(logText.deleted, { name: log.name, entries: log.entries }),
    changes: [slot.remove(), ...stopped, ...forgotten, { type: "dropEntries", log: slot.key }],
  };
}

export function addNote(note: string, context: Context): Outcome {
  if (note === "" || note.length > LONGEST_NOTE) throw refusal(logText.badNote, { longest: LONGEST_NOTE });
  const current = currentLog(context);
  if (!current?.on) throw refusal(logText.notRecording);
  if (fullness(current.log) >= 1) throw refusal(logText.full, { name: current.log.name });
  const { changes, warning } = appendEntry(context, current, "", note);
  const reply = { text: context.voice.say(logText.noted, { name: current.log.name }) };
  return { reply: warning === undefined ? reply : withNote(reply, warning), changes };
}
