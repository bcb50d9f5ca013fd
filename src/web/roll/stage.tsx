import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useVoice } from "../shell/preferences.ts";
import { withSeparators } from "../widgets/separators.ts";
import { DieFace } from "./die-face.tsx";
import type { HistoryEntry, Round } from "./entry.ts";
import { rollPageText } from "./messages.ts";
import { RevealButton } from "./reveal-button.tsx";

interface StageProps {
  readonly entry: HistoryEntry | undefined;
  /** Why nothing can be rolled. In full screen the box that says so is out of sight. */
  readonly fault: JSX.Element | undefined;
  onRoll(): void;
  onReveal(entry: HistoryEntry): void;
}

const MOST_LARGE_DICE = 8;
const LONGEST_LARGE_TOTAL = 6;

export function Stage({ entry, fault, onRoll, onReveal }: StageProps): JSX.Element {
  const voice = useVoice();
  const stage = useRef<HTMLElement>(null);
  const [fullScreen, setFullScreen] = useState(false);
  useEffect(() => {
    const follow = (): void => setFullScreen(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", follow);
    return (): void => document.removeEventListener("fullscreenchange", follow);
  }, []);
  const toggleFullScreen = (): void => {
    void (document.fullscreenElement === null ? stage.current?.requestFullscreen() : document.exitFullscreen());
  };
  return (
    <section ref={stage} class="stage" aria-label={voice.say(rollPageText.result)} tabIndex={-1}>
      <div role="status">
        {entry === undefined ? (
          <Covered label="" note={voice.say(rollPageText.nothingYet)} />
        ) : (
          <Shown key={entry.id} {...entry} />
        )}
      </div>
      {fault && fullScreen && (
        <div class="notice bad" role="alert">
          {voice.say(rollPageText.notRolled)}
          {fault}
        </div>
      )}
      <div class="stage-buttons">
        {entry?.hidden && <RevealButton onReveal={(): void => onReveal(entry)} />}
        {fullScreen && (
          <button type="button" onClick={onRoll}>
            {voice.say(rollPageText.roll)}
          </button>
        )}
      </div>
      {document.fullscreenEnabled && (
        <button type="button" class="expand" title={voice.say(rollPageText.fullScreen)} onClick={toggleFullScreen}>
          <svg viewBox="0 0 20 20" role="img" aria-label={voice.say(rollPageText.fullScreen)}>
            <path d="M2 7V2h5m6 0h5v5m0 6v5h-5m-6 0H2v-5" fill="none" stroke="currentColor" stroke-width="1.8" />
          </svg>
        </button>
      )}
    </section>
  );
}

/** Always one die, since even the number of dice would betray an explosion. */
function Covered({ label, note }: { readonly label: string; readonly note: string }): JSX.Element {
  return (
    <div class="covered">
      <DieFace sides={20} label={label} marks={[]} />
      <p>{note}</p>
    </div>
  );
}

function Shown({ expression, reason, hidden, rounds, working, warnings }: HistoryEntry): JSX.Element {
  const voice = useVoice();
  const crowded = rounds.some(
    ({ dice, total }) => dice.length > MOST_LARGE_DICE || `${total}`.length > LONGEST_LARGE_TOTAL,
  );
  const layout = rounds.length > 1 ? "several" : crowded ? "crowded" : "";
  return (
    <>
      <p class="subject">
        <code>{expression}</code> {reason}
      </p>
      {hidden ? (
        <Covered label="?" note={voice.say(rollPageText.rolledHidden)} />
      ) : (
        <>
          <div class={`rounds ${layout}`}>
            {rounds.map((round, index) => (
              <RoundView key={index} {...round} />
            ))}
          </div>
          <p class="working">{working[voice.source]}</p>
        </>
      )}
      {warnings?.[voice.source].map((warning) => (
        <p key={warning} class="notice">
          {warning}
        </p>
      ))}
    </>
  );
}

function RoundView({ dice, undrawn, total, held }: Round): JSX.Element {
  const voice = useVoice();
  return (
    <div class="round">
      {dice.length > 0 && (
        <div class="dice" aria-hidden="true">
          {dice.map((die, index) => (
            <DieFace key={index} {...die} />
          ))}
          {undrawn > 0 && <span>{voice.say(rollPageText.undrawn, { count: undrawn })}</span>}
        </div>
      )}
      <p class="total">
        {withSeparators(total)}{" "}
        {held !== undefined && (
          <span class={`verdict ${held ? "held" : ""}`}>
            {voice.say(held ? rollPageText.success : rollPageText.failure)}
          </span>
        )}
      </p>
    </div>
  );
}
