import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { voiceOf } from "../../core/messages/voice.ts";
import { Masthead } from "./masthead.tsx";
import { pageText } from "./messages.ts";
import { PartView } from "./part-view.tsx";
import { PreferencesContext, useChosenPreferences } from "./preferences.ts";
import { useRoute } from "./route.ts";

export function App(): JSX.Element {
  const [preferences, choose] = useChosenPreferences();
  const voice = voiceOf(preferences.locale);
  const { part: current, opened, update } = useRoute();
  const main = useRef<HTMLElement>(null);
  const announced = useRef(current);
  const focusHeading = (): void => main.current?.querySelector<HTMLElement>(".part:not([hidden]) h1")?.focus();

  useEffect(() => {
    document.title = `${voice.say(pageText.parts[current].name)} · edgedice`;
    if (announced.current === current) return;
    announced.current = current;
    focusHeading();
    scrollTo(0, 0);
  }, [current, voice]);

  return (
    <PreferencesContext.Provider value={preferences}>
      <button type="button" class="skip" onClick={focusHeading}>
        {voice.say(pageText.skip)}
      </button>
      <Masthead current={current} opened={opened} choose={choose} />
      <main ref={main}>
        {/* A part stays mounted, so a game or an experiment outlives a look at another. */}
        {[...opened].map(([part, params]) => (
          <section key={part} class="part" hidden={part !== current}>
            <header class="part-head">
              <h1 tabIndex={-1}>{voice.say(pageText.parts[part].name)}</h1>
              <p>{voice.say(pageText.parts[part].lead)}</p>
            </header>
            <PartView part={part} params={params} update={(changes): void => update(part, changes)} />
          </section>
        ))}
      </main>
      <footer>{voice.say(pageText.footer)}</footer>
    </PreferencesContext.Provider>
  );
}
