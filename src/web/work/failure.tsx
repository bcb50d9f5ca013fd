import type { JSX } from "preact";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";

export function WorkFailure(): JSX.Element {
  return (
    <p class="notice bad" role="alert">
      {useVoice().say(pageText.workFailed)}
    </p>
  );
}
