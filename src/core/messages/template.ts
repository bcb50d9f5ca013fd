import { IntlMessageFormat } from "intl-messageformat";
import type { SourceLocale } from "./locale.ts";
import { PRECOMPILED } from "./precompiled.ts";

export type TemplateValues = Readonly<Record<string, string | number>>;

/** The templates of the source, each read once. They are finite, so nothing is ever evicted. */
const formats: Readonly<Record<SourceLocale, Map<string, IntlMessageFormat>>> = { "zh-CN": new Map(), en: new Map() };

function read(template: string, locale: SourceLocale): IntlMessageFormat {
  const tree = PRECOMPILED.get(template);
  // Dice notation is full of angle brackets, and no reply has markup.
  return new IntlMessageFormat(tree === undefined ? template : JSON.parse(tree), locale, undefined, {
    ignoreTag: true,
  });
}

/** Fills in one of the bot's own templates. */
export function fill(template: string, locale: SourceLocale, values: TemplateValues): string {
  if (!template.includes("{") && !template.includes("'")) return template;
  let format = formats[locale].get(template);
  if (format === undefined) {
    format = read(template, locale);
    formats[locale].set(template, format);
  }
  return String(format.format(values));
}
