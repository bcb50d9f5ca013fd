import { toTraditional } from "../../text/traditional.ts";
import type { Locale, SourceLocale } from "./locale.ts";

export interface Language {
  /** The source language that fills the gaps in `translations`, and in which a game's own terms are shown. */
  readonly fallback: SourceLocale;
  /** Texts by id, each in the shape that the source gives it. A source language needs none. */
  readonly translations?: Readonly<Record<string, unknown>>;
  /** Rewrites the fallback's texts, for a language that differs from it only in script and a few words. */
  respell?(text: string): string;
}

export const LANGUAGES: Readonly<Record<Locale, Language>> = {
  "zh-CN": { fallback: "zh-CN" },
  en: { fallback: "en" },
  "zh-TW": { fallback: "zh-CN", respell: toTraditional },
};
