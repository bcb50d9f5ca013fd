import type { JSX } from "preact";
import type { Button, Menu } from "../../core/reply.ts";
import type { Utterance } from "./conversation.ts";
import { Question } from "./question.tsx";

/** The die faces of most fonts are too small to read at the size of text. */
export function withLargeDice(text: string): (string | JSX.Element)[] {
  return text.split(/([⚀-⚅])/).map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <span key={index} class="pips">
        {piece}
      </span>
    ),
  );
}

interface ControlRowProps {
  readonly row: readonly Button[] | Menu;
  /** The transcript has only just moved, so a press was aimed at what stood here before. */
  readonly settling: boolean;
  isSpent(command: string): boolean;
  onPress(utterance: Utterance): void;
}

export function ControlRow({ row, settling, isSpent, onPress }: ControlRowProps): JSX.Element {
  if ("choices" in row) {
    if (row.asks !== undefined)
      return <Question menu={row} onAnswer={(text): void => onPress({ text, stamp: row.stamp })} />;
    return (
      <fieldset class="controls menu">
        <legend class="muted">{row.placeholder}</legend>
        {row.choices.map(({ label, description, command }) => (
          <button
            key={command}
            type="button"
            aria-disabled={settling}
            onClick={(): void => onPress({ text: command, stamp: row.stamp })}
          >
            {withLargeDice(label)} <small>{description}</small>
          </button>
        ))}
      </fieldset>
    );
  }
  return (
    <div class="controls">
      {row.map(({ label, command, stamp, style }) => (
        <button
          key={command}
          type="button"
          class={style === "primary" ? "primary" : ""}
          disabled={isSpent(command)}
          aria-disabled={settling}
          onClick={(): void => onPress({ text: command, stamp })}
        >
          {withLargeDice(label)}
        </button>
      ))}
    </div>
  );
}
