import { fold } from "../../text/fold.ts";
import type { Catalogue } from "../catalogue.ts";
import { NEEDS_NO_PREFIX } from "../spelling.ts";
import { isExplained, match } from "./match.ts";
import type { Message } from "./message.ts";

/** `chat` is no command. `heavy` can take over 5 ms of CPU. */
export type Weight = "chat" | "light" | "heavy";

/** A longer command is a card string or the like, and is not even parsed where time is short. */
const LONGEST_LIGHT = 300;

const LINE_BREAK = /[\r\n\u2028\u2029]/;
const FIRST_VISIBLE = /[^\s\u200b-\u200f\u2060].?/;

/** Only a message of several lines can hold several commands. */
export function hasSeveralLines({ text }: Message): boolean {
  return LINE_BREAK.test(text);
}

/** A pasted export has a heading, so the second line counts too. */
function looksLikeCommand({ text, addressed }: Message): boolean {
  const starts = text.split(LINE_BREAK, 20).flatMap((line) => FIRST_VISIBLE.exec(line)?.[0] ?? []);
  const opens = (start: string): boolean => /^[./!]/.test(start) || start === NEEDS_NO_PREFIX;
  return addressed === true || starts.slice(0, 2).some((start) => opens(fold(start)));
}

export function weigh(message: Message, catalogue: Catalogue): Weight {
  if (message.text.length > LONGEST_LIGHT || hasSeveralLines(message))
    return looksLikeCommand(message) ? "heavy" : "chat";
  const candidates = match(message, catalogue);
  if (candidates.length === 0) return "chat";
  return message.files?.length || candidates.some(({ call }) => !isExplained(call) && call.heavy) ? "heavy" : "light";
}
