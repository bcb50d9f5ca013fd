import { clip } from "../../text/clip.ts";
import type { Voice } from "../messages/voice.ts";
import { unreadText } from "./messages.ts";
import { straysInName, straysInReason } from "./stray.ts";

export const LONGEST_REASON = 200;
const LONGEST_QUOTED = 40;

const DIRECTION_MARKS = /[\p{Bidi_Control}\u200b\u2060\ufeff]/gu;
const BREAKS = /[\s\p{Cc}]+/gu;

/** Text with a line break or a direction mark in it could pass for a result of the bot's. */
export function oneLine(text: string): string {
  return text.replace(DIRECTION_MARKS, "").replace(BREAKS, " ").trim();
}

function quoted(parts: Iterable<string>): string {
  return clip([...parts].join(" "), LONGEST_QUOTED);
}

/**
 * The guard on what a command did not understand. The command hands such text over and uses what comes back,
 * and the request path adds the warnings to its first reply.
 */
export class Unread {
  readonly #inReasons = new Set<string>();
  readonly #inNames = new Set<string>();
  readonly #ignored = new Set<string>();
  #cut = false;

  /** The reason as it may be shown: one line, within the limit. */
  reason(typed: string): string {
    if (typed === "") return "";
    const whole = oneLine(typed);
    const shown = clip(whole, LONGEST_REASON);
    this.#cut ||= shown !== whole;
    // What is cut off has its own warning, so searching it would only cost time.
    for (const part of straysInReason(shown)) this.#inReasons.add(part);
    return shown;
  }

  /** A part of a reason that only the command knows to look like an argument. */
  inReason(part: string): void {
    this.#inReasons.add(part);
  }

  /** A free name cut from typed text, as one line. Its length is the command's to limit. */
  name(typed: string): string {
    const name = oneLine(typed);
    for (const part of straysInName(name.slice(0, LONGEST_REASON))) this.#inNames.add(part);
    return name;
  }

  /** Text that the command has no use for and does not show. Any at all is warned of. */
  ignore(typed: string): void {
    const text = oneLine(typed);
    if (/[\p{L}\d]/u.test(text)) this.#ignored.add(text);
  }

  warnings(voice: Voice): string[] {
    if (this.#inReasons.size + this.#inNames.size + this.#ignored.size === 0 && !this.#cut) return [];
    const found = [
      [unreadText.inReason, this.#inReasons],
      [unreadText.inName, this.#inNames],
      [unreadText.ignored, this.#ignored],
    ] as const;
    return [
      ...found.flatMap(([warning, parts]) => (parts.size === 0 ? [] : voice.say(warning, { part: quoted(parts) }))),
      ...(this.#cut ? [voice.say(unreadText.cut, { most: LONGEST_REASON })] : []),
    ];
  }
}
