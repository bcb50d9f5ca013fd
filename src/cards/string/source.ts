import { fold } from "../../text/fold.ts";

const UNTIDY = /[^!-~\u3400-\u9fff]/;
const QUOTED = /"(?:[^"\n]|""){1,200}"|'[^'\n]{1,64}'|\[[^\]\n]{1,64}\]|「[^」\n]{1,64}」/y;

/** A card string as it was typed and as it is matched, index for index. */
export class Source {
  readonly typed: string;
  readonly folded: string;

  private nextColon = -1;

  constructor(text: string) {
    this.typed = text
      .normalize("NFC")
      .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
      // Invisible marks come along from web pages, and backslashes from Discord's "copy text".
      .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]|(?<=[➕➖✖])\ufe0f|(?<!\\)\\+(?=[*_#|&:()-])/g, "")
      .replace(/\*{2,4}(\p{L}[\p{L} :：()（）/]{0,40})\*{2,4}/gu, "$1")
      // A code block's fences and colours are not a part of what was copied in it.
      .replace(/```(?:(?:ansi|te?xt|md|ya?ml)(?=\n))?|\p{Cc}\[[\d;]{0,12}m/gu, "")
      .replace(/[➕﹢]/g, "+")
      .replace(/[➖﹣]/g, "-")
      .replace(/[∶︰﹕]/g, ":");
    this.folded = fold(this.typed);
  }

  /** The match of a sticky pattern there. */
  match(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.folded);
  }

  sees(pattern: RegExp, at: number): boolean {
    pattern.lastIndex = at;
    return pattern.test(this.folded);
  }

  /** The end of a sticky pattern's match there, or `at` if it has none. */
  past(pattern: RegExp, at: number): number {
    return this.sees(pattern, at) ? pattern.lastIndex : at;
  }

  /** Whether a `:` or `=` comes within so many characters. Places must be asked about in order. */
  colonWithin(at: number, length: number): boolean {
    if (this.nextColon < at) this.nextColon = this.past(/[^:=]*/y, at);
    return this.nextColon < Math.min(at + length, this.folded.length);
  }

  /** As it was typed, on one line. */
  cut(start: number, end: number): string {
    const text = this.typed.slice(start, end);
    return UNTIDY.test(text) ? tidy(text) : text;
  }

  /** The text in the quotation marks that open there. A doubled mark inside stands for itself. */
  quoted(at: number): { readonly text: string; readonly end: number } | undefined {
    const end = this.past(QUOTED, at);
    if (end === at) return undefined;
    return { text: this.cut(at + 1, end - 1).replace(/(["“”＂])["“”＂]/g, "$1"), end };
  }
}

/** One line with single spaces, and nothing invisible that could reorder a reply. */
export function tidy(text: string): string {
  return text.replace(/[\s\p{Cc}\u200b\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
}

export function quote(text: string): string {
  return `"${text.replace(/["“”＂]/g, "$&$&")}"`;
}
