import type { JSX } from "preact";
import { pageText } from "../shell/messages.ts";
import { useText } from "../shell/preferences.ts";

export function WorkFailure(): JSX.Element {
  return (
    <p class="notice bad" role="alert">
      {useText(pageText).workFailed}
    </p>
  );
}
