import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { explainDiceError } from "../../core/messages/dice.ts";
import { DiceError } from "../../dice/error.ts";
import { clip } from "../../text/clip.ts";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import type { Fault } from "./fault.ts";

interface ExpressionBoxProps {
  readonly label: string;
  readonly text: string;
  readonly placeholder?: string;
  readonly fault: Fault | undefined;
  /** The text that the fault's position is in, if that is not the trimmed text of the box. */
  readonly source?: string;
  /** Said before the fault's cause. */
  readonly preface?: string;
  /** What is wrong, where that is no one place in the text. */
  readonly refusal?: string;
  readonly notes?: readonly string[];
  /** What may not be read as it is meant. */
  readonly warnings?: readonly string[];
  /** The numbers of the chart's colours for it. */
  readonly series?: readonly number[];
  /** Buttons beside the box. */
  readonly children?: ComponentChildren;
  onText(text: string): void;
}

const CONTEXT = 20;

/** For anything typed in notation, which a phone's keyboard must not correct. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: false } as const;

export function ExpressionBox(props: ExpressionBoxProps): JSX.Element {
  const { label, text, placeholder, fault, source, preface, refusal, notes, warnings, series, children, onText } =
    props;
  const id = useId();
  return (
    <div class="expression">
      <div class="row">
        {series?.map((each) => (
          <span key={each} class={`swatch series-${each}`} />
        ))}
        <input
          type="text"
          class="notation"
          aria-label={label}
          aria-invalid={fault !== undefined || refusal !== undefined}
          aria-describedby={id}
          value={text}
          placeholder={placeholder}
          onInput={(event): void => onText(event.currentTarget.value)}
          {...VERBATIM}
        />
        {children}
      </div>
      <div id={id} aria-live="polite">
        {fault && <FaultNote source={source ?? text.trim()} fault={fault} preface={preface} />}
        {refusal && <p class="fault">{refusal}</p>}
        {warnings?.map((warning) => (
          <p key={warning} class="notice">
            {warning}
          </p>
        ))}
        {notes?.map((note) => (
          <p key={note} class="muted">
            {note}
          </p>
        ))}
      </div>
    </div>
  );
}

interface FaultNoteProps extends Pick<ExpressionBoxProps, "preface"> {
  readonly source: string;
  readonly fault: Fault;
}

export function FaultNote({ source, fault, preface }: FaultNoteProps): JSX.Element {
  const voice = useVoice();
  const { code, position } = fault;
  const cause = code === "unknownName" ? voice.say(pageText.unknownName) : explainDiceError(new DiceError(code), voice);
  const before = [...source.slice(0, position)];
  const [marked = "\u00a0", ...after] = source.slice(position, position + 2 * CONTEXT);
  return (
    <p class="fault">
      {source !== "" && (
        <code>
          {before.length > CONTEXT && "…"}
          {before.slice(-CONTEXT).join("")}
          <mark>{marked}</mark>
          {clip(after.join(""), CONTEXT)}
        </code>
      )}{" "}
      {preface} {cause}
    </p>
  );
}
