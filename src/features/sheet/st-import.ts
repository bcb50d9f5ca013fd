import { blankCard, type Card, dataOf } from "../../cards/card.ts";
import type { CardRules } from "../../cards/card-rules.ts";
import { readText } from "../../cards/read-text.ts";
import type { Reading } from "../../cards/string/entry.ts";
import type { Source } from "../../cards/string/source.ts";
import { readHeading } from "../../cards/string/title.ts";
import { displayName, termsOf } from "../../cards/vocabulary.ts";
import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { byline, type Player, requireMayChange } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { withWarnings } from "../../core/reply.ts";
import { saveCard } from "../../core/save-card.ts";
import { nameKey } from "../../text/fold.ts";
import { applyEntries, requireReadable } from "./apply-entries.ts";
import {
  cleanName,
  createCard,
  defaultName,
  enlist,
  freeName,
  listCards,
  requireFreeName,
  requirePlayable,
} from "./collection.ts";
import { pcText } from "./messages/pc.ts";
import { stText } from "./messages/st.ts";
import { someOf } from "./some-of.ts";
import { reportOn } from "./st-report.ts";

const MOST_LEFT_OVER = 5;
/** A string with this many values is too much to change a card on loan with. */
const MANY_VALUES = 5;

/** A string's heading, with its `#game` tag looked up. */
interface Heading {
  readonly title: string | undefined;
  readonly game: CardRules | undefined;
  readonly end: number;
}

interface Destination {
  readonly card: Card;
  readonly isNew: boolean;
}

/** The terms of the game in force count too, whether or not it is one of the kindred. */
function headingOf({ catalogue }: Context, { system }: Player, source: Source, kindred: readonly CardRules[]): Heading {
  const { title, game, end } = readHeading(source, [...new Set([...kindred, system.card])]);
  return { title, game: game === undefined ? undefined : catalogue.system(game)?.card, end };
}

/** A string for another character is of the channel's game, whatever the card in use is of. */
function rulesFor({ card, system }: Player, { game, title }: Heading): CardRules {
  const forAnother = title !== undefined && card?.named && nameKey(card.name) !== nameKey(title);
  return game ?? (forAnother ? undefined : card?.rules) ?? system.card;
}

/**
 * The card that a string goes on. No character is written over: a title makes a new card, unless it is the
 * card's own, or the card has no name yet and the string is not a second whole character.
 */
function destination(context: Context, subject: Player, heading: Heading, isSheet: boolean): Destination {
  const { card, record } = subject;
  const title = heading.title === undefined ? undefined : cleanName(heading.title);
  const retitled = title !== undefined && !(card?.named && nameKey(card.name) === nameKey(title));
  const otherGame = heading.game !== undefined && heading.game !== card?.rules;
  if (card !== undefined && !retitled && !otherGame) return { card, isNew: false };
  if (subject.id !== context.from.id) throw refusal(stText.ownerOnly, { name: subject.name });
  const rules = rulesFor(subject, heading);
  requirePlayable(context, rules.game, subject.system);
  const isNew = card === undefined || card.named || otherGame || (isSheet && card.values.size > 0);
  // A character pasted again beside the card that was set aside cannot be refused for having its name.
  const isTwin = title !== undefined && card === undefined && nameKey(record?.card.name ?? "") === nameKey(title);
  if (isTwin) return { card: { ...blankCard(freeName(title, listCards(context)), rules), named: true }, isNew };
  if (title !== undefined) requireFreeName(context, title, isNew ? undefined : record?.id);
  const start = isNew ? blankCard(title ?? defaultName(context, subject), rules) : card;
  return { card: title === undefined ? start : { ...start, name: title, named: true }, isNew };
}

/**
 * Whether the string should leave the card in use alone and start another: the card is on loan and the string
 * is more than a small change, or the string is a whole character and the channel has changed game.
 */
