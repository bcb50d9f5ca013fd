import { CASTING, type Card } from "../../cards/card.ts";
import { setOrDerived } from "../../cards/derived.ts";
import { noteLabel } from "../../cards/notes.ts";
import { displayName, meaningOf } from "../../cards/vocabulary.ts";
import { cardBefore, stepsOf } from "../../core/card-history.ts";
import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { playerText } from "../../core/messages/player.ts";
import type { Voice } from "../../core/messages/voice.ts";
import type { Player } from "../../core/player.ts";
import type { CardRecord, Step } from "../../core/records/card.ts";
import { toStoredJson } from "../../core/records/record.ts";
import { refusal } from "../../core/refusal.ts";
import { clip } from "../../text/clip.ts";
import { type CardName, findRecord } from "./collection.ts";
import { sheetText } from "./messages/sheet.ts";
import { undoText } from "./messages/undo.ts";
import { showRoll } from "./show-card.ts";
import { someOf } from "./some-of.ts";

const MOST_IN_LINE = 3;
const LONGEST_SHOWN = 32;
const NO_NOTES: ReadonlyMap<string, string> = new Map();

function differing<Value>(now: ReadonlyMap<string, Value>, then: ReadonlyMap<string, Value>): string[] {
  return [...new Set([...now.keys(), ...then.keys()])].filter((name) => now.get(name) !== then.get(name));
}

/** What going from one card to the other changes, as `old → new`. */
function differences(now: Card, then: Card, voice: Voice, most: number): string[] {
  const shown = (value: string | number | undefined): string =>
    clip(String(value ?? voice.say(undoText.unset)), LONGEST_SHOWN);
  const arrow = (label: string, read: (card: Card) => string | number | undefined): string =>
    `${label} ${shown(read(now))} → ${shown(read(then))}`;
  const label = (name: string): string => displayName(then.rules, name, voice);
  const value = (name: string): string =>
    arrow(label(name), (card) => setOrDerived(card, name) ?? meaningOf(card.rules, name).base);
  return [
    ...(now.name === then.name ? [] : [arrow(voice.say(undoText.name), ({ name }) => name)]),
    ...(now.rule === then.rule ? [] : [arrow(voice.say(undoText.rule), ({ rule }) => rule)]),
    ...differing(now.values, then.values).map((name, index) => (index < most ? value(name) : name)),
    ...differing(now.proficiencies, then.proficiencies).map((name) =>
      arrow(voice.say(undoText.proficiency, { name: label(name) }), (card) => `×${card.proficiencies.get(name) ?? 0}`),
    ),
    ...differing(now.rolls, then.rolls).map((name) => arrow(`&${name}`, ({ rolls }) => rolls.get(name))),
    ...differing(now.notes ?? NO_NOTES, then.notes ?? NO_NOTES).map((name) =>
      arrow(noteLabel(then.rules, name, voice), ({ notes }) => notes?.get(name)),
    ),
    ...(now.casting === then.casting ? [] : [arrow(label(CASTING), ({ casting }) => casting && label(casting))]),
    ...(now.marks.join() === then.marks.join() ? [] : [arrow(voice.say(undoText.marks), ({ marks }) => marks.length)]),
  ];
}

/** What mostly changes along with a value or a saved roll, and is worth naming only when it changed alone. */
function loneDifferences(now: Card, then: Card, voice: Voice): string[] {
  const rolls = [...then.rolls.keys()].filter((name) => showRoll(now, name, voice) !== showRoll(then, name, voice));
  const saves = then.deathSaves ?? { successes: 0, failures: 0 };
  return [
    ...rolls.flatMap((name) => showRoll(then, name, voice) ?? []),
    ...(!now.majorWound === !then.majorWound
      ? []
      : [voice.say(then.majorWound ? sheetText.majorWound : undoText.woundGone)]),
    ...(toStoredJson(now.deathSaves) === toStoredJson(then.deathSaves) ? [] : [voice.say(sheetText.deathSaves, saves)]),
  ];
}

/** The first few differences, and a count of the rest. Empty if there are none to show. */
export function describeChange(from: Card, to: Card, voice: Voice, most: number): string {
  return someOf(differences(from, to, voice, most), voice, most);
}

function authorOf({ by, guest, joins }: Step, { authors }: CardRecord, caller: Player, voice: Voice): string {
  if (joins !== undefined) return voice.say(undoText.joined, { count: joins });
  const known = authors !== undefined && Object.hasOwn(authors, by) ? authors[by] : undefined;
  return known ?? (guest ? voice.say(undoText.someone) : caller.ownName);
}

export interface PastChange {
  readonly who: string;
  readonly at: number;
  /** Its first few differences. */
  readonly what: string;
  /** The change made the card. */
  readonly made: boolean;
}

/** The card's changes, the latest first. */
export function pastChanges(context: Context, caller: Player, record: CardRecord, most: number): PastChange[] {
  const { voice, catalogue } = context;
  let after = record.card;
  return stepsOf(record)
    .toReversed()
    .map((step) => {
      const before = cardBefore(after, [step]);
      const made = step.patch === undefined;
      const [from, to] = [catalogue.open(before), catalogue.open(after)];
      const what = made
        ? voice.say(undoText.made)
        : describeChange(from, to, voice, most) ||
          someOf(loneDifferences(from, to, voice), voice, most) ||
          voice.say(undoText.noDifference);
      after = before;
      return { who: authorOf(step, record, caller, voice), at: step.at, what, made };
    });
}

export function history(context: Context, caller: Player, { rest, nameFirst }: CardName): Outcome {
  const { voice } = context;
  const record = rest === "" ? caller.record : findRecord(context, rest, nameFirst);
  if (record === undefined) throw refusal(playerText.noCard);
  const { name } = record.card;
  const lines = pastChanges(context, caller, record, MOST_IN_LINE).map(({ who, what }, index) =>
    voice.say(undoText.step, { number: index + 1, who, changes: what }),
  );
  if (lines.length === 0) return { reply: voice.say(undoText.noHistory, { name }) };
  return { reply: voice.say(undoText.history, { name, lines: lines.join("\n") }) };
}
