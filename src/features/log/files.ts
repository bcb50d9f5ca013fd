import type { Context } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { keepers } from "../../core/records/channel.ts";
import type { Attachment } from "../../core/reply.ts";
import type { LogEvent } from "../../core/store/log-events.ts";
import { colouredPage, huesOf } from "./coloured-page.ts";
import { BYTE_ORDER_MARK, csvForm, csvRow, textForm, zoneName } from "./entry-forms.ts";
import { logText } from "./messages.ts";
import { painterForm } from "./painter.ts";
import type { LogHeading } from "./records.ts";
import { type StoryEntry, storyOf } from "./story.ts";

const MEDIA_TYPES = { txt: "text/plain", csv: "text/csv", json: "application/json", html: "text/html" } as const;

export type Format = keyof typeof MEDIA_TYPES;

const PIECES_PER_PART = 1000;

function* textFile(story: Iterable<StoryEntry>, { name, clockOffset }: LogHeading, voice: Voice): Generator<string> {
  yield `${BYTE_ORDER_MARK}${voice.say(logText.fileHeading, { name, zone: zoneName(clockOffset) })}\n\n`;
  for (const entry of story) yield textForm(entry, clockOffset);
}

function* csvFile(story: Iterable<StoryEntry>, { clockOffset }: LogHeading, voice: Voice): Generator<string> {
  const { number, time, name, command, text } = logText.columns;
  const zone = zoneName(clockOffset);
  yield BYTE_ORDER_MARK;
  yield csvRow([voice.say(number), voice.say(time, { zone }), voice.say(name), voice.say(command), voice.say(text)]);
  let count = 0;
  for (const entry of story) yield csvForm(entry, ++count, clockOffset);
}

/** Joined as they come, since a hundred thousand small strings take several times the memory of their text. */
function joined(pieces: Iterable<string>): string {
  const parts: string[] = [];
  const waiting: string[] = [];
  for (const piece of pieces) {
    if (waiting.push(piece) === PIECES_PER_PART) parts.push(waiting.splice(0).join(""));
  }
  return [...parts, ...waiting].join("");
}

/** Whom an export marks as the keeper, and the colour of each speaker. */
export interface Cast {
  readonly keeper: string | undefined;
  readonly hues: ReadonlyMap<string, number>;
}

/** An export whose text is made as it is read. */
export interface FileInPieces extends Omit<Attachment, "content"> {
  readonly pieces: Iterable<string>;
}

export function fileInPieces(
  story: Iterable<StoryEntry>,
  log: LogHeading,
  format: Format,
  { keeper, hues }: Cast,
  voice: Voice,
): FileInPieces {
  const forms: Readonly<Record<Format, () => Iterable<string>>> = {
    txt: (): Iterable<string> => textFile(story, log, voice),
    csv: (): Iterable<string> => csvFile(story, log, voice),
    json: (): Iterable<string> => painterForm(story, keeper, voice),
    html: (): Iterable<string> => colouredPage(story, hues, log, voice),
  };
  return {
    name: `${log.name.replace(/[^\p{L}\p{N}_-]+/gu, "_")}.${format}`,
    mediaType: `${MEDIA_TYPES[format]}; charset=utf-8`,
    pieces: forms[format](),
  };
}

export function logFile(events: readonly LogEvent[], log: LogHeading, format: Format, context: Context): Attachment {
  const { voice, records, channel } = context;
  const cast = { keeper: records.get(keepers.at(channel))?.id, hues: huesOf(events) };
  const { pieces, ...file } = fileInPieces(storyOf(events, log, voice), log, format, cast, voice);
  return { ...file, content: joined(pieces) };
}
