import { narrow } from "../text/width.ts";
import { DiceError, type DiceErrorCode } from "./error.ts";
import type { Caution, Comparator, Condition, Expression, Hint, Label, Pool } from "./syntax.ts";

export interface ParseOptions {
  /** The faces of a bare `d`; 100 if not given. */
  readonly defaultSides?: number | undefined;
  /** The notation that a name, as typed, stands for. */
  readonly names?: ((name: string) => string | undefined) | undefined;
  /** Whether a name that stands alone before a reason is rolled, and is not part of that reason. */
  readonly isRoll?: ((name: string) => boolean) | undefined;
}

/** Reads one expression. It is handed to the readers of whatever has expressions inside it. */
export type Reader = (scanner: Scanner) => Expression;

export type PoolDraft = { -readonly [Key in keyof Pool]: Pool[Key] };

/** A success condition as it was written, which may yet turn out to compare a total. */
export interface Count {
  readonly pool: PoolDraft;
  readonly condition: Condition;
  readonly start: number;
  readonly end: number;
  poolEnd: number;
}

/** The name whose notation a scanner reads, and where that name stood. */
interface Origin {
  readonly scanner: Scanner;
  readonly at: number;
}

const POINT = 46;
const ZERO = 48;
const SPACE = 32;
const HASH = 35;
const UPPER_A = 65;
const UPPER_Z = 90;
const TILDE = 126;

/**
 * Copies the text's character codes, which are far cheaper to read from an array than from a string.
 * True if it holds no blank, no `#` and nothing to narrow, as most notation does not.
 */
function copyCodes(text: string, codes: number[]): boolean {
  let plain = true;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    codes[at] = code;
    if (code <= SPACE || code === HASH || code > TILDE || (code >= UPPER_A && code <= UPPER_Z)) plain = false;
  }
  return plain;
}

/** A Chinese keyboard gives 《 and 》 for < and >. A pair of them is a book's title. */
function withAngles(text: string): string {
  return text.replace(/《(?!=)[^《》]*》|[《》](?=[=\s]*\d)/g, (found) =>
    found.length > 1 ? found : found === "《" ? "<" : ">",
  );
}

