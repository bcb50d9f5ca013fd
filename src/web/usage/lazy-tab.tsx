import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";

/** The chart's library is large, so set-up does not wait for it. */
export function LazyUsageTab(): JSX.Element {
  const voice = useVoice();
  const [{ View, failed }, setState] = useState<{ View?: ComponentType; failed?: true }>({});
  useEffect(() => {
    import("./usage-tab.tsx").then(
      ({ UsageTab }) => setState({ View: UsageTab }),
      () => setState({ failed: true }),
    );
  }, []);
  return View ? <View /> : <p class="muted">{voice.say(failed ? pageText.unanswered : pageText.loading)}</p>;
}
