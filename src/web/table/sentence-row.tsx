import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Voice } from "../../core/messages/voice.ts";
import { Refusal } from "../../core/refusal.ts";
import type { SentenceView } from "../../features/persona/desk.ts";
import { MOST_VARIANTS } from "../../features/persona/limits.ts";
import type { Variant } from "../../features/persona/records.ts";
import { COMMON_PARAMS, checkedText, isFollowed, sampled } from "../../features/persona/template.ts";
import { useAction } from "../shell/api.ts";
import { useVoice } from "../shell/preferences.ts";
import { Form } from "../widgets/form.tsx";
import { tableText, personaText as text } from "./messages.ts";
import { Outcome, type ViewProps } from "./pieces.tsx";

interface RowProps extends ViewProps {
  readonly sentence: SentenceView;
  readonly mayEdit: boolean;
  onSaved(): void;
}

/** The bot's own code makes the preview, so it is what a reply would say. Only a draw is left to the imagination. */
function previewOf(sentence: SentenceView, stored: string | undefined, voice: Voice): string {
  const draw = (name: string): string => voice.say(text.drawn, { name });
  return sampled(stored, sentence, { values: sentence.sample, draw });
}

function judge(typed: string, sentence: SentenceView, voice: Voice): { stored?: string; fault?: string } {
  if (typed.trim() === "") return {};
  try {
    return { stored: checkedText(typed, sentence) };
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.explain(voice) };
    throw error;
  }
}

function Editor({ path, sentence, onSaved }: Omit<RowProps, "mayEdit">): JSX.Element {
  const voice = useVoice();
  const action = useAction();
  const { id, own, params, kept, variants } = sentence;
  const [drafts, setDrafts] = useState<readonly Variant[]>(variants.length > 0 ? variants : [[kept ? "" : own, 1]]);
  const boxes = useRef<(HTMLTextAreaElement | null)[]>([]);
  const current = useRef(0);
  const write = (at: number, typed: string): void =>
    setDrafts(drafts.map((draft, each) => (each === at ? [typed, draft[1]] : draft)));
  const insert = (param: string): void => {
    const box = boxes.current[current.current];
    box?.setRangeText(`{${param}}`, box.selectionStart, box.selectionEnd, "end");
    box?.focus();
    if (box) write(current.current, box.value);
  };
  const save = (saved: readonly Variant[]): void =>
    action.run((call) => call("PUT", `${path}/texts`, { id, variants: saved }).then(onSaved));
  const judged = drafts.map(([typed]) => judge(typed, sentence, voice));
  return (
    <Form class="stack" onSend={(): void => save(drafts.filter(([typed]) => typed.trim() !== ""))}>
      {judged.map(({ stored, fault }, at) => (
        <div key={at} class="field">
          <textarea
            ref={(box): void => void boxes.current.splice(at, 1, box)}
            rows={2}
            aria-label={voice.say(text.variant, { number: at + 1 })}
            aria-invalid={fault !== undefined}
            placeholder={voice.say(kept ? text.before : text.empty)}
            value={drafts[at]?.[0]}
            onFocus={(): void => {
              current.current = at;
            }}
            onInput={({ currentTarget }): void => write(at, currentTarget.value)}
          />
          <output class={fault ? "fault" : "bubble"}>{fault ?? previewOf(sentence, stored, voice)}</output>
          {stored !== undefined && isFollowed(stored, sentence) && (
            <p class="muted">{voice.say(kept ? text.kept : text.followed)}</p>
          )}
        </div>
      ))}
      <div class="chips">
        {[...params, ...COMMON_PARAMS].map((param) => (
          <button key={param} type="button" onClick={(): void => insert(param)}>
            <code>{`{${param}}`}</code>
          </button>
        ))}
      </div>
      <p class="muted">{voice.say(text.placeholders)}</p>
      <Outcome error={action.error} />
      <div class="row wrap">
        <button type="submit" class="primary" disabled={action.busy || judged.some(({ fault }) => fault)}>
          {voice.say(tableText.save)}
        </button>
        <button
          type="button"
          disabled={drafts.length >= MOST_VARIANTS}
          onClick={(): void => setDrafts([...drafts, ["", 1]])}
        >
          {voice.say(text.addVariant)}
        </button>
        {variants.length > 0 && (
          <button type="button" class="quiet" disabled={action.busy} onClick={(): void => save([])}>
            {voice.say(text.restore)}
          </button>
        )}
      </div>
    </Form>
  );
}

export function SentenceRow({ mayEdit, ...props }: RowProps): JSX.Element {
  const voice = useVoice();
  const [open, setOpen] = useState(false);
  const { sentence } = props;
  const { id, variants, inherited } = sentence;
  const spoken = variants.length > 0 ? variants : inherited;
  const onSaved = (): void => {
    setOpen(false);
    props.onSaved();
  };
  return (
    <li class="sentence">
      <button type="button" aria-expanded={open} disabled={!mayEdit} onClick={(): void => setOpen(!open)}>
        <span class="said">{previewOf(sentence, spoken[0]?.[0], voice)}</span>
        <code class="muted">{id}</code>
        {spoken.length > 0 && (
          <span class="tag">
            {variants.length > 0 ? voice.say(text.reworded, { count: variants.length }) : voice.say(text.operators)}
          </span>
        )}
      </button>
      {open && <Editor {...props} onSaved={onSaved} />}
    </li>
  );
}
