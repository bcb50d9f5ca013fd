import { blankCard, type Card, dataOf } from "../../cards/card.ts";
import type { CardRules } from "../../cards/card-rules.ts";
import type { CardEntry } from "../../cards/string/entry.ts";
import { type Reading, readString } from "../../cards/string/read.ts";
import type { Source } from "../../cards/string/source.ts";
import { readHeading } from "../../cards/string/title.ts";
import { displayName, termsOf } from "../../cards/vocabulary.ts";
import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { byline, type Player, requireMayChange } from "../../core/player.ts";
import { Refusal, refusal } from "../../core/refusal.ts";
import { saveCard } from "../../core/save-card.ts";
import { fold, nameKey } from "../../text/fold.ts";
import { applyEntries } from "./apply-entries.ts";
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
import { explainUnread, reportOn, someOf } from "./st-report.ts";

const MOST_LEFT_OVER = 5;
/** A string with this many values is too much to change a card on loan with. */
const MANY_VALUES = 5;
const FAILED_CHANGE = /^\p{L}+ ?[-+]/u;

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
function headingOf({ catalogue, settings }: Context, source: Source, kindred: readonly CardRules[]): Heading {
  const { title, game, end } = readHeading(source, [...new Set([...kindred, settings.system.card])]);
  return { title, game: game === undefined ? undefined : catalogue.system(game)?.card, end };
}

/** A string for another character is of the channel's game, whatever the card in use is of. */
function rulesFor(context: Context, { card }: Player, { game, title }: Heading): CardRules {
  const forAnother = title !== undefined && card?.named && nameKey(card.name) !== nameKey(title);
  return game ?? (forAnother ? undefined : card?.rules) ?? context.settings.system.card;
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
  const rules = rulesFor(context, subject, heading);
  requirePlayable(context, rules.game);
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
  { from, settings }: Context,
  { id, card, loaned }: Player,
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
  return reading.isSheet && heading.game === undefined && card.game !== settings.system.id && !followsItsRule;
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

function isWorked({ kind }: CardEntry): boolean {
  return kind === "change" || kind === "roll";
}

/** Plain values are stored even if their neighbours cannot be read. Changes and rolls apply all together or not at all. */
function requireReadable({ entries, unread, isSheet }: Reading, { title, game }: Heading): void {
  const stores = entries.some(({ kind }) => kind !== "critical");
  if (unread.length === 0) {
    if (stores || title !== undefined || game !== undefined) return;
    throw refusal(stText.usage);
  }
  const otherGame = unread.find(({ cause }) => cause.kind === "game" && cause.wrongGame);
  const failedChange =
    !isSheet && unread.some(({ text, cause }) => cause.kind !== "ambiguous" && FAILED_CHANGE.test(fold(text)));
  const allOrNone = otherGame !== undefined || failedChange || entries.some(isWorked);
  if (!allOrNone && entries.some(({ kind }) => kind === "set" || kind === "train")) return;
  throw new Refusal((voice) => {
    const lines = explainUnread(otherGame ? [otherGame] : unread, voice);
    const hint = stores || unread.some(({ cause }) => cause.kind !== "unreadable") ? [] : [voice.say(stText.usage)];
    return voice.say(stText.nothingChanged, { why: [...lines, ...hint].join("\n") });
  });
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
  const heading = headingOf(context, source, kindred);
  const rules = rulesFor(context, subject, heading);
  const reading = readString(
    source,
    subject.card?.rules === rules ? subject.card : blankCard("", rules),
    heading.end,
    kindred,
  );
  if (setsAside(context, subject, heading, reading))
    return importString(context, { ...subject, card: undefined }, source, kindred);
  const { card: before, isNew } = destination(context, subject, heading, reading.isSheet);
  requireReadable(reading, heading);
  const applied = applyEntries(before, reading.entries, { dice, defaultSides: settings.die }, voice);
  const card = applied.draft.finish();
  const { record, seat, ownName } = subject;
  const changes = isNew ? createCard(context, subject, card) : saveCard(context, subject, card);
  if (!isNew && record !== undefined && record.card.name !== card.name)
    changes.push(enlist({ ...record, card: dataOf(card) }));
  const who = byline(context, { ...subject, name: seat.nick ?? (card.named ? card.name : ownName) });
  const lines = [
    ...reportOn(who, [before, card], reading.entries, applied, voice),
    ...explainUnread(reading.unread, voice),
    ...leftOver(before, reading, voice),
    ...(isNew && record !== undefined ? [voice.say(pcText.keptOld, { name: record.card.name })] : []),
  ];
  return { reply: lines.join("\n"), changes };
}
