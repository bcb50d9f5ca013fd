import type { JSX } from "preact";
import { LONGEST_SPEAKER_NAME, type Look } from "../../features/log/display.ts";
import { useVoice } from "../shell/preferences.ts";
import type { Looks, Speaker } from "./lines.ts";
import { logsText as text } from "./messages.ts";

interface SpeakersProps {
  readonly speakers: readonly Speaker[];
  readonly looks: Looks;
  /** Whether a change is kept for every reader, or only in this browser. */
  readonly isShared: boolean;
  onChange(key: string, look: Look): void;
}

export function SpeakersView({ speakers, looks, isShared, onChange }: SpeakersProps): JSX.Element {
  const voice = useVoice();
  return (
    <section class="card stack">
      <p class="muted">{voice.say(isShared ? text.looksShared : text.looksOwn)}</p>
      <ul class="log-speakers">
        {speakers.map(({ key, ownName, hue, entries }) => (
          <li key={key} style={{ "--hue": hue }}>
            <p>
              <b>
                <bdi>{ownName}</bdi>
              </b>{" "}
              <span class="muted">{voice.say(text.entries, { count: entries })}</span>
            </p>
            <input
              type="text"
              aria-label={voice.say(text.nameFor, { name: ownName })}
              placeholder={voice.say(text.newName)}
              maxLength={LONGEST_SPEAKER_NAME}
              defaultValue={looks[key]?.name ?? ""}
              onChange={({ currentTarget }): void =>
                onChange(key, { ...looks[key], name: currentTarget.value.trim() || undefined })
              }
            />
            <input
              type="range"
              aria-label={voice.say(text.colourFor, { name: ownName })}
              max={359}
              defaultValue={hue}
              onChange={({ currentTarget }): void => onChange(key, { ...looks[key], hue: currentTarget.valueAsNumber })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
