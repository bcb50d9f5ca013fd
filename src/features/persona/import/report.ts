import type { Voice } from "../../../core/messages/voice.ts";
import { importText } from "../messages.ts";
import type { ReadPersona, Skipped } from "./read.ts";

export function importSummary({ persona: { name, texts } }: ReadPersona, voice: Voice): string {
  if (texts.size === 0 && name === undefined) return voice.say(importText.nothing);
  return voice.say(importText.done, { count: texts.size, name: name ?? "", named: name !== undefined });
}

/** A line for each reason, with its keys. The rarer reasons come first, since those are the ones that can be mended. */
export function skippedLines(skipped: readonly Skipped[], voice: Voice): string[] {
  const byReason = new Map<string, string[]>();
  for (const { key, why } of skipped) {
    const reason = why(voice);
    const keys = byReason.get(reason) ?? [];
    keys.push(key);
    byReason.set(reason, keys);
  }
  return [...byReason]
    .sort(([, some], [, others]) => some.length - others.length)
    .map(([why, keys]) => voice.say(importText.skippedKeys, { keys, why }));
}
