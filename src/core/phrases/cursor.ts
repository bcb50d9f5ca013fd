import { fold } from "../../text/fold.ts";
import { StickyText } from "../../text/sticky-text.ts";

/** A place in a command's text. A phrase named `…At` only looks, and one named `read…` moves past what it finds. */
export class Cursor extends StickyText {
  constructor(text: string, folded: string = fold(text)) {
    super(text, folded);
  }

  /** What is left, as it was typed. */
  get rest(): string {
    return this.text.slice(this.at).trim();
  }

  /** What is left, folded for matching. */
  get ahead(): string {
    return this.folded.slice(this.at);
  }

  /** Where the pattern ends, if it matches at `start`. */
  endOf(pattern: RegExp, start = this.at): number | undefined {
    const found = this.peek(pattern, start);
    return found && start + found[0].length;
  }

  /** Where the pattern ends, or `start` if it does not match there. */
  past(pattern: RegExp, start = this.at): number {
    return this.endOf(pattern, start) ?? start;
  }

  /** Whether the character before `at` is of this kind. The pattern must not be sticky. */
  follows(kind: RegExp, at = this.at): boolean {
    // A rare Chinese character takes two code units.
    const character = [...this.folded.slice(Math.max(0, at - 2), at)].pop();
    return character !== undefined && kind.test(character);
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
