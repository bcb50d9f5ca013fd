import { blankCard, CASTING, type Card } from "../../cards/card.ts";
import type { CardRules } from "../../cards/card-rules.ts";
import { noteLabel, noteName } from "../../cards/notes.ts";
import { Source } from "../../cards/string/source.ts";
import { writeCard } from "../../cards/string/write.ts";
import { savedRollName, storedName } from "../../cards/values.ts";
import { displayName, findTerm } from "../../cards/vocabulary.ts";
import type { Outcome } from "../../core/command.ts";
import type { Context } from "../../core/context.ts";
import { playerText } from "../../core/messages/player.ts";
import { byline, type Player, refuseOthersLoan } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import type { Reply } from "../../core/reply.ts";
import { saveCard } from "../../core/save-card.ts";
import { asCard } from "../../core/view.ts";
import { fold } from "../../text/fold.ts";
import { noValue } from "./apply-entries.ts";
import { createCard, defaultName, gameTitle } from "./collection.ts";
import { pcText } from "./messages/pc.ts";
import { sheetText } from "./messages/sheet.ts";
import { stText } from "./messages/st.ts";
import { sheetFields, showValue } from "./show-card.ts";
import { someOf } from "./some-of.ts";

const MOST_NAMES = 50;
const MOST_WORDS = 4;
/** No platform cuts a message of this length. */
const ALWAYS_FITS = 1500;

export function requireCard({ card }: Player): Card {
  if (card === undefined) throw refusal(playerText.noCard);
  return card;
}

