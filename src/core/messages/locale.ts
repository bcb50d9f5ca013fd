export const LOCALES = ["zh-CN", "en"] as const;

export type Locale = (typeof LOCALES)[number];

/** The same sentence, or the same set of sentences, in every language. */
export type Localized<Text = string> = Readonly<Record<Locale, Text>>;

/** The English text sets the shape, so a sentence missing from the Chinese does not compile. */
export function localized<Text>(en: Text, zh: NoInfer<Text>): Localized<Text> {
  return { "zh-CN": zh, en };
}
