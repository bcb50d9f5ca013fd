import { MAX_LENGTH } from "../../dice/limits.ts";
import { checkText } from "../../i18n/check.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { type Refusal, refusal } from "../refusal.ts";

export const LONGEST_EXCERPT = 24;

/** A place in a command's text. Patterns are sticky, and see the folded text. */
export class Cursor {
  readonly text: string;
  readonly folded: string;
  at = 0;

  constructor(text: string) {
    if (text.length > MAX_LENGTH) throw refusal(checkText, (say) => say.tooLong(MAX_LENGTH));
    this.text = text;
    this.folded = fold(text);
  }

  /** What is left, as it was typed. */
  get rest(): string {
    return this.text.slice(this.at).trim();
  }

  peek(pattern: RegExp, at = this.at): RegExpExecArray | undefined {
    pattern.lastIndex = at;
    return pattern.exec(this.folded) ?? undefined;
  }

  take(pattern: RegExp): RegExpExecArray | undefined {
    const found = this.peek(pattern);
    this.at += found?.[0].length ?? 0;
    return found;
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
