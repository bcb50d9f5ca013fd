import type { Message } from "../../core/messages/message.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { sheetText } from "./messages/sheet.ts";

const MOST_NAMED = 12;

/** The first few, and how many more there are. */
export function someOf(
  items: readonly string[],
  voice: Voice,
  most = MOST_NAMED,
  between: Message = sheetText.gap,
): string {
  const more = items.length > most ? voice.say(sheetText.more, { count: items.length - most }) : "";
  return items.slice(0, most).join(voice.say(between)) + more;
}
