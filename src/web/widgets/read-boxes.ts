import { type Phrase, phrase } from "../../core/messages/voice.ts";
import { Refusal } from "../../core/refusal.ts";
import { DiceError } from "../../dice/error.ts";
import type { Notation } from "../../dice/syntax.ts";
import { readQuery } from "../../features/odds/query.ts";
import { nameOf } from "../../features/odds/report.ts";
import { fold } from "../../text/fold.ts";
import { boxText } from "./messages.ts";

/** The charts have this many colours. */
export const MOST_EXPRESSIONS = 4;

const COMMAND_WORD = /^[./]?(?:odds|概率|机率|几率)/;

/** One box, read as `.odds` would read it. */
export interface Box {
  readonly text: string;
  /** The number of its first colour. */
  readonly series: number;
  /** Two for `2d6 vs d12`, and none while it is empty or wrong. */
  readonly notations: readonly Notation[];
  /** Words beside an expression. */
  readonly ignored: readonly string[];
  readonly error?: DiceError;
  readonly refusal?: Phrase;
}

/** A command may be pasted whole. */
export function withoutCommand(text: string): string {
  const typed = text.trim();
  return typed.slice(COMMAND_WORD.exec(fold(typed))?.[0].length).trim();
}

function readBox(text: string, series: number, skipped: boolean): Box {
  const empty = { text, series, notations: [], ignored: [] };
  if (skipped || withoutCommand(text) === "") return empty;
  try {
    const { left, right, ignored } = readQuery(withoutCommand(text), {});
    const notations = right === undefined ? [left] : [left, right];
    if (series + notations.length <= MOST_EXPRESSIONS) return { text, series, notations, ignored };
    return { ...empty, refusal: phrase(boxText.tooMany, { most: MOST_EXPRESSIONS }) };
  } catch (error) {
    if (error instanceof DiceError) return { ...empty, error };
    if (error instanceof Refusal) return { ...empty, refusal: error.explain };
    throw error;
  }
}

/** `isSkipped` tells of a text that is answered in another way. */
export function readBoxes(texts: readonly string[], isSkipped?: (text: string) => boolean): Box[] {
  let series = 0;
  return texts.map((text) => {
    const box = readBox(text, series, isSkipped?.(text) ?? false);
    series += Math.max(1, box.notations.length);
    return box;
  });
}

/** An expression for each colour, which is empty where a box holds none. */
export function expressionsIn(boxes: readonly Box[]): string[] {
  return boxes.flatMap(({ notations }) => (notations.length === 0 ? [""] : notations.map(nameOf)));
}
