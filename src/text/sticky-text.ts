/** A place in a text. Patterns are sticky and see `folded`, which matches `text` index for index. */
export class StickyText {
  readonly text: string;
  readonly folded: string;
  at = 0;

  constructor(text: string, folded: string) {
    this.text = text;
    this.folded = folded;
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
}
