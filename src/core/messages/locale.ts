/** The languages in which every text is written in the source. */
export const SOURCE_LOCALES = ["zh-CN", "en"] as const;

export type SourceLocale = (typeof SOURCE_LOCALES)[number];

export const LOCALES = [...SOURCE_LOCALES] as const;

export type Locale = (typeof LOCALES)[number];
