import { message, messages } from "./message.ts";
import type { Voice } from "./voice.ts";

export const punctuationText = messages("punctuation", {
  labelled: message<{ name: string; text: string }>({ en: "{name}: {text}", "zh-CN": "{name}：{text}" }),
  noted: message<{ text: string; notes: string }>({ en: "{text} ({notes})", "zh-CN": "{text}（{notes}）" }),
  betweenNotes: message({ en: "; ", "zh-CN": "；" }),
});

/** `name: text`. An empty part leaves no mark behind. */
export function labelled(voice: Voice, name: string, text: string): string {
  return name === "" || text === "" ? name + text : voice.say(punctuationText.labelled, { name, text });
}

/** `text (note; note)`, or the text alone if there are no notes. */
export function noted(voice: Voice, text: string, notes: readonly string[]): string {
  if (notes.length === 0) return text;
  const joined = notes.join(voice.say(punctuationText.betweenNotes));
  return voice.say(punctuationText.noted, { text, notes: joined }).trimStart();
}
