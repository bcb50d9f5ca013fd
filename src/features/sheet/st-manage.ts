import { blankCard, type Card } from "../../cards/card.ts";
import { Source } from "../../cards/string/source.ts";
import { writeCard } from "../../cards/string/write.ts";
import { savedRollName, storedName } from "../../cards/values.ts";
import { displayName, findTerm } from "../../cards/vocabulary.ts";
import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { playerText } from "../../core/messages/player.ts";
import { byline, gameInForce, type Player } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { saveCard } from "../../core/save-card.ts";
import { fold } from "../../text/fold.ts";
import { noValue } from "./apply-entries.ts";
import { sheetText } from "./messages/sheet.ts";
import { stText } from "./messages/st.ts";
import { showSheet, showValue } from "./show-card.ts";
import { someOf } from "./st-report.ts";

const MOST_NAMES = 50;
const MOST_WORDS = 4;
/** No platform cuts a message of this length. */
const ALWAYS_FITS = 1500;

export function cardOf({ card }: Player): Card {
  if (card === undefined) throw refusal(playerText, (say) => say.noCard);
  return card;
}

/** Names with spaces or commas between. Words that together are a name (`Spot Hidden`) stay together. */
function splitNames(text: string, isName: (typed: string) => boolean): string[] {
  const source = new Source(text);
  const words = [...source.folded.matchAll(/"(?:[^"]|"")+"|[^\s,;]+/g)];
  if (words.length > MOST_NAMES) throw refusal(stText, (say) => say.tooManyNames(MOST_NAMES));
  const names: string[] = [];
  for (let first = 0; first < words.length; ) {
    const start = words[first]?.index ?? 0;
    const spans = words.slice(first, first + MOST_WORDS).map((word) => source.cut(start, word.index + word[0].length));
    const last = Math.max(0, spans.findLastIndex(isName));
    names.push((last === 0 ? source.quoted(start)?.text : undefined) ?? spans[last] ?? "");
    first += last + 1;
  }
  return names;
}

export function sheetOf(context: Context, who: string, card: Card, least?: number): string {
  const say = sheetText[context.locale];
  const lines = showSheet(card, context.locale, least);
  return [say.heading(who, card.game, card.rule), ...(lines.length > 0 ? lines : [say.empty])].join("\n");
}

export function show(context: Context, subject: Player, text: string): Outcome {
  const { locale } = context;
  const card = cardOf(subject);
  const who = byline(context, subject);
  if (/^\d*$/.test(fold(text)))
    return { reply: sheetOf(context, who, card, text === "" ? undefined : Number(fold(text))) };
  const names = splitNames(text, (typed) => showValue(card, typed, locale) !== undefined);
  const shown = names.map((name) => showValue(card, name, locale));
  const absent = names.filter((_name, index) => shown[index] === undefined);
  const [first = text] = absent;
  if (absent.length === names.length && absent.length <= 1)
    throw noValue(card, { name: first, term: findTerm(card.game, first) }, locale);
  const say = stText[locale];
  const found = shown.filter((value) => value !== undefined).join(sheetText[locale].gap);
  const lines = [
    ...(found === "" ? [] : [say.changed(who, [found])]),
    ...(absent.length > 0 ? [say.absent(absent.join(say.between))] : []),
  ];
  return { reply: lines.join("\n") };
}

function requireOwn(context: Context, subject: Player): Card {
  if (subject.id !== context.from.id) throw refusal(stText, (say) => say.ownerOnly(subject.name));
  return cardOf(subject);
}

/** What the card holds under a name. A saved roll hides a value, so it goes first. */
function heldAs(card: Card, typed: string): { roll: string } | { value: string } | undefined {
  const roll = savedRollName(card, typed.replace(/^[&＆]/, ""));
  if (roll !== undefined) return { roll };
  const value = storedName(card, typed);
  const held =
    card.values.has(value) || card.proficiencies.has(value) || (value === "施法属性" && card.casting !== undefined);
  return held ? { value } : undefined;
}

export function remove(context: Context, subject: Player, text: string): Outcome {
  const card = requireOwn(context, subject);
  const names = splitNames(
    text,
    (typed) => heldAs(card, typed) !== undefined || findTerm(card.game, typed) !== undefined,
  );
  if (names.length === 0) throw refusal(stText, (say) => say.deleteWhat);
  const absent = names.filter((name) => heldAs(card, name) === undefined);
  if (absent.length > 0) throw refusal(stText, (say) => say.nothingChanged(say.notSet(absent.join(say.between))));
  const held = names.flatMap((name) => heldAs(card, name) ?? []);
  const values = new Set(held.flatMap((item) => ("value" in item ? item.value : [])));
  const rolls = new Set(held.flatMap((item) => ("roll" in item ? item.roll : [])));
  const after: Card = {
    ...card,
    values: new Map([...card.values].filter(([name]) => !values.has(name))),
    proficiencies: new Map([...card.proficiencies].filter(([name]) => !values.has(name))),
    rolls: new Map([...card.rolls].filter(([name]) => !rolls.has(name))),
    marks: card.marks.filter((name) => !values.has(name)),
    casting: values.has("施法属性") ? undefined : card.casting,
  };
  const shown = [
    ...[...values].map((name) => displayName(card.game, name, context.locale)),
    ...[...rolls].map((name) => `&${name}`),
  ];
  return {
    reply: stText[context.locale].deleted(subject.name, someOf(shown, context.locale)),
    changes: saveCard(context, subject, after),
  };
}

export function clear(context: Context, subject: Player, text: string): Outcome {
  if (text !== "") throw refusal(stText, (say) => say.clearAlone);
  const { name, named, game, rule, values, rolls, proficiencies } = requireOwn(context, subject);
  // Clearing twice must not cost the chance to undo the first.
  if (values.size + rolls.size + proficiencies.size === 0) throw refusal(sheetText, (say) => say.empty);
  const changes = saveCard(context, subject, { ...blankCard(name, game), named, rule });
  return { reply: stText[context.locale].cleared(subject.name), changes };
}

export function exportCard(context: Context, subject: Player, text: string): Outcome {
  if (text !== "") throw refusal(stText, (say) => say.exportAlone);
  const commands = writeCard(cardOf(subject), gameInForce(context), context.locale);
  const content = commands.join("\n");
  if (content === ".st") throw refusal(sheetText, (say) => say.empty);
  if (!context.can.files || (commands.length === 1 && content.length <= ALWAYS_FITS)) return { reply: content };
  const file = { name: "card.txt", mediaType: "text/plain; charset=utf-8", content: `${content}\n` };
  return { reply: { text: stText[context.locale].exported(subject.name, commands.length), file } };
}
