/** `strong` is a total or a verdict. `high` and `low` are the naturals at either end of a die. */
export type Mark = "strong" | "dropped" | "high" | "low";

export interface Span {
  readonly text: string;
  readonly mark?: Mark;
}

/** Marked spans with no more than this between them are one run. */
const LONGEST_GAP = 8;

export function strong(text: string | number): Span {
  return { text: String(text), mark: "strong" };
}

/** A total with the sign before it, by which it is told from other numbers. */
export function equalTo(total: string | number): Span[] {
  return [{ text: "= " }, strong(total)];
}

export function textOf(spans: readonly Span[]): string {
  return spans.reduce((whole, { text }) => whole + text, "");
}

function isDigit(character: string | undefined): boolean {
  return character !== undefined && character >= "0" && character <= "9";
}

/** The last place before `end` at which the text holds `sought`, other than inside a longer number. */
function lastPlaceOf(sought: string, text: string, end: number): number {
  for (let from = end - sought.length; from >= 0; ) {
    const at = text.lastIndexOf(sought, from);
    if (at < 0) break;
    const cutsNumber =
      (isDigit(sought[0]) && isDigit(text[at - 1])) || (isDigit(sought.at(-1)) && isDigit(text[at + sought.length]));
    if (!cutsNumber) return at;
    from = at - 1;
  }
  return -1;
}

/** Neighbours with no mark become one span, and a mark never runs over a line break. */
function tidied(spans: readonly Span[]): Span[] {
  const tidy: Span[] = [];
  for (const span of spans) {
    if (span.text === "") continue;
    const last = tidy.at(-1);
    if (span.mark !== undefined && !span.text.includes("\n")) tidy.push(span);
    else if (last !== undefined && last.mark === undefined) tidy[tidy.length - 1] = { text: last.text + span.text };
    else tidy.push({ text: span.text });
  }
  return tidy;
}

/**
 * The text as spans, with the marks of each stretch that it holds. They are looked for from the end, since what a
 * player wrote comes before what was rolled and may look like it.
 */
export function markUp(text: string, stretches: readonly (readonly Span[])[]): Span[] {
  const backwards: Span[] = [];
  let end = text.length;
  for (const stretch of stretches.toReversed()) {
    const sought = textOf(stretch);
    const at = sought === "" ? -1 : lastPlaceOf(sought, text, end);
    if (at < 0) continue;
    backwards.push({ text: text.slice(at + sought.length, end) }, ...stretch.toReversed());
    end = at;
  }
  return tidied([{ text: text.slice(0, end) }, ...backwards.reverse()]);
}

/** The runs of marked spans, each with the character before it, to be found again in a text that quotes them. */
export function stretchesOf(spans: readonly Span[]): Span[][] {
  const stretches: Span[][] = [[]];
  for (const [index, { text, mark }] of spans.entries()) {
    if (mark === undefined) continue;
    const gap = spans[index - 1]?.mark === undefined ? (spans[index - 1]?.text ?? "") : "";
    const open = stretches.at(-1) ?? [];
    if (open.length > 0 && gap.length <= LONGEST_GAP && !gap.includes("\n")) open.push({ text: gap }, { text, mark });
    else stretches.push([{ text: gap.slice(-1).replace("\n", "") }, { text, mark }]);
  }
  return stretches;
}
