import type { JSX } from "preact";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";

export function CardsPart(): JSX.Element {
  return <p class="muted">{useVoice().say(pageText.loading)}</p>;
}
