import type { JSX } from "preact";
import type { Sheet } from "../../api/desk/cards/shapes.ts";
import { useAction } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { savingText, sheetText } from "./messages.ts";
import type { OpenCard } from "./open-card.ts";

export function HistoryView({ card, sheet }: { readonly card: OpenCard; readonly sheet: Sheet }): JSX.Element {
  const voice = useVoice();
  const { busy, run } = useAction();
  const when = new Intl.DateTimeFormat(voice.locale, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  // The second click of a double click would land on the next change's button.
  const back = (count: number, { detail }: MouseEvent): void =>
    void (detail < 2 && run(() => card.undo(count, sheet.stamp)));
  return (
    <section class="card stack narrow" aria-label={voice.say(sheetText.tabs.history)}>
      <p class="muted">{voice.say(sheet.history.length > 0 ? sheetText.historyHint : sheetText.noHistory)}</p>
      <ol class="entries">
        {sheet.history.map(({ who, at, what, made }, index) => (
          <li key={`${at}/${sheet.history.length - index}`}>
            <div>
              <p>{what}</p>
              <p class="muted">
                {who} · {when.format(at)}
              </p>
            </div>
            {!made && (
              <button
                type="button"
                class={index === 0 ? undefined : "quiet link"}
                disabled={busy}
                onClick={(event): void => back(index + 1, event)}
              >
                {voice.say(index === 0 ? savingText.undo : sheetText.goBack)}
              </button>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
