import type { CardEntry, Reading, Unread } from "../../cards/string/entry.ts";
import { fold } from "../../text/fold.ts";
import { text } from "./messages.ts";

const TRAIT = /^1?d(4|6|8|10|12)( ?[-+] ?\d{1,2})?$/;

/** A sheet gives a trait as a die, so `Fighting d8` is stored as 8 and is not rolled. */
export function traitsAsDice(reading: Reading): Reading {
  const unread: Unread[] = [];
  const entries = reading.entries.flatMap((entry): CardEntry | [] => {
    if (entry.kind !== "roll") return entry;
    const [, sides, modifier] = TRAIT.exec(fold(entry.notation)) ?? [];
    if (sides === undefined) return entry;
    if (modifier === undefined) return { kind: "set", name: entry.name, value: Number(sides) };
    unread.push({ text: `${entry.name.name} ${entry.notation}`, cause: { kind: "game", why: text.dieAlone } });
    return [];
  });
  return { ...reading, entries, unread: [...reading.unread, ...unread] };
}
