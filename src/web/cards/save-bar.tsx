import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { cellsOf, sameAddress } from "../../cards/layout/shapes.ts";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { savingText as text } from "./messages.ts";
import type { OpenCard } from "./open-card.ts";
import { type Unsaved, unsavedIn } from "./outbox.ts";

const SAVED_SHOWN_MS = 8000;

interface Props {
  readonly card: OpenCard;
}

/** An edit that needs its author: it cannot be read, or its cell was changed from chat meanwhile. */
function HitchView({ card, entry: { edit, label, hitch } }: Props & { readonly entry: Unsaved }): JSX.Element {
  const voice = useVoice();
  const drop = (): void => card.drop(edit);
  if (hitch === undefined || "why" in hitch || "by" in edit)
    return (
      <div class="bar-note bad" role="alert">
        <p>{voice.say(text.fault, { label, why: hitch && "why" in hitch ? hitch.why : "" })}</p>
        <button type="button" onClick={drop}>
          {voice.say(text.discard)}
        </button>
      </div>
    );
  const cells = card.state.sheet?.sections.flatMap(({ items }) => items.flatMap(cellsOf));
  const cell = cells?.find((each) => sameAddress(each, edit));
  const shown = (stored: string): string =>
    cell?.options?.find(([option]) => option === stored)?.[1] ?? (stored || cell?.fallback || voice.say(text.empty));
  const [theirs, mine] = [shown(hitch.found), shown(edit.to)];
  return (
    <div class="bar-note warn" role="alert">
      <p>{voice.say(text.conflict, { label, theirs, mine })}</p>
      <button type="button" onClick={drop}>
        {voice.say(text.keep, { value: theirs })}
      </button>
      <button type="button" onClick={(): void => card.edit(edit, label)}>
        {voice.say(text.use, { value: mine })}
      </button>
    </div>
  );
}

function Failure({ card }: Props): JSX.Element {
  const voice = useVoice();
  const { failure, held } = card.state;
  const count = unsavedIn(held).length;
  return (
    <div class="bar-note bad" role="alert">
      <p>
        {count > 0 && <b>{voice.say(text.notSaved, { count })} </b>}
        {failure?.message}
      </p>
      {count > 0 && failure?.code !== "unanswered" && (
        <button type="button" onClick={(): void => card.drop()}>
          {voice.say(text.discard)}
        </button>
      )}
      <button type="button" onClick={(): void => void card.sync()}>
        {voice.say(count > 0 ? pageText.retry : text.refresh)}
      </button>
    </div>
  );
}

function Saved({ card }: Props): JSX.Element {
  const voice = useVoice();
  const { saved, sheet } = card.state;
  const { stamp, warnings = [] } = saved ?? {};
  useEffect(() => {
    const timer = warnings.length === 0 ? setTimeout(() => card.dismiss(), SAVED_SHOWN_MS) : undefined;
    return (): void => clearTimeout(timer);
  }, [saved]);
  const isLatest = stamp !== undefined && stamp === sheet?.stamp;
  return (
    <div class={warnings.length > 0 ? "bar-note warn" : "bar-note"}>
      <div>
        <p>
          <b>{voice.say(text.saved)}</b> {isLatest && sheet.history[0]?.what}
        </p>
        {warnings.map((warning) => (
          <p key={warning}>{warning}</p>
        ))}
      </div>
      {isLatest && (
        <button type="button" onClick={(): void => void card.undo(1, stamp)}>
          {voice.say(text.undo)}
        </button>
      )}
      {warnings.length > 0 && (
        <button type="button" onClick={(): void => card.dismiss()}>
          {voice.say(text.close)}
        </button>
      )}
    </div>
  );
}

/** How saving is going. It stays at the foot of the screen, wherever the sheet is scrolled to. */
export function SaveBar({ card }: Props): JSX.Element {
  const voice = useVoice();
  const { held, failure, saved } = card.state;
  const unsaved = unsavedIn(held);
  const hitched = unsaved.filter(({ hitch }) => hitch !== undefined);
  const isSaving = failure === undefined && hitched.length < unsaved.length;
  return (
    <div class="save-bar">
      {hitched.map((entry) => (
        <HitchView key={entry.edit.kind + entry.edit.name} card={card} entry={entry} />
      ))}
      {failure && <Failure card={card} />}
      <div role="status">
        {isSaving && <p class="bar-note">{voice.say(text.saving)}</p>}
        {!isSaving && !failure && saved && <Saved card={card} />}
      </div>
    </div>
  );
}
