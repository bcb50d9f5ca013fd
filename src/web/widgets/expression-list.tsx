import type { JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { parse } from "../../dice/parse.ts";
import { oddsText } from "../../features/odds/messages.ts";
import { hintLines, roundsLines } from "../../features/odds/report.ts";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { ExpressionBox } from "./expression-box.tsx";
import { attempt, type Fault } from "./fault.ts";

interface ExpressionListProps {
  readonly texts: readonly string[];
  readonly most: number;
  /** What some roll of this expression would run into, if that is known. */
  faultIn(expression: string): Fault | undefined;
  /** Whether a text that is not notation is answered all the same. */
  isAnswered?(text: string): boolean;
  onTexts(texts: readonly string[]): void;
}

/** The expression in a box, or nothing while it does not parse. */
export function soundExpression(text: string): string {
  return attempt(() => parse(text.trim())).value === undefined ? "" : text.trim();
}

/** A button that adds or removes a box may itself vanish, so the keyboard is given somewhere to be. */
function useFocusOnLastBox(boxes: number): { list: RefObject<HTMLDivElement | null>; moveFocus(): void } {
  const list = useRef<HTMLDivElement>(null);
  const wanted = useRef(false);
  useEffect(() => {
    if (wanted.current) list.current?.querySelectorAll("input")[boxes - 1]?.focus();
    wanted.current = false;
  }, [boxes]);
  const moveFocus = (): void => {
    wanted.current = true;
  };
  return { list, moveFocus };
}

export function ExpressionList({ texts, most, faultIn, isAnswered, onTexts }: ExpressionListProps): JSX.Element {
  const voice = useVoice();
  const { list, moveFocus } = useFocusOnLastBox(texts.length);
  const resize = (changed: readonly string[]): void => {
    moveFocus();
    onTexts(changed);
  };

  return (
    <div class="stack" ref={list}>
      {texts.map((text, index) => {
        const { value: notation, fault } =
          text.trim() === "" || isAnswered?.(text.trim()) ? {} : attempt(() => parse(text.trim()));
        const risk = notation && faultIn(text.trim());
        const notes = notation ? [...roundsLines(notation, voice), ...hintLines([notation], voice)] : [];
        return (
          <ExpressionBox
            key={index}
            label={voice.say(pageText.expression, { number: index + 1 })}
            text={text}
            series={index}
            fault={fault ?? risk}
            preface={risk && voice.say(oddsText.canFail)}
            cause={fault?.code === "unexpected" ? voice.say(pageText.oneToABox) : undefined}
            notes={notes}
            onText={(typed): void => onTexts(texts.with(index, typed))}
          >
            {texts.length > 1 && (
              <button
                type="button"
                class="quiet"
                aria-label={voice.say(pageText.remove, { number: index + 1 })}
                onClick={(): void => resize(texts.toSpliced(index, 1))}
              >
                ✕
              </button>
            )}
          </ExpressionBox>
        );
      })}
      {texts.length < most && (
        <button type="button" onClick={(): void => resize([...texts, ""])}>
          {voice.say(pageText.add)}
        </button>
      )}
    </div>
  );
}
