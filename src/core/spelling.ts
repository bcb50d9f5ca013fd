import type { Listing } from "./context.ts";
import { type Voice, voiceOf } from "./messages/voice.ts";

/** Words that start with this are heard with no prefix. */
export const NEEDS_NO_PREFIX = "骰子";

export function spellWord(word: string): string {
  return word.startsWith(NEEDS_NO_PREFIX) ? word : `.${word}`;
}

/** A command's first word as it is typed; in English, its first Latin one. */
export function spellCommand({ words }: Listing, voice: Voice): string {
  const latin = voice.source === "en" ? words.find((word) => /^[a-z]+$/.test(word)) : undefined;
  return spellWord(latin ?? words[0] ?? "");
}

/** A suggestion is spelled in the language that the name was typed in, whatever the channel's is. */
export function languageOf(typed: string): Voice {
  return voiceOf(/^[a-z]/i.test(typed) ? "en" : "zh-CN");
}
