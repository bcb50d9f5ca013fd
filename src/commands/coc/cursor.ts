import { MAX_LENGTH } from "../../dice/limits.ts";
import { checkText } from "../../i18n/check.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { StickyText } from "../../text/sticky-text.ts";
import { type Refusal, refusal } from "../refusal.ts";

export const LONGEST_EXCERPT = 24;

/** A place in the text of a percentile command. */
export class Cursor extends StickyText {
  constructor(text: string) {
    if (text.length > MAX_LENGTH) throw refusal(checkText, (say) => say.tooLong(MAX_LENGTH));
    super(text, fold(text));
  }

  /** What is left, as it was typed. */
  get rest(): string {
    return this.text.slice(this.at).trim();
  }

  /** The text up to `end`, as it was typed. */
  takeTo(end: number): string {
    const typed = this.text.slice(this.at, end);
    this.at = end;
    return typed;
  }

  skipSpaces(): void {
    this.take(/\s*/y);
  }
}

export function unreadable({ rest }: Cursor): Refusal {
  return refusal(checkText, (say) => say.unreadable(clip(rest, LONGEST_EXCERPT)));
}
