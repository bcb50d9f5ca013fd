import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { memoize } from "es-toolkit/function";
import { type Formats, type Formatters, formatToParts } from "intl-messageformat";
import type { SourceLocale } from "./locale.ts";
import { parseTemplate } from "./parse-template.ts";
import { PRECOMPILED } from "./precompiled.ts";

export type TemplateValues = Readonly<Record<string, string | number>>;

/** The templates of the source, each read once. They are finite, so nothing is ever evicted. */
const treeOf = memoize((template: string): MessageFormatElement[] => {
  const json = PRECOMPILED.get(template);
  return json === undefined ? parseTemplate(template) : JSON.parse(json);
});

/** Makes each of Intl's formatters once, for all templates, and only when one asks for it: the first loads ICU's data. */
function shared<Args extends unknown[], Made>(make: new (...args: Args) => Made): (...args: Args) => Made {
  const made = memoize((args: Args): Made => new make(...args), { getCacheKey: JSON.stringify });
  return (...args: Args): Made => made(args);
}

const FORMATTERS: Formatters = {
  // The library's type allows an option that the standard dropped.
  getNumberFormat: shared(Intl.NumberFormat) as Formatters["getNumberFormat"],
  getDateTimeFormat: shared(Intl.DateTimeFormat),
  getPluralRules: shared(Intl.PluralRules),
};

/** A template gives its style as a skeleton, such as `::compact-short`, and never by a name. */
const NO_NAMED_STYLES: Formats = { number: {}, date: {}, time: {} };

/** Fills in one of the bot's own templates. */
export function fill(template: string, locale: SourceLocale, values: TemplateValues): string {
  if (!template.includes("{") && !template.includes("'")) return template;
  const tree = treeOf(template);
  let text = "";
  for (const { value } of formatToParts(tree, locale, FORMATTERS, NO_NAMED_STYLES, values, undefined, template))
    text += value;
  return text;
}
