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
  /** Its position is in the trimmed text. */
  readonly fault: Fault | undefined;
  /** Said before the fault's cause. */
  readonly preface?: string;
  /** Said in place of the fault's usual cause. */
  readonly cause?: string;
  readonly notes?: readonly string[];
  /** The number of the chart's colour for it. */
  readonly series?: number;
  /** Buttons beside the box. */
  readonly children?: ComponentChildren;
  onText(text: string): void;
}

const CONTEXT = 20;

/** For anything typed in notation, which a phone's keyboard must not correct. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: false } as const;

export function ExpressionBox(props: ExpressionBoxProps): JSX.Element {
  const { label, text, placeholder, fault, preface, cause, notes, series, children, onText } = props;
  const id = useId();
  return (
    <div class="expression">
      <div class="row">
        {series !== undefined && <span class={`swatch series-${series}`} />}
        <input
          type="text"
          class="notation"
          aria-label={label}
          aria-invalid={fault !== undefined}
          aria-describedby={id}
          value={text}
          placeholder={placeholder}
          onInput={(event): void => onText(event.currentTarget.value)}
          {...VERBATIM}
        />
        {children}
      </div>
      <div id={id} aria-live="polite">
        {fault && <FaultNote source={text.trim()} fault={fault} preface={preface} cause={cause} />}
        {notes?.map((note) => (
          <p key={note} class="muted">
            {note}
          </p>
        ))}
      </div>
    </div>
  );
}

interface FaultNoteProps extends Pick<ExpressionBoxProps, "preface" | "cause"> {
  readonly source: string;
  readonly fault: Fault;
}

function FaultNote({ source, fault, preface, cause }: FaultNoteProps): JSX.Element {
  const voice = useVoice();
  const { code, position } = fault;
  const usual = code === "unknownName" ? voice.say(pageText.unknownName) : explainDiceError(new DiceError(code), voice);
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
      {preface} {cause ?? usual}
    </p>
  );
}
