import type { Voice } from "../../core/messages/voice.ts";
import type { LogEvent } from "../../core/store/log-events.ts";
import { huesOf, isOutOfCharacter } from "../../features/log/coloured-page.ts";
import type { Look } from "../../features/log/display.ts";
import type { LogPart } from "../../features/log/reading.ts";
import type { LogHeading } from "../../features/log/records.ts";
import { type StoryEntry, storyOf } from "../../features/log/story.ts";
import { fold } from "../../text/fold.ts";

export const FILTERS = ["commands", "rolls", "asides", "spectators"] as const;

export type Filter = (typeof FILTERS)[number];

export type Looks = Readonly<Record<string, Look>>;

export interface Line extends StoryEntry {
  /** Its place in the whole log, from 0. */
  readonly number: number;
}

export interface Speaker {
  readonly owner: string;
  readonly key: string;
  /** The last name that they had in the log. */
  readonly ownName: string;
  readonly name: string;
  readonly hue: number;
  readonly entries: number;
}

export function speakersOf({ events, keys }: LogPart, looks: Looks): Speaker[] {
  const seen = new Map<string, { name: string; entries: number }>();
  for (const { owner, name } of events) seen.set(owner, { name, entries: (seen.get(owner)?.entries ?? 0) + 1 });
  return [...huesOf(events)].map(([owner, hue]) => {
    const key = keys[owner] ?? owner;
    const { name = "", entries = 0 } = seen.get(owner) ?? {};
    return { owner, key, ownName: name, name: looks[key]?.name ?? name, hue: looks[key]?.hue ?? hue, entries };
  });
}

/** The story, with each renamed speaker under their one new name. */
export function* linesOf({ events, keys }: LogPart, log: LogHeading, looks: Looks, voice: Voice): Generator<Line> {
  const renamed = (event: LogEvent): LogEvent => {
    const name = looks[keys[event.owner] ?? ""]?.name;
    return name === undefined ? event : { ...event, name };
  };
  let number = 0;
  for (const entry of storyOf(events.map(renamed), log, voice)) yield { ...entry, number: number++ };
}

/** What the filters leave of a line. A command and its reply are hidden apart, as a finished story keeps only the dice. */
function filtered(line: Line, hidden: ReadonlySet<Filter>): Line | undefined {
  if (line.spectator && hidden.has("spectators")) return undefined;
  if (line.kind === "chat") return hidden.has("asides") && isOutOfCharacter(line.text) ? undefined : line;
  if (line.kind !== "command" || !(hidden.has("commands") || hidden.has("rolls"))) return line;
  const [text, reply] = [hidden.has("commands") ? "" : line.text, hidden.has("rolls") ? "" : line.reply];
  return text === "" && reply === "" ? undefined : { ...line, text, reply };
}

export function* shownLines(lines: readonly Line[], hidden: ReadonlySet<Filter>): Generator<Line> {
  for (const line of lines) {
    const left = filtered(line, hidden);
    if (left !== undefined) yield left;
  }
}

/** Every word must be there, in any case, width or script. It yields for each line, so that the search can be sliced. */
export function* matches(lines: readonly Line[], sought: string): Generator<Line | undefined> {
  const words = fold(sought).split(/\s+/);
  for (const line of lines) {
    const text = fold(`${line.label}\n${line.text}\n${line.reply}`);
    yield words.every((word) => text.includes(word)) ? line : undefined;
  }
}
