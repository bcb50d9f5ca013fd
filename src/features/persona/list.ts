import type { Context } from "../../core/context.ts";
import { LOCALES } from "../../core/messages/locale.ts";
import { voiceOf } from "../../core/messages/voice.ts";
import { refusal } from "../../core/refusal.ts";
import { oneLine } from "../../core/unread/unread.ts";
import { clip } from "../../text/clip.ts";
import { nameKey } from "../../text/fold.ts";
import { nearNames } from "../../text/near-names.ts";
import { personaText, topicNames } from "./messages.ts";
import { previews } from "./preview.ts";
import type { Persona } from "./records.ts";
import { type Sentence, sentencesIn, TOPICS } from "./sentences.ts";
import { COMMON_PARAMS } from "./template.ts";

const PAGE = 12;
const LONGEST_LISTED = 50;

function ownTexts({ message }: Sentence): string[] {
  return Object.values(message.texts).map(nameKey);
}

/** The sentence with this id, or whose own words these are, as `大成功` are those of `level.critical`. */
export function findSentence({ catalogue }: Context, typed: string): Sentence {
  const all = [...sentencesIn(catalogue).values()];
  const key = nameKey(typed.replaceAll("。", "."));
  const found = all.find(({ id }) => nameKey(id) === key) ?? all.find((each) => ownTexts(each).includes(key));
  if (found) return found;
  const near = nearNames(
    typed,
    all.map(({ id }) => id),
  );
  throw refusal(personaText.unknownId, { id: clip(oneLine(typed), 40), near, hasNear: near.length > 0 });
}

function oneLineOf(text: string, longest: number): string {
  return clip(text.replaceAll("\n", "\\n"), longest);
}

/** One sentence in full: the bot's own words, its placeholders and every variant. */
function detail(context: Context, sentence: Sentence, persona: Persona): string {
  const { voice } = context;
  const { id, params, kept } = sentence;
  const variants = (persona.texts.get(id) ?? []).map(
    ([text, weight], at) => `${at + 1}. ${oneLineOf(text, 120)}${weight === 1 ? "" : ` ×${weight}`}`,
  );
  const offered = [...params, ...COMMON_PARAMS].map((param) => `{${param}}`).join(" ");
  const own = oneLineOf(previews(context, persona.name).own(sentence), 200);
  return [voice.say(personaText.detail, { id, own, offered, kept }), ...variants].join("\n");
}

export function overview({ voice }: Context, { name, texts }: Persona): string {
  return voice.say(personaText.overview, {
    name: name ?? voice.say(personaText.nameless),
    count: texts.size,
    topics: TOPICS.map((topic) => voice.say(topicNames[topic])),
  });
}

function matching(all: readonly Sentence[], word: string, persona: Persona): readonly Sentence[] {
  const key = nameKey(word);
  // What has been reworded comes first.
  if (key === "") return all.toSorted((a, b) => Number(persona.texts.has(b.id)) - Number(persona.texts.has(a.id)));
  const topic = TOPICS.find((each) => LOCALES.some((locale) => nameKey(voiceOf(locale).say(topicNames[each])) === key));
  if (topic !== undefined) return all.filter((sentence) => sentence.topic === topic);
  const exact = all.filter(({ id }) => nameKey(id) === key);
  const textsOf = (each: Sentence): string[] => [
    ...ownTexts(each),
    ...[each.id, ...(persona.texts.get(each.id) ?? []).map(([text]) => text)].map(nameKey),
  ];
  return exact.length > 0 ? exact : all.filter((each) => textsOf(each).some((text) => text.includes(key)));
}

/** `command` is how the list was asked for, without its word and page. */
export function listSentences(context: Context, typed: string, persona: Persona, command: string): string {
  const { voice } = context;
  const words = oneLine(typed).split(" ");
  const page = /^p?\d{1,3}$/i.test(nameKey(words.at(-1) ?? ""))
    ? Number(nameKey(words.pop() ?? "").replace("p", ""))
    : 1;
  const word = clip(words.join(" "), 40);
  const found = matching([...sentencesIn(context.catalogue).values()], word, persona);
  const [first, second] = found;
  if (first === undefined) throw refusal(personaText.noMatch, { word });
  if (second === undefined) return detail(context, first, persona);
  const pages = Math.ceil(found.length / PAGE);
  if (page < 1 || page > pages) throw refusal(personaText.noSuchPage, { pages });
  const { own } = previews(context, persona.name);
  const lines = found.slice((page - 1) * PAGE, page * PAGE).map((sentence) => {
    const variants = persona.texts.get(sentence.id) ?? [];
    const text = oneLineOf(variants[0]?.[0] ?? own(sentence), LONGEST_LISTED);
    return voice.say(personaText.listed, { id: sentence.id, text, variants: variants.length });
  });
  const next = [command, word, page + 1].filter(Boolean).join(" ");
  return [...lines, ...(page < pages ? [voice.say(personaText.nextPage, { page, pages, next })] : [])].join("\n");
}