/** Any blank may stand between terms, but a line break would split the line of a reply. */
export function oneLine(notation: string): string {
  return notation.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** A cursor over one text, and what has been learnt from it so far. */
export class Scanner {
  readonly source: string;
  /** The source in lower case and plain forms, index for index. */
  readonly text: string;
  private readonly codes: number[];
  /** Printable lower-case ASCII with no blank and no `#`. */
  readonly plain: boolean;
  readonly options: ParseOptions;
  readonly origin: Origin | undefined;
  /** Always just after the last thing read: blanks are passed only on the way to something that is taken. */
  at = 0;
  rounds = 1;
  /** Base dice in one round. */
  dice = 0;
  /** Characters that names have stood for. */
  expanded = 0;
  /** Success conditions and comparisons. */
  conditions = 0;
  /** The last success condition outside any inner bracket. */
  count: Count | undefined = undefined;
  /** The last place where a number could have been written and was not. */
  omitted = -1;
  /** What was understood without being written, in order: the default die's faces, and the brackets of a label. */
  implied: { readonly at: number; readonly text: string }[] | undefined = undefined;
  /** A name that stands for several rounds. */
  repeated: { readonly rounds: number; readonly at: number } | undefined = undefined;
  hint: Hint | undefined = undefined;
  cautions: Caution[] | undefined = undefined;
  labels: Map<Expression, Label> | undefined = undefined;
  /** An advantage word that stood apart from its die, and the end that it keeps. */
  edge: { readonly end: "high" | "low"; readonly at: number } | undefined = undefined;
  /** A reason may follow the expression, and a label needs no brackets. */
  inChat = false;

  constructor(source: string, options: ParseOptions, origin?: Origin) {
    this.source = source;
    this.codes = new Array(source.length);
    this.plain = copyCodes(source, this.codes);
    this.text = this.plain ? source : withAngles(narrow(source));
    if (!this.plain) copyCodes(this.text, this.codes);
    this.options = options;
    this.origin = origin;
  }

  /** Inside a name's notation everything points at that name, since the user typed nothing else. */
  locate(at: number): number {
    return this.origin === undefined ? at : this.origin.scanner.locate(this.origin.at);
  }

  error(code: DiceErrorCode, at = this.at): DiceError {
    return this.origin?.scanner.error(code, this.origin.at) ?? new DiceError(code, at, this.source);
  }

  /** The text that positions point into. */
  get outerSource(): string {
    return this.origin?.scanner.outerSource ?? this.source;
  }

  /** One caution of a kind is enough. */
  caution(kind: Caution["kind"], typed: string, suggestion = ""): void {
    this.cautions ??= [];
    if (!this.cautions.some((known) => known.kind === kind))
      this.cautions.push({ kind, typed: oneLine(typed), suggestion });
  }

  imply(at: number, text: string): void {
    this.implied ??= [];
    this.implied.push({ at, text });
  }

  /** The text from `from` to `to` on one line, with what it implies written out. */
  spell(from: number, to: number): string {
    const within = (this.implied ?? []).filter(({ at }) => at > from && at <= to);
    const typed = this.source.slice(from, to);
    return oneLine(
      within.reduceRight((all, { at, text }) => all.slice(0, at - from) + text + all.slice(at - from), typed),
    );
  }

  /** Gives -1 past the end of the text. */
  private code(at: number): number {
    return this.codes[at] ?? -1;
  }

  /** The character there, or "" past the end. */
  peek(at = this.at): string {
    const code = this.code(at);
    return code < 0 ? "" : String.fromCharCode(code);
  }

  isDigit(at = this.at): boolean {
    const code = this.code(at);
    return code >= ZERO && code <= ZERO + 9;
  }

  /** The first place from `at` that is not blank. */
  next(at = this.at): number {
    return this.plain ? at : this.pastBlanks(at);
  }

  private pastBlanks(at: number): number {
    let place = at;
    while (place < this.text.length && this.code(place) <= SPACE) place++;
    return place;
  }

  /** Whether a sticky pattern matches there. Its `lastIndex` is then the end of the match. */
  sees(pattern: RegExp, at = this.at): boolean {
    pattern.lastIndex = at;
    return pattern.test(this.text);
  }

  take(character: string): boolean {
    if (this.peek() !== character) return false;
    this.at++;
    return true;
  }

  /** The digits here; there must be one. */
  number(): number {
    const start = this.at;
    let value = 0;
    let at = start;
    let code = this.code(at);
    for (; code >= ZERO && code <= ZERO + 9; code = this.code(++at)) value = value * 10 + (code - ZERO);
    this.at = at;
    if (value > Number.MAX_SAFE_INTEGER) throw this.error("overflow", start);
    if (code === POINT && this.isDigit(at + 1)) throw this.error("fraction");
    return value;
  }

  numberOr(fallback: number): number {
    if (this.isDigit()) return this.number();
    this.omitted = this.at;
    return fallback;
  }

  /** Takes the next comparator, if that is what comes next. */
  comparator(): Comparator | undefined {
    const start = this.next();
    const second = this.peek(start + 1);
    switch (this.peek(start)) {
      case "=":
        return this.takeTo(start + (second === "=" ? 2 : 1), "=");
      case ">":
        return second === "=" ? this.takeTo(start + 2, ">=") : this.takeTo(start + 1, ">");
      case "<":
        // Discord writes mentions, channels and emoji as <@…>, <#…> and <:…>.
        if (second === "@" || second === "#" || second === ":") return undefined;
        return second === "=" ? this.takeTo(start + 2, "<=") : this.takeTo(start + 1, "<");
      case "≥":
      case "≧":
      case "⩾":
        return this.takeTo(start + 1, ">=");
      case "≤":
      case "≦":
      case "⩽":
        return this.takeTo(start + 1, "<=");
      default:
        return undefined;
    }
  }

  private takeTo(end: number, comparator: Comparator): Comparator {
    this.at = end;
    return comparator;
  }
}
