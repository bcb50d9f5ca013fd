import type { Cause, Unread } from "../../cards/string/entry.ts";
import { explainDiceError } from "../../core/messages/dice.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { clip } from "../../text/clip.ts";
import { stText } from "./messages/st.ts";
import { someOf } from "./some-of.ts";

const MOST_EXPLAINED = 5;
const MOST_PASSED = 12;
/** Prose is known by its first words. */
const LONGEST_PASSED = 32;

function explain(text: string, cause: Cause, voice: Voice): string {
  switch (cause.kind) {
    case "notation":
      return voice.say(stText.notation, { part: text, why: explainDiceError(cause.error, voice) });
    case "game":
      return voice.say(cause.why, { part: text });
    case "range":
      return voice.say(stText.range, { part: text, min: cause.min, max: cause.max });
    case "unset":
      return voice.say(stText.noValue, { name: cause.name });
    case "ambiguous": {
      const asOne = voice.say(stText.ambiguous, { part: text, whole: cause.whole });
      return cause.apart ? `${asOne}\n${voice.say(stText.ambiguousApart, { apart: cause.apart })}` : asOne;
    }
    case "longNote":
    case "columns":
    case "laterRows":
      return voice.say(stText[cause.kind], { part: clip(text, LONGEST_PASSED) });
    case "unreadable":
    case "empty":
    case "passed":
      return text;
    default:
      return voice.say(stText[cause.kind], { part: text });
  }
}

/** The parts that were left out on purpose. If they are too many to list, the short ones are the likelier to be missed. */
function listed(unread: readonly Unread[], kind: "empty" | "passed", voice: Voice): string[] {
  const all = unread.flatMap(({ text, cause }) => (cause.kind === kind ? text : []));
  if (all.length === 0) return [];
  const ordered = all.length > MOST_PASSED ? all.toSorted((a, b) => a.length - b.length) : all;
  const clipped = ordered.map((text) => clip(text, LONGEST_PASSED));
  const parts = someOf(clipped, voice, MOST_PASSED, stText.between);
  return [voice.say(kind === "empty" ? stText.leftEmpty : stText.passedOver, { parts })];
}

/** The names that had no value, and what a stat block holds that is not for the card. */
export function listLeftOut(unread: readonly Unread[], voice: Voice): string[] {
  return [...listed(unread, "empty", voice), ...listed(unread, "passed", voice)];
}

/** Every part that could not be read. The first few that have a particular cause are explained. */
export function explainUnread(unread: readonly Unread[], voice: Voice): string[] {
  const faults = unread.filter(({ cause }) => cause.kind !== "empty" && cause.kind !== "passed");
  const explained = faults
    .filter(({ cause }) => cause.kind !== "unreadable")
    .filter(({ cause }, index) => index < MOST_EXPLAINED || cause.kind === "gaveUp");
  const rest = faults.filter((part) => !explained.includes(part)).map(({ text }) => text);
  return [
    ...(rest.length === 0 ? [] : [voice.say(stText.unreadable, { parts: rest.join(voice.say(stText.between)) })]),
    ...explained.map(({ text, cause }) => explain(text, cause, voice)),
  ];
}
