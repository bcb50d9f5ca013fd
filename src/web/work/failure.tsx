import type { JSX } from "preact";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { Alert } from "../widgets/notices.tsx";

export function WorkFailure(): JSX.Element {
  return <Alert>{useVoice().say(pageText.workFailed)}</Alert>;
}
