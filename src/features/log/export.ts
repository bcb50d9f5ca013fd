import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { refusal } from "../../core/refusal.ts";
import { fold } from "../../text/fold.ts";
import { textForm, zoneName } from "./entry-forms.ts";
import { type Format, logFile } from "./files.ts";
import { type Found, findLog, hasLog } from "./find.ts";
import { logText } from "./messages.ts";
import { entriesIn, pagesIn } from "./room.ts";
import { readEvents, storyOf } from "./story.ts";

export interface Export {
  readonly name: string;
  readonly format: Format;
  readonly page: number | undefined;
  /** All that was typed, in case its ending is part of a log's name. */
  readonly whole?: string;
}

const FORMATS: ReadonlyMap<string, Format> = new Map([
  ...(["txt", "csv", "json", "html"] as const).map((format) => [format, format] as const),
  ["text", "txt"],
  ["文本", "txt"],
  ["表格", "csv"],
  ["htm", "html"],
  ["网页", "html"],
  ["染色", "html"],
]);

/** A page is marked (`p2`, `第2页`), since a log may well be called `Session 2`. */
const PAGE = /(?:^| )p(?:age ?)?(\d{1,6})$|第 ?(\d{1,6}) ?页$/;
/** A Latin word needs no space after a Chinese name, and may be written as a file's ending. */
const FORMAT = /(?:^|[ .]|(?<=\p{Script=Han}))(te?xt|csv|json|html?)$|(?:^| )(文本|表格|网页|染色)$/u;

export function parseExport(typed: string): Export {
  const whole = typed.replace(/\s+/g, " ");
  const page = PAGE.exec(fold(whole));
  const rest = whole.slice(0, page?.index).trim();
  const format = FORMAT.exec(fold(rest));
  return {
    name: rest.slice(0, format?.index).trim(),
    format: FORMATS.get(format?.[1] ?? format?.[2] ?? "") ?? "txt",
    page: page === null ? undefined : Number(page[1] ?? page[2]),
    whole,
  };
}

function asPage(found: Found, page: number, format: Format, context: Context): Outcome {
  const { voice } = context;
  const { log } = found;
  const pages = pagesIn(log);
  if (page < 1 || page > pages) throw refusal(logText.noSuchPage, { name: log.name, pages });
  const story = [...storyOf(readEvents(found, context, page), log, voice)];
  const text = story.map((entry) => textForm(entry, log.clockOffset)).join("");
  const lines = [
    ...(format === "txt" || context.can.files ? [] : [voice.say(logText.noFiles)]),
    voice.say(logText.pageHeading, { name: log.name, page, pages, zone: zoneName(log.clockOffset) }),
    text.trimEnd() || voice.say(logText.emptyPage),
    ...(page < pages ? [voice.say(logText.nextPage, { name: log.name, page: page + 1 })] : []),
  ];
  return { reply: { text: lines.join("\n"), verbatim: true } };
}

function refuseStrayEnding(typed: string, context: Context): void {
  const space = typed.lastIndexOf(" ");
  const [name, ending] = [typed.slice(0, Math.max(0, space)), fold(typed.slice(space + 1))];
  if (hasLog(context, typed) || !hasLog(context, name)) return;
  throw /^\d+$/.test(ending)
    ? refusal(logText.pageHint, { name, page: Number(ending) })
    : refusal(logText.badFormat, { name });
}

export function exportLog(typed: Export, context: Context): Outcome {
  const { whole = "" } = typed;
  const isAllName = hasLog(context, whole) && !hasLog(context, typed.name);
  const { name, format, page }: Export = isAllName ? { name: whole, format: "txt", page: undefined } : typed;
  refuseStrayEnding(name, context);
  const found = findLog(context, name);
  const { log } = found;
  const entries = entriesIn(log);
  if (entries === 0) throw refusal(logText.empty, { name: log.name });
  if (page !== undefined || !context.can.files) return asPage(found, page ?? 1, format, context);
  const file = logFile(readEvents(found, context), log, format, context);
  return { reply: { text: context.voice.say(logText.exported, { name: log.name, entries }), file } };
}
