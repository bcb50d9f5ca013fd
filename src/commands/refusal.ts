import type { Locale, Localized } from "../i18n/locale.ts";

/** Thrown to stop a command with a reason. The reason is the whole reply, and nothing changes. */
export class Refusal extends Error {
  readonly explain: (locale: Locale) => string;

  constructor(explain: (locale: Locale) => string) {
    super("refused");
    this.explain = explain;
  }
}

/** `throw refusal(checkText, (text) => text.unknownSkill(name))`. Parsers use it too, before the language is known. */
export function refusal<Text>(texts: Localized<Text>, sentence: (text: Text) => string): Refusal {
  return new Refusal((locale) => sentence(texts[locale]));
}
