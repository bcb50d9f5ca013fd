import type { JSX } from "preact";
import { pageText } from "./messages.ts";
import { type Preferences, usePreferences } from "./preferences.ts";
import { linkTo, PARTS, type Part } from "./route.ts";

interface MastheadProps {
  readonly current: Part;
  readonly opened: ReadonlyMap<Part, URLSearchParams>;
  choose(choice: Partial<Preferences>): void;
}

export function Masthead({ current, opened, choose }: MastheadProps): JSX.Element {
  const { locale, theme } = usePreferences();
  const say = pageText[locale];
  const otherLocale = locale === "en" ? "zh-CN" : "en";
  const otherTheme = theme === "light" ? "dark" : "light";
  return (
    <header class="masthead">
      <a class="brand" href={linkTo("roll", opened.get("roll"))}>
        <img src="/icon.svg" alt="" width={32} height={32} />
        edgedice
      </a>
      <nav aria-label={say.navigation}>
        {PARTS.map((part) => (
          <a key={part} href={linkTo(part, opened.get(part))} aria-current={part === current ? "page" : undefined}>
            {say.parts[part].name}
          </a>
        ))}
      </nav>
      <div class="switches">
        <button type="button" class="quiet" lang={otherLocale} onClick={(): void => choose({ locale: otherLocale })}>
          {pageText[otherLocale].language}
        </button>
        <button
          type="button"
          class="quiet"
          title={say.themes[otherTheme]}
          onClick={(): void => choose({ theme: otherTheme })}
        >
          <svg viewBox="0 0 20 20" role="img" aria-label={say.themes[otherTheme]}>
            <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="1.6" />
            <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
          </svg>
        </button>
      </div>
    </header>
  );
}
