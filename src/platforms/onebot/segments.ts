import * as v from "valibot";
import type { Locale } from "../../core/messages/locale.ts";
import { voiceOf } from "../../core/messages/voice.ts";
import type { Reply } from "../../core/reply.ts";
import { lenient } from "../../core/shape.ts";
import { byteLength } from "../../text/bytes.ts";
import { localeOf } from "../audience.ts";
import { merge, type Room, split } from "../fit.ts";
import { platformText } from "../messages.ts";
import { cutAtPings } from "../person.ts";

export const SegmentSchema = v.object({ type: v.string(), data: lenient(v.record(v.string(), v.unknown())) });

export type Segment = v.InferOutput<typeof SegmentSchema>;

/** OneBot sets no limit and QQ publishes none. This is the most that other bots are known to send. */
const MOST_BYTES = 2800;
const MOST_MESSAGES = 8;

const CQ_CODE = /\[CQ:([^[\]]*)\]/;
const CQ_ESCAPES: Readonly<Record<string, string>> = { "&amp;": "&", "&#91;": "[", "&#93;": "]", "&#44;": "," };

function unescaped(text: string): string {
  return text.replace(/&(?:amp|#91|#93|#44);/g, (entity) => CQ_ESCAPES[entity] ?? entity);
}

function textSegment(text: string): Segment {
  return { type: "text", data: { text } };
}

function codeSegment(code: string): Segment {
  const [type = "", ...parameters] = code.split(",");
  const pairs = parameters.map((parameter) => parameter.split(/=(.*)/s));
  return { type, data: Object.fromEntries(pairs.map(([name, value = ""]) => [name, unescaped(value)])) };
}

/** A message in either of OneBot's formats: segments, or a string with CQ codes. */
export function segmentsOf(message: string | readonly Segment[]): readonly Segment[] {
  if (typeof message !== "string") return message;
  return message.split(CQ_CODE).map((part, at) => (at % 2 === 0 ? textSegment(unescaped(part)) : codeSegment(part)));
}

/** The replies as few messages. Each is segments, never a string, in which echoed text could become a CQ code. */
export function render(replies: readonly Reply[], locale: Locale, isGroup: boolean): Segment[][] {
  const cut = voiceOf(localeOf(replies, locale)).say(platformText.cut);
  const room: Room = { limit: MOST_BYTES, messages: MOST_MESSAGES, size: byteLength, cut };
  const merged = merge(replies, room);
  return split(merged.text, room).map((part) => {
    const pieces = isGroup ? cutAtPings(part, merged, "onebot") : [part];
    return pieces
      .filter((piece) => piece !== "" || pieces.length === 1)
      .map((piece) => (typeof piece === "string" ? textSegment(piece) : { type: "at", data: { qq: piece.id } }));
  });
}

/** Several messages as one, for an answer that can hold no more. */
export function joined(messages: readonly Segment[][]): Segment[] {
  return messages.flatMap((segments, at) => (at === 0 ? segments : [textSegment("\n"), ...segments]));
}
