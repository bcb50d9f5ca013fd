import type { JSX } from "preact";
import { LOCALES } from "../../core/messages/locale.ts";
import { LANGUAGE_NAMES, pageText } from "./messages.ts";
import { type Preferences, usePreferences, useVoice } from "./preferences.ts";
import { linkTo, PARTS, type Part } from "./route.ts";

interface MastheadProps {
  readonly current: Part;
  readonly opened: ReadonlyMap<Part, URLSearchParams>;
  choose(choice: Partial<Preferences>): void;
}

export function Masthead({ current, opened, choose }: MastheadProps): JSX.Element {
  const { locale, theme } = usePreferences();
  const voice = useVoice();
  const otherTheme = theme === "light" ? "dark" : "light";
  return (
    <header class="masthead">
      <a class="brand" href={linkTo("roll", opened.get("roll"))}>
        <img src="/icon.svg" alt="" width={32} height={32} />
        edgedice
      </a>
      <nav aria-label={voice.say(pageText.navigation)}>
        {PARTS.map((part) => (
          <a key={part} href={linkTo(part, opened.get(part))} aria-current={part === current ? "page" : undefined}>
            {voice.say(pageText.parts[part].name)}
          </a>
        ))}
      </nav>
      <div class="switches">
        {LOCALES.filter((other) => other !== locale).map((other) => (
          <button key={other} type="button" class="quiet" lang={other} onClick={(): void => choose({ locale: other })}>
            {LANGUAGE_NAMES[other]}
          </button>
        ))}
        <button
          type="button"
          class="quiet"
          title={voice.say(pageText.themes[otherTheme])}
          onClick={(): void => choose({ theme: otherTheme })}
        >
          <svg viewBox="0 0 20 20" role="img" aria-label={voice.say(pageText.themes[otherTheme])}>
            <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="1.6" />
            <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
          </svg>
        </button>
      </div>
    </header>
  );
}
