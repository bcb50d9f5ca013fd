import { LANGUAGES } from "./languages.ts";
import type { Locale, SourceLocale } from "./locale.ts";
import { type Message, message, messages, type Wording } from "./message.ts";
import { fill, type TemplateValues } from "./template.ts";

/** Text whose language is not known yet, as when a parser refuses before the channel's settings are read. */
export type Phrase = (voice: Voice) => string;

/** What follows a message in a call: its parameters, or nothing if it has none. */
// biome-ignore lint/suspicious/noConfusingVoidType: a message with no parameters is a `Message<void>`
export type ParamsOf<Params> = [void] extends [Params] ? [] : [params: Params];

/** A name and words of someone's choosing, in place of the bot's own. */
export interface Rewording {
  readonly name?: string;
  /** `usual` is the bot's own sentence, filled in with `values`. */
  reword(message: Wording<string>, values: TemplateValues, usual: string): string;
}

/** Turns messages into the words of one place. */
export interface Voice {
  readonly locale: Locale;
  /** The source language nearest to `locale`, in which a game's own terms are shown. */
  readonly source: SourceLocale;
  /** The name that a persona gives the bot. */
  readonly botName?: string;
  /** A parameter may be a list, which is joined as the language joins one, or a `Phrase`. A flag suits a `select`. */
  say<Params>(message: Message<Params>, ...params: ParamsOf<Params>): string;
  /** The content of a text that is not a template, such as a help page, or a name that no persona may reword. */
  pick<Content>(wording: Wording<Content>): Content;
  /** One of a game's own terms, given in the `source` language. A player's words must never go through this. */
  term(name: string): string;
}

export const listText = messages("list", { comma: message({ en: ", ", "zh-CN": "、" }) });

function valuesOf(params: Readonly<Record<string, unknown>> | undefined, voice: Voice): TemplateValues {
  const values: Record<string, string | number> = {};
  for (const name in params) {
    const value = params[name];
    if (Array.isArray(value)) values[name] = value.join(voice.pick(listText.comma));
    else if (typeof value === "function") values[name] = value(voice);
    else values[name] = typeof value === "number" ? value : String(value ?? "");
  }
  return values;
}

function mapStrings(content: unknown, change: (text: string) => string): unknown {
  if (typeof content === "string") return change(content);
  if (Array.isArray(content)) return content.map((part) => mapStrings(part, change));
  if (typeof content !== "object" || content === null) return content;
  return Object.fromEntries(Object.entries(content).map(([key, part]) => [key, mapStrings(part, change)]));
}

function makeVoice(locale: Locale, rewording?: Rewording): Voice {
  const { fallback: source, translations, respell } = LANGUAGES[locale];
  const voice: Voice = {
    locale,
    source,
    botName: rewording?.name,
    say<Params>(message: Message<Params>, ...[params]: ParamsOf<Params>): string {
      const values = valuesOf(params as Record<string, unknown> | undefined, voice);
      const usual = fill(voice.pick(message), source, values);
      return rewording === undefined ? usual : rewording.reword(message, values, usual);
    },
    pick: <Content>({ id, texts }: Wording<Content>): Content =>
      (translations?.[id] ?? (respell ? mapStrings(texts[source], respell) : texts[source])) as Content,
    term: (name: string): string => respell?.(name) ?? name,
  };
  return voice;
}

const plainVoices = new Map<Locale, Voice>();

export function voiceOf(locale: Locale, rewording?: Rewording): Voice {
  if (rewording !== undefined) return makeVoice(locale, rewording);
  const voice = plainVoices.get(locale) ?? makeVoice(locale);
  plainVoices.set(locale, voice);
  return voice;
}

export function phrase<Params>(message: Message<Params>, ...params: ParamsOf<Params>): Phrase {
  return (voice: Voice): string => voice.say(message, ...params);
}
