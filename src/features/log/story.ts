import type { Context } from "../../core/context.ts";
import { MINUTE_MS } from "../../core/durations.ts";
import type { Phrase, Voice } from "../../core/messages/voice.ts";
import { Refusal } from "../../core/refusal.ts";
import { type LogEvent, NO_TRANSCRIPT, type RenderedEntry, type Transcript } from "../../core/store/log-events.ts";
import { nameKey } from "../../text/fold.ts";
import type { Found } from "./find.ts";
import type { Log, LogHeading } from "./records.ts";
import type { EventData } from "./results.ts";
import { entriesIn, renderedPages } from "./room.ts";
import { storyText } from "./story-messages.ts";

/** An event as every export shows it. */
export interface StoryEntry extends Omit<LogEvent, "data"> {
  /** The name, with what tells its speaker from another of that name, and a spectator's mark. */
  readonly label: string;
  readonly spectator: boolean;
}

const CELL = /"((?:[^"]|"")*)"/g;
const ID_TAIL = 4;

export function dataOf({ data }: LogEvent): EventData {
  return data === "" ? {} : JSON.parse(data);
}

/** The CSV row has each field whole, and the line shows whether a leading apostrophe was typed or added. */
function eventOf({ owner, line, csv }: RenderedEntry, { clockOffset }: Log): LogEvent {
  const [, time = "", name = "", command = "", text = ""] = Array.from(csv.matchAll(CELL), ([, quoted = ""]) => {
    const cell = quoted.replaceAll('""', '"');
    const wasAdded = /^'(?:\s*[=+\-@＝＋－＠]|[\t\r])/.test(cell) && !line.includes(cell.split(/[\r\n]/)[0] ?? "");
    return wasAdded ? cell.slice(1) : cell;
  });
  const at = Date.parse(`${time.replace(" ", "T")}Z`) - clockOffset * MINUTE_MS;
  return command === ""
    ? { at, owner, kind: "note", name, text, reply: "", data: "" }
    : { at, owner, kind: "command", name, text: command, reply: text, data: "" };
}

/** A line of chat takes one more round trip than a roll, so events are put back in the order of their arrival. */
export function eventsOf({ rendered, events }: Transcript, log: Log): LogEvent[] {
  return [...rendered.map((entry) => eventOf(entry, log)), ...[...events].sort((a, b) => a.at - b.at)];
}

/** Sets aside the rows of the whole log before they are read, or says why the sender cannot have them. */
export function reserveReading(log: Log, { budget, transcript }: Context): Phrase | undefined {
  return transcript === NO_TRANSCRIPT ? budget.reserve("reading", entriesIn(log)) : undefined;
}

/** The events of a log, or of one page of it. It costs a round trip, so call it after any refusal. */
export function readEvents({ slot, log }: Found, context: Context, page?: number): LogEvent[] {
  const tooLarge = page === undefined ? reserveReading(log, context) : undefined;
  if (tooLarge !== undefined) throw new Refusal(tooLarge);
  const eventPage = page === undefined ? undefined : page - renderedPages(log);
  context.records.need({ transcript: { log: slot.key, renderedPage: page, page: eventPage } });
  return eventsOf(context.transcript, log);
}

/** Gives a speaker's name, followed by the end of their id if another speaker has that name too. */
export function labeller(speakers: Iterable<{ owner: string; name: string }>): (owner: string, name: string) => string {
  const byName = new Map<string, Set<string>>();
  for (const { owner, name } of speakers) byName.set(name, (byName.get(name) ?? new Set<string>()).add(owner));
  const byKey = new Map<string, Set<string>>();
  for (const [name, owners] of byName)
    byKey.set(nameKey(name), new Set([...(byKey.get(nameKey(name)) ?? []), ...owners]));
  const labels = new Map<string, Map<string, string>>();
  for (const name of byName.keys()) {
    const owners = [...(byKey.get(nameKey(name)) ?? [])];
    if (owners.length < 2) continue;
    const tails = owners.map((owner) => owner.slice(owner.indexOf(":") + 1).slice(-ID_TAIL));
    const areDistinct = new Set(tails).size === owners.length;
    labels.set(name, new Map(owners.map((owner, at) => [owner, `${name}#${areDistinct ? tails[at] : owner}`])));
  }
  return (owner: string, name: string): string => labels.get(name)?.get(owner) ?? name;
}

function noticeText({ text }: LogEvent, name: string, voice: Voice): string {
  return voice.say(text === "paused" ? storyText.paused : storyText.resumed, { name });
}

/** A change of name is found here rather than stored, so it costs no row, whether `.nn` or the platform made it. */
export function* storyOf(events: readonly LogEvent[], log: LogHeading, voice: Voice): Generator<StoryEntry> {
  const labelOf = labeller(events);
  const lastNames = new Map<string, string>();
  for (const event of events) {
    const { at, owner, kind, name, reply } = event;
    const spectator = dataOf(event).spectator === true;
    const plain = labelOf(owner, name);
    const label = spectator ? voice.say(storyText.spectator, { name: plain }) : plain;
    const speaker = { at, owner, name, label, spectator };
    const old = lastNames.get(owner) ?? name;
    lastNames.set(owner, name);
    if (old !== name && log.story) {
      const text = voice.say(storyText.renamed, { old: labelOf(owner, old), name: plain });
      yield { ...speaker, kind: "notice", text, reply: "" };
    }
    const isRecalled = kind === "command" && event.text === "";
    const text = kind === "notice" ? noticeText(event, plain, voice) : event.text;
    yield { ...speaker, kind, text: isRecalled ? voice.say(storyText.recalled) : text, reply };
  }
}
