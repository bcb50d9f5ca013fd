import { blankCard, type Card } from "../../../cards/card.ts";
import type { CardRules } from "../../../cards/card-rules.ts";
import { LONGEST_NAME, type Reading } from "../../../cards/string/entry.ts";
import { Source, tidy } from "../../../cards/string/source.ts";
import type { Catalogue } from "../../../core/catalogue.ts";
import type { Context } from "../../../core/context.ts";
import type { Message } from "../../../core/messages/message.ts";
import { type ParamsOf, phrase, type Voice } from "../../../core/messages/voice.ts";
import { Refusal, refusal } from "../../../core/refusal.ts";
import { requireRoom } from "../../../core/save-card.ts";
import { clip } from "../../../text/clip.ts";
import { applyEntries, type Rolling } from "../apply-entries.ts";
import { remarksOn } from "../st-report.ts";
import { importText as text } from "./messages.ts";

/** A character that has been read, and not yet stored. */
export interface Imported {
  readonly card: Card;
  /** The program whose file it was, if it was JSON. */
  readonly source?: string;
  /** What was passed over, and how the rest was taken. */
  readonly lines: readonly string[];
  /** What may differ from the source. */
  readonly warnings: readonly string[];
}

/** A character of which no card could be made. */
export interface Failed {
  readonly name: string;
  readonly why: string;
}

export type Found = Imported | Failed;

/** What files are read with. */
export interface Reader {
  readonly catalogue: Catalogue;
  readonly voice: Voice;
  readonly rolling: Rolling;
  /** The game of text and cells that do not name theirs. Without it, it is the game that knows most of their words. */
  readonly game?: CardRules | undefined;
}

const LONGEST_FILE_NAME = 60;

/** In chat, text and cells are taken for the channel's game. */
export function readerFor({ catalogue, voice, dice, settings }: Context): Reader {
  return { catalogue, voice, rolling: { dice, defaultSides: settings.die }, game: settings.system.card };
}

export function refuseFile<Params>(name: string, why: Message<Params>, ...params: ParamsOf<Params>): Refusal {
  return refusal(text.refused, { name: clip(tidy(name), LONGEST_FILE_NAME), why: phrase(why, ...params) });
}

/** A name from a file, as a card can bear it. A number alone would be taken for a place in the list of cards. */
export function usableName(printed: string): string {
  const name = clip(tidy(new Source(printed).typed.replace(/[@＠]/g, " ")), LONGEST_NAME);
  return /^[\d０-９]{1,3}$/.test(name) ? `#${name}` : name;
}

export function importedFrom({ rolling, voice }: Reader, rules: CardRules, reading: Reading): Imported {
  const name = usableName(reading.title ?? "");
  const before = { ...blankCard(name, rules), named: name !== "" };
  const applied = applyEntries(before, reading.entries, rolling, voice);
  const card = applied.draft.finish();
  requireRoom(card);
  return { card, ...remarksOn([before, card], reading, applied, voice) };
}

/** One character that cannot be read does not stop the others. */
export function readOrFail({ voice }: Reader, name: string, index: number, read: () => Imported): Found {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { name: usableName(name) || voice.say(text.unnamed, { number: index + 1 }), why: error.explain(voice) };
  }
}
