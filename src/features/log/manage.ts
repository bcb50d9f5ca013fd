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
    throw refusal(logText, (say) => say.busy(current.log.name));
  }
}

export function startLog(typed: string, context: Context): Outcome {
  const clockOffset = context.locale === "zh-CN" ? CHINA_OFFSET_MINUTES : 0;
  const name = typed.replace(/\s+/g, " ") || clockTime(context.now, clockOffset).slice(0, 16).replace(/[ :]/g, "-");
  if (name.length > LONGEST_NAME || nameKey(name) === "") throw refusal(logText, (say) => say.badName(LONGEST_NAME));
  const slot = logSlot(context.channel, name);
  if (context.records.get(slot) !== undefined) throw refusal(logText, (say) => say.exists(name));
  requireIdle(context);
  if (channelLogs(context).length >= MOST_LOGS) throw refusal(logText, (say) => say.tooMany(MOST_LOGS));
  const empty = { entries: 0, bytes: 0, page: 1, pageBytes: 0 };
  const log: Log = { id: context.token(6), name, startedAt: context.now, clockOffset, ended: false, ...empty };
  return {
    reply: logText[context.locale].started(name, MOST_ENTRIES, MOST_MEGABYTES),
    changes: [
      slot.put(log),
      setRecorder(context, log, true),
      updateTally(context, log, (tally) => ({ ...tally, started: true })),
    ],
  };
}

export function resumeLog(name: string, context: Context): Outcome {
  const { slot, log } = findLog(context, name);
  if (log.ended && name === "") throw refusal(logText, (say) => say.hasEnded(log.name));
  if (fullness(log) >= 1) throw refusal(logText, (say) => say.full(log.name));
  requireIdle(context, log);
  const changes = [slot.put({ ...log, ended: false }), setRecorder(context, log, true)];
  return { reply: logText[context.locale].resumed(log.name, log.entries), changes };
}

export function pauseLog(context: Context): Outcome {
  const current = currentLog(context);
  if (!current?.on) throw refusal(logText, (say) => say.notRecording);
  const { log } = current;
  return { reply: logText[context.locale].paused(log.name, log.entries), changes: [setRecorder(context, log, false)] };
}

export function endLog(context: Context): Outcome {
  const { slot, log } = findLog(context, "");
  if (log.ended) throw refusal(logText, (say) => say.hasEnded(log.name));
  const changes = [slot.put({ ...log, ended: true }), setRecorder(context, log, false)];
  return { reply: logText[context.locale].ended(log.name, log.entries), changes };
}

export function listLogs(context: Context): Outcome {
  const say = logText[context.locale];
  const current = currentLog(context);
  const stateOf = (log: Log): string => {
    if (fullness(log) >= 1) return say.states.full;
    if (log.ended) return say.states.ended;
    return current?.on && current.log.id === log.id ? say.states.on : say.states.paused;
  };
  const lines = channelLogs(context).map((log) => say.listed(log.name, log.entries, stateOf(log)));
  return { reply: lines.length === 0 ? say.noLog : lines.join("\n") };
}

export function deleteLog(name: string, context: Context): Outcome {
  if (name === "") throw refusal(logText, (say) => say.nameToDelete);
  const { records, channel } = context;
  const { slot, log } = findLog(context, name);
  const isStarter = records.get(tallies.at(channel, context.from.id))?.get(log.id)?.started;
  if (!isStarter && !context.admin && !isKeeper(context)) throw refusal(logText, (say) => say.mayNotDelete);
  const forgotten = records.list(tallies.under(channel)).map(({ slot: tallySlot, value }) => {
    const left = new Map([...value].filter(([id]) => id !== log.id));
    return left.size === 0 ? tallySlot.remove() : tallySlot.put(left);
  });
  const stopped = currentLog(context)?.log.id === log.id ? [recorders.at(channel).remove()] : [];
  return {
    reply: logText[context.locale].deleted(log.name, log.entries),
    changes: [slot.remove(), ...stopped, ...forgotten, { type: "dropEntries", log: slot.key }],
  };
}

export function addNote(note: string, context: Context): Outcome {
  if (note === "" || note.length > LONGEST_NOTE) throw refusal(logText, (say) => say.badNote(LONGEST_NOTE));
  const current = currentLog(context);
  if (!current?.on) throw refusal(logText, (say) => say.notRecording);
  if (fullness(current.log) >= 1) throw refusal(logText, (say) => say.full(current.log.name));
  const { changes, warning } = appendEntry(context, current, "", note);
  const reply = { text: logText[context.locale].noted(current.log.name) };
  return { reply: warning === undefined ? reply : withNote(reply, warning), changes };
}
