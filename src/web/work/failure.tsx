import type { JSX } from "preact";
import { pageText } from "../../i18n/page.ts";
import { useText } from "../shell/preferences.ts";

export function WorkFailure(): JSX.Element {
  return (
    <p class="notice bad" role="alert">
      {useText(pageText).workFailed}
    </p>
  );
}
