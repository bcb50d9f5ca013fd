import type { JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { rollWords } from "../../core/messages/dice.ts";
import type { Voice } from "../../core/messages/voice.ts";
import { oddsText } from "../../features/odds/messages.ts";
import { hintLines, nameOf, roundsLines } from "../../features/odds/report.ts";
import { pageText } from "../shell/messages.ts";
import { useVoice } from "../shell/preferences.ts";
import { ExpressionBox } from "./expression-box.tsx";
import type { Fault } from "./fault.ts";
import { type Box, expressionsIn, MOST_EXPRESSIONS } from "./read-boxes.ts";

interface ExpressionListProps {
  readonly boxes: readonly Box[];
  /** What some roll of this expression would run into, if that is known. */
  faultIn(expression: string): Fault | undefined;
  onTexts(texts: readonly string[]): void;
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

function warningsOn({ notations, ignored }: Box, voice: Voice): string[] {
  const warnings = [
    ...hintLines(notations, voice),
    ...notations.flatMap(({ cautions }) => cautions ?? []).map(rollWords(voice).caution),
    ...ignored.map((words) => voice.say(oddsText.ignored, { words })),
  ];
  return [...new Set(warnings)];
}

export function ExpressionList({ boxes, faultIn, onTexts }: ExpressionListProps): JSX.Element {
  const voice = useVoice();
  const texts = boxes.map(({ text }) => text);
  const { list, moveFocus } = useFocusOnLastBox(texts.length);
  const resize = (changed: readonly string[]): void => {
    moveFocus();
    onTexts(changed);
  };

  return (
    <div class="stack boxes" ref={list}>
      {boxes.map((box, index) => {
        const risky = box.notations.map(nameOf).find(faultIn);
        return (
          <ExpressionBox
            key={index}
            label={voice.say(pageText.expression, { number: index + 1 })}
            text={box.text}
            series={box.notations.length > 1 ? [box.series, box.series + 1] : [box.series]}
            fault={risky === undefined ? box.error : faultIn(risky)}
            source={risky ?? box.error?.source}
            preface={risky && voice.say(oddsText.canFail)}
            refusal={box.refusal?.(voice)}
            notes={[...new Set(box.notations.flatMap((notation) => roundsLines(notation, voice)))]}
            warnings={warningsOn(box, voice)}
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
      {expressionsIn(boxes).length < MOST_EXPRESSIONS && (
        <button type="button" onClick={(): void => resize([...texts, ""])}>
          {voice.say(pageText.add)}
        </button>
      )}
    </div>
  );
}