function setsAside(
  { from }: Context,
  { id, card, loaned, system }: Player,
  heading: Heading,
  reading: Reading,
): boolean {
  if (card === undefined || id !== from.id) return false;
  const given = new Set(
    reading.entries.flatMap((entry) => {
      if (entry.kind === "set" || entry.kind === "roll") return entry.name.name;
      return entry.kind === "train" ? entry.name : [];
    }),
  );
  if (loaned && (given.size >= MANY_VALUES || (heading.title !== undefined && !card.named))) return true;
  const followsItsRule = card.rule !== undefined && card.rules.houseRules?.gameOf(card.rule) === card.game;
  return reading.isSheet && heading.game === undefined && card.game !== system.id && !followsItsRule;
}

/** After a whole character is pasted over another, the values that it did not replace. */
function leftOver(before: Card, { entries, isSheet }: Reading, voice: Voice): string[] {
  const first = termsOf(before.rules).find(({ kind }) => kind === "characteristic")?.name;
  if (!isSheet || first === undefined || !before.values.has(first)) return [];
  const given = new Set(entries.flatMap((entry) => (entry.kind === "set" ? entry.name.name : [])));
  const names = given.has(first) ? [...before.values.keys()].filter((name) => !given.has(name)) : [];
  const shown = names.map((name, index) => (index < MOST_LEFT_OVER ? displayName(before.rules, name, voice) : name));
  return names.length === 0
    ? []
    : [voice.say(stText.leftOver, { count: names.length, names: someOf(shown, voice, MOST_LEFT_OVER) })];
}

/** A stat block's first line and a spreadsheet's name column are titles too, and a title may settle the game. */
function read(
  context: Context,
  subject: Player,
  source: Source,
  kindred: readonly CardRules[],
): { heading: Heading; reading: Reading } {
  const readAs = (rules: CardRules, from: number): Reading =>
    readText(source, subject.card?.rules === rules ? subject.card : blankCard("", rules), from, kindred);
  const written = headingOf(context, subject, source, kindred);
  const assumed = rulesFor(subject, written);
  const reading = readAs(assumed, written.end);
  const heading = { ...written, title: written.title ?? reading.title };
  const rules = rulesFor(subject, heading);
  return { heading, reading: rules === assumed ? reading : readAs(rules, written.end) };
}

/** Imports, sets or changes values. */
export function importString(
  context: Context,
  subject: Player,
  source: Source,
  kindred: readonly CardRules[],
): Outcome {
  requireMayChange(context, subject);
  const { voice, dice, settings } = context;
  const { heading, reading } = read(context, subject, source, kindred);
  if (setsAside(context, subject, heading, reading))
    return importString(context, { ...subject, card: undefined }, source, kindred);
  const { card: before, isNew } = destination(context, subject, heading, reading.isSheet);
  requireReadable(reading, heading.title !== undefined || heading.game !== undefined);
  const applied = applyEntries(before, reading.entries, { dice, defaultSides: settings.die }, voice);
  const card = applied.draft.finish();
  const { record, seat, ownName } = subject;
  const changes = isNew ? createCard(context, subject, card) : saveCard(context, subject, card);
  if (!isNew && record !== undefined && record.card.name !== card.name)
    changes.push(enlist({ ...record, card: dataOf(card) }));
  const who = byline(context, { ...subject, name: seat.nick ?? (card.named ? card.name : ownName) });
  const reason = reading.reason && context.unread.reason(reading.reason);
  const report = reportOn(who, [before, card], { ...reading, reason }, applied, voice);
  const isChange = !isNew && reading.entries.some(({ kind }) => kind === "change");
  const combat = isChange ? context.catalogue.system(card.game)?.combat : undefined;
  const aftermath = combat?.afterEdit?.(context, subject, before, card);
  const lines = [
    ...report.lines,
    ...(aftermath?.lines ?? []),
    ...leftOver(before, reading, voice),
    ...(isNew && record !== undefined ? [voice.say(pcText.keptOld, { name: record.card.name })] : []),
  ];
  const reply = { text: lines.join("\n"), ...(aftermath?.controls?.length ? { controls: aftermath.controls } : {}) };
  return { reply: withWarnings(reply, ...report.warnings), changes: [...changes, ...(aftermath?.changes ?? [])] };
}
