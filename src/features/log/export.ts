import type { Outcome } from "../../core/command.ts";
import type { Context, Origin, Reads } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { fold } from "../../text/fold.ts";
import { csvRow, withByteOrderMark, zoneName } from "./entry-forms.ts";
import { findLog, logSlot } from "./find.ts";
import { logText } from "./messages.ts";
import { type Log, logs, recorders } from "./records.ts";

export interface Export {
  readonly name: string;
  readonly csv: boolean;
  readonly page: number | undefined;
}

/** A page is marked (`p2`, `第2页`), since a log may well be called `Session 2`. */
const ENDING = /(?:^|\s+)(?:(csv)|te?xt|(?:p|page\s*)(\d{1,6}))$|\s*第\s*(\d{1,6})\s*页$/;

export function parseExport(text: string): Export {
  const [ending = "", csv, page, chinesePage] = ENDING.exec(fold(text)) ?? [];
  const digits = page ?? chinesePage;
  return {
    name: text.slice(0, text.length - ending.length),
    csv: csv !== undefined,
    page: digits ? Number(digits) : undefined,
  };
}

function pageOf({ page }: Export, { can }: Origin): number | undefined {
  return page ?? (can.files ? undefined : 1);
}

export function exportReads(asked: Export, origin: Origin): Reads {
  const { key } = asked.name === "" ? recorders.at(origin.channel) : logSlot(origin.channel, asked.name);
  const page = pageOf(asked, origin);
  return {
    ranges: [logs.under(origin.channel)],
    transcript: { log: key, form: asked.csv && page === undefined ? "csv" : "line", page },
  };
}

function csvHeading(zone: string, voice: Voice): string {
  const { number, time, name, command, text } = logText.columns;
  return csvRow([voice.say(number), voice.say(time, { zone }), voice.say(name), voice.say(command), voice.say(text)]);
}

function asFile(log: Log, csv: boolean, { voice, transcript }: Context): Outcome {
  const zone = zoneName(log.clockOffset);
  const heading = csv ? csvHeading(zone, voice) : `${voice.say(logText.fileHeading, { name: log.name, zone })}\n\n`;
  const file = {
    name: `${log.name.replace(/[^\p{L}\p{N}_-]+/gu, "_")}.${csv ? "csv" : "txt"}`,
    mediaType: `${csv ? "text/csv" : "text/plain"}; charset=utf-8`,
    content: withByteOrderMark(heading + transcript),
  };
  return { reply: { text: voice.say(logText.exported, { name: log.name, entries: log.entries }), file } };
}

function asPage(log: Log, page: number, csv: boolean, { voice, transcript }: Context): Outcome {
  if (page < 1 || page > log.page) throw refusal(logText.noSuchPage, { name: log.name, pages: log.page });
  const lines = [
    ...(csv ? [voice.say(logText.noFiles)] : []),
    voice.say(logText.pageHeading, { name: log.name, page, pages: log.page, zone: zoneName(log.clockOffset) }),
    transcript.trimEnd(),
    ...(page < log.page ? [voice.say(logText.nextPage, { name: log.name, page: page + 1 })] : []),
  ];
  return { reply: lines.join("\n") };
}

export function exportLog(asked: Export, context: Context): Outcome {
  const has = (name: string): boolean => context.records.get(logSlot(context.channel, name)) !== undefined;
  const [, name = "", number] = /^(.+)\s(\d+)$/.exec(asked.name) ?? [];
  if (!has(asked.name) && has(name)) throw refusal(logText.pageHint, { name, page: Number(number) });
  const { log } = findLog(context, asked.name);
  if (log.entries === 0) throw refusal(logText.empty, { name: log.name });
  const page = pageOf(asked, context);
  return page === undefined ? asFile(log, asked.csv, context) : asPage(log, page, asked.csv, context);
}
