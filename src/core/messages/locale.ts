/** The languages in which every text is written in the source. */
export const SOURCE_LOCALES = ["zh-CN", "en"] as const;

export type SourceLocale = (typeof SOURCE_LOCALES)[number];

export const LOCALES = [...SOURCE_LOCALES, "zh-TW"] as const;

export type Locale = (typeof LOCALES)[number];

/** The language for a tag such as `zh-Hant-HK` or `en_GB.UTF-8`. Any that is not Chinese gets English. */
export function localeFor(tag: string): Locale {
  const parts = tag.toLowerCase().split(/[-_.]/);
  if (parts[0] !== "zh") return "en";
  const traditional = !parts.includes("hans") && parts.some((part) => ["hant", "tw", "hk", "mo"].includes(part));
  return traditional ? "zh-TW" : "zh-CN";
}