/** Names with spaces or commas between. Words that together are a name (`Spot Hidden`) stay together. */
function splitNames(text: string, isName: (typed: string) => boolean): string[] {
  const source = new Source(text);
  const words = [...source.folded.matchAll(/"(?:[^"]|"")+"|[^\s,;]+/g)];
  if (words.length > MOST_NAMES) throw refusal(stText.tooManyNames, { most: MOST_NAMES });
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

export function sheetOf(context: Context, who: string, card: Card, least?: number): Reply {
  const fields = sheetFields(card, context.voice, least);
  const title = context.voice.say(card.rule ? sheetText.headingWithRule : sheetText.heading, {
    who,
    game: gameTitle(context, card.game),
    rule: card.rule ?? "",
  });
  if (fields.length === 0) return asCard({ text: `${title}\n${context.voice.say(sheetText.empty)}` }, "neutral");
  const text = [title, ...fields.map(({ value }) => value)].join("\n");
  return { text, view: { source: text, tone: "neutral", title, body: [], fields } };
}

export function show(context: Context, subject: Player, text: string): Outcome {
  const { voice } = context;
  const card = requireCard(subject);
  const who = byline(context, subject);
  const usedCard = subject.id === context.from.id;
  if (/^\d*$/.test(fold(text)))
    return { reply: sheetOf(context, who, card, text === "" ? undefined : Number(fold(text))), usedCard };
  const names = splitNames(text, (typed) => showValue(card, typed, voice) !== undefined);
  const shown = names.map((name) => showValue(card, name, voice));
  const absent = names.filter((_name, index) => shown[index] === undefined);
  const [first = text] = absent;
  if (absent.length === names.length && absent.length <= 1)
    throw noValue(card, { name: first, term: findTerm(card.rules, first) }, voice);
  const found = shown.filter((value) => value !== undefined).join(voice.say(sheetText.gap));
  const lines = [
    ...(found === "" ? [] : [voice.say(stText.oneLine, { who, line: found })]),
    ...(absent.length > 0 ? [voice.say(stText.absent, { names: absent.join(voice.say(stText.between)) })] : []),
  ];
  return { reply: lines.join("\n"), usedCard };
}

function requireOwn(context: Context, subject: Player): Card {
  if (subject.id !== context.from.id) throw refusal(stText.ownerOnly, { name: subject.name });
  return requireCard(subject);
}

/** What the card holds under a name. A saved roll hides a value, so it goes first. */
function heldAs(card: Card, typed: string): { roll: string } | { value: string } | { note: string } | undefined {
  const roll = savedRollName(card, typed.replace(/^[&＆]/, ""));
  if (roll !== undefined) return { roll };
  const value = storedName(card, typed);
  const held =
    card.values.has(value) || card.proficiencies.has(value) || (value === CASTING && card.casting !== undefined);
  if (held) return { value };
  const note = noteName(card, typed);
  return card.notes?.has(note) ? { note } : undefined;
}

export function remove(context: Context, subject: Player, text: string): Outcome {
  const card = requireOwn(context, subject);
  const names = splitNames(
    text,
    (typed) => heldAs(card, typed) !== undefined || findTerm(card.rules, typed) !== undefined,
  );
  if (names.length === 0) throw refusal(stText.deleteWhat);
  const absent = names.filter((name) => heldAs(card, name) === undefined);
  if (absent.length > 0) {
    const why = context.voice.say(stText.notSet, { names: absent.join(context.voice.say(stText.between)) });
    throw refusal(stText.nothingChanged, { why });
  }
  const held = names.flatMap((name) => heldAs(card, name) ?? []);
  const values = new Set(held.flatMap((item) => ("value" in item ? item.value : [])));
  const rolls = new Set(held.flatMap((item) => ("roll" in item ? item.roll : [])));
  const notes = new Set(held.flatMap((item) => ("note" in item ? item.note : [])));
  const after: Card = {
    ...card,
    values: new Map([...card.values].filter(([name]) => !values.has(name))),
    proficiencies: new Map([...card.proficiencies].filter(([name]) => !values.has(name))),
    rolls: new Map([...card.rolls].filter(([name]) => !rolls.has(name))),
    attacks: card.attacks && new Map([...card.attacks].filter(([name]) => !rolls.has(name))),
    notes: card.notes && new Map([...card.notes].filter(([name]) => !notes.has(name))),
    marks: card.marks.filter((name) => !values.has(name)),
    casting: values.has(CASTING) ? undefined : card.casting,
  };
  const shown = [
    ...[...values].map((name) => displayName(card.rules, name, context.voice)),
    ...[...rolls].map((name) => `&${name}`),
    ...[...notes].map((name) => noteLabel(card.rules, name, context.voice)),
  ];
  return {
    reply: context.voice.say(stText.deleted, { who: subject.name, names: someOf(shown, context.voice) }),
    changes: saveCard(context, subject, after),
  };
}

function startAfresh(context: Context, caller: Player, loan: string): Outcome {
  const card = blankCard(defaultName(context, caller), caller.system.card);
  return { reply: context.voice.say(pcText.freshCard, { name: loan }), changes: createCard(context, caller, card) };
}

export function clear(context: Context, subject: Player, text: string): Outcome {
  if (text !== "") throw refusal(stText.clearAlone);
  const { name, named, rules, rule, values, rolls, proficiencies, notes } = requireOwn(context, subject);
  if (subject.loaned) return startAfresh(context, subject, name);
  // Clearing twice must not cost the chance to undo the first.
  if (values.size + rolls.size + proficiencies.size + (notes?.size ?? 0) === 0) throw refusal(sheetText.empty);
  const changes = saveCard(context, subject, { ...blankCard(name, rules), named, rule });
  return { reply: context.voice.say(stText.cleared, { who: subject.name }), changes };
}

export function exportCard(context: Context, subject: Player, text: string, kindred: readonly CardRules[]): Outcome {
  if (text !== "") throw refusal(stText.exportAlone);
  refuseOthersLoan(context, subject);
  const commands = writeCard(requireCard(subject), context.settings.system.card, kindred, context.voice);
  const content = commands.join("\n");
  if (content === ".st") throw refusal(sheetText.empty);
  if (!context.can.files || (commands.length === 1 && content.length <= ALWAYS_FITS))
    return { reply: { text: content, verbatim: true } };
  const file = { name: "card.txt", mediaType: "text/plain; charset=utf-8", content: `${content}\n` };
  return {
    reply: { text: context.voice.say(stText.exported, { who: subject.name, commands: commands.length }), file },
  };
}
