import { fold } from "../../text/fold.ts";
import type { Catalogue } from "../catalogue.ts";
import { markMention, replaceMarks } from "../mention.ts";
import type { Person } from "../reply.ts";
import { match } from "./match.ts";
import type { Message } from "./message.ts";

export const MOST_COMMANDS = 10;

const LINE_BREAK = /\r\n|[\r\n\u2028\u2029]/;

type Opening = "command" | "tentative" | undefined;

function openingOf(line: string, message: Message, catalogue: Catalogue): Opening {
  const worded = match({ ...message, text: line }, catalogue).filter(({ input }) => input.word !== "");
  if (worded.length === 0) return undefined;
  return worded.some(({ input }) => !input.tentative) ? "command" : "tentative";
}

/**
 * SealDice exports a card as a heading, `.st clr`, `.st …` and `.nn …`. Commands under any other first line
 * are chat: someone who explains `.st clr` to a friend must not lose their own card.
 */
function isPastedExport(lines: readonly string[]): boolean {
  const filled = lines.filter((line) => line.trim() !== "").slice(0, 4);
  const [heading = "", clear = "", values = "", name = ""] = filled.map((line) => fold(line.slice(0, 60)).trim());
  return (
    /^\.st ?clr$/.test(clear) && values.startsWith(".st") && (name.startsWith(".nn") || /导出|export/.test(heading))
  );
}

/** Lines that open no command stay with the one above, as those of a stat block do. It stops one past the limit. */
function commandTexts([first = "", ...lines]: readonly string[], message: Message, catalogue: Catalogue): string[] {
  const unaddressed = { ...message, addressed: false };
  const openingAt = (at: number): Opening => openingOf(lines[at] ?? "", unaddressed, catalogue);
  const texts = [first];
  for (const [at, line] of lines.entries()) {
    if (texts.length > MOST_COMMANDS) break;
    const opening = openingAt(at);
    // A wrapped `/round` looks like `.r`, and must not take the rest of a block away with it.
    const standsAlone = opening === "tentative" && (!lines[at + 1]?.trim() || openingAt(at + 1) !== undefined);
    texts.push(opening === "command" || standsAlone ? line : `${texts.pop()}\n${line}`);
  }
  return texts;
}

/** Each has only its own mentions, and an event id of its own so that it takes its own receipt. */
function messageOf(whole: Message, typed: string, at: number): Message {
  const mentions: Person[] = [];
  const text = replaceMarks(typed, whole.mentions, (person) => markMention(mentions, person));
  const eventId = at === 0 || whole.eventId === undefined ? whole.eventId : `${whole.eventId}#${at}`;
  return { ...whole, text, parts: undefined, mentions, eventId };
}

/** A message for each command that the message holds on a line of its own. Anything else comes back whole. */
export function splitCommands(message: Message, catalogue: Catalogue): Message[] {
  if (message.slash !== undefined || !LINE_BREAK.test(message.text)) return [message];
  const lines = message.text.trim().split(LINE_BREAK);
  const hasHeading = openingOf(lines[0] ?? "", message, catalogue) === undefined;
  if (hasHeading && !isPastedExport(lines)) return [message];
  const texts = commandTexts(hasHeading ? lines.slice(1).join("\n").trim().split("\n") : lines, message, catalogue);
  return texts.length === 1 ? [message] : texts.map((text, at) => messageOf(message, text, at));
}
