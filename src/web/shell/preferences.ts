import { type Context, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { LOCALES, type Locale, localeFor } from "../../core/messages/locale.ts";
import { type Voice, voiceOf } from "../../core/messages/voice.ts";
import { readStored, store } from "./storage.ts";
import { loadTraditional } from "./traditional.ts";

const THEMES = ["light", "dark"] as const;

export interface Preferences {
  readonly locale: Locale;
  readonly theme: (typeof THEMES)[number];
}

/** What was chosen here before, or else what the browser prefers. */
function firstPreferences(): Preferences {
  const language = navigator.languages.find((tag) => /^(zh|en)\b/i.test(tag));
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  return {
    locale: LOCALES.find((each) => each === readStored("locale")) ?? localeFor(language ?? ""),
    theme: THEMES.find((each) => each === readStored("theme")) ?? (dark ? "dark" : "light"),
  };
}

/** Fetches what a language needs before anything is shown in it. */
export async function prepareLanguage(locale: Locale = firstPreferences().locale): Promise<void> {
  if (locale === "zh-TW") await loadTraditional();
}

export const PreferencesContext: Context<Preferences> = createContext<Preferences>({ locale: "en", theme: "light" });

export function useChosenPreferences(): [Preferences, (choice: Partial<Preferences>) => void] {
  const [preferences, setPreferences] = useState(firstPreferences);
  // This is not done in an effect, since the charts' own effects run first, and read the theme's colours.
  document.documentElement.lang = preferences.locale;
  document.documentElement.dataset.theme = preferences.theme;
  const choose = (choice: Partial<Preferences>): void => {
    for (const [key, value] of Object.entries(choice)) store(key, value);
    void prepareLanguage(choice.locale ?? preferences.locale).then(() =>
      setPreferences((now) => ({ ...now, ...choice })),
    );
  };
  return [preferences, choose];
}

export function usePreferences(): Preferences {
  return useContext(PreferencesContext);
}

export function useVoice(): Voice {
  return voiceOf(usePreferences().locale);
}
