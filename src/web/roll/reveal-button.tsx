import type { JSX, TargetedEvent } from "preact";
import { useVoice } from "../shell/preferences.ts";
import { rollPageText } from "./messages.ts";

/** It disappears when pressed, so it first hands the keyboard's focus to what surrounds it. */
export function RevealButton({ onReveal }: { onReveal(): void }): JSX.Element {
  const reveal = ({ currentTarget }: TargetedEvent<HTMLButtonElement>): void => {
    currentTarget.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
    onReveal();
  };
  return (
    <button type="button" onClick={reveal}>
      {useVoice().say(rollPageText.reveal)}
    </button>
  );
}
