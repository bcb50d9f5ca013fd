import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { LOCALES } from "../../core/messages/locale.ts";
import { LANGUAGE_NAMES, pageText } from "./messages.ts";
import { type Preferences, usePreferences, useVoice } from "./preferences.ts";
import { AREAS, linkTo, type Part } from "./route.ts";

type Area = keyof typeof AREAS;

const AREA_NAMES = Object.keys(AREAS) as Area[];

interface MastheadProps {
  readonly current: Part;
  readonly opened: ReadonlyMap<Part, URLSearchParams>;
  choose(choice: Partial<Preferences>): void;
}

/** On a phone they fold behind one button, which leaves the first row to the areas. */
function Switches({ choose }: Pick<MastheadProps, "choose">): JSX.Element {
  const { locale, theme } = usePreferences();
  const voice = useVoice();
  const [isOpen, setOpen] = useState(false);
  const otherTheme = theme === "light" ? "dark" : "light";
  return (
    <>
      <button
        type="button"
        class="quiet unfold"
        aria-label={voice.say(pageText.switches)}
        aria-expanded={isOpen}
        onClick={(): void => setOpen(!isOpen)}
      >
        <svg viewBox="0 0 20 20" fill="none" stroke="currentColor" stroke-width="1.4" aria-hidden="true">
          <circle cx="10" cy="10" r="8" />
          <ellipse cx="10" cy="10" rx="3.5" ry="8" />
          <path d="M2 10h16" />
        </svg>
      </button>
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
    </>
  );
}

/** The first row chooses whose parts to see, and the second chooses among them. An area opens where it was left. */
export function Masthead({ current, opened, choose }: MastheadProps): JSX.Element {
  const voice = useVoice();
  const area = AREA_NAMES.find((name) => AREAS[name].some((part) => part === current)) ?? "dice";
  const leftAt = useRef(new Map<Area, Part>()).current.set(area, current);
  const link = (part: Part): string => linkTo(part, opened.get(part));
  return (
    <header class="masthead">
      <a class="brand" href={link("roll")} aria-label="edgedice">
        <img src="/icon.svg" alt="" width={32} height={32} />
        <span>edgedice</span>
      </a>
      <nav class="areas" aria-label={voice.say(pageText.navigation)}>
        {AREA_NAMES.map((name) => (
          <a key={name} href={link(leftAt.get(name) ?? AREAS[name][0])} aria-current={name === area || undefined}>
            {voice.say(pageText.areas[name])}
          </a>
        ))}
      </nav>
      {AREAS[area].length > 1 && (
        <nav class="parts" aria-label={voice.say(pageText.areas[area])}>
          {AREAS[area].map((part) => (
            <a key={part} href={link(part)} aria-current={part === current ? "page" : undefined}>
              {voice.say(pageText.parts[part].name)}
            </a>
          ))}
        </nav>
      )}
      <Switches choose={choose} />
    </header>
  );
}
