import { botText } from "./messages/bot.ts";
import type { Locale, Localized } from "./messages/locale.ts";

/** The refusals that the request path must tell from the rest. */
export type RefusalCode = "storageDown";

/** Thrown to stop a command with a reason. The reason is the whole reply, and nothing changes. */
export class Refusal extends Error {
  readonly explain: (locale: Locale) => string;
  readonly code: RefusalCode | undefined;

  constructor(explain: (locale: Locale) => string, code?: RefusalCode) {
    super("refused");
    this.explain = explain;
    this.code = code;
  }
}

/** `throw refusal(checkText, (text) => text.unknownSkill(name))`. Parsers use it too, before the language is known. */
export function refusal<Text>(texts: Localized<Text>, sentence: (text: Text) => string): Refusal {
  return new Refusal((locale) => sentence(texts[locale]));
}

/** For a command that cannot answer truthfully while the context is `offline`. */
export function storageDown(): Refusal {
  return new Refusal((locale) => botText[locale].storageDown, "storageDown");
}
