import type { Card } from "../card.ts";
import { faultOf } from "../saved-rolls.ts";
import { readD20Words } from "./d20-words.ts";
import { type Entry, MOST_EXPRESSIONS, type Step, type Unread, unreadable } from "./entry.ts";
import { savedRollEnd } from "./expression.ts";
import { Names } from "./names.ts";
import { type Placed, readNamed, readPhrase } from "./phrase.ts";
import type { Source } from "./source.ts";
import { readTag } from "./state.ts";
import { readTable } from "./table.ts";

/** Separators, bullets, the numbers of a list and the frame of a table: none of them says anything. */
const FILLER = /(?:[./]st(?![a-z])|(?<=^|\n) *(?:\d{1,3}[.)] *(?=\p{L})|\* )|[\s,;|/•·!`{}]|[-.](?![\d.])|""(?!"))+/uy;
const SAVED_ROLL = /& *([^\n:=,;&]{1,64}?) *[:=] */y;

const SHEET_CHARACTERISTICS = 3;

export interface Reading {
  readonly entries: readonly Entry[];
  readonly unread: readonly Unread[];
  /** It sets enough characteristics to be a whole character. */
  readonly isSheet: boolean;
}

type Span = Step & { readonly start: number };

function readSavedRoll(source: Source, at: number): Step {
  const [head, name = ""] = source.match(SAVED_ROLL, at) ?? [];
  if (head === undefined) return unreadable(source.past(/[^\s,;]+/y, at));
  const start = at + head.length;
  const end = savedRollEnd(source, start);
  if (end === start) return unreadable(end);
  const nameAt = at + head.indexOf(name);
  return {
    entries: [{ kind: "save", name: source.cut(nameAt, nameAt + name.length), notation: source.cut(start, end) }],
    end,
  };
}

function readStep(source: Source, names: Names, at: number): Placed {
  const opening = source.folded[at];
  if (opening === "&") return readSavedRoll(source, at);
  if (opening === "#") return readTag(source, names, at);
  const table = readTable(source, names, at);
  if (table !== undefined) return table;
  const quoted = source.quoted(at);
  if (quoted !== undefined) return readNamed(source, names, names.exact(quoted.text), quoted.end);
  return (names.card.game === "dnd" ? readD20Words(source, at) : undefined) ?? readPhrase(source, names, at);
}

function readSpans(source: Source, names: Names, from: number): Span[] {
  const spans: Span[] = [];
  for (let at = from; ; ) {
    at = source.past(FILLER, at);
    if (at >= source.folded.length) return spans;
    const step = readStep(source, names, at);
    const start = "entries" in step || step.cause.kind !== "unreadable" ? (step.start ?? at) : at;
    if (start > at) spans.push({ ...unreadable(start), start: at });
    spans.push({ ...step, start });
    at = step.end;
  }
}

/** On a sheet `体格-1` and `Proficiency +3` are values, and `Stealth +7` is a total that no card keeps. */
function asOnSheet(card: Card, span: Span): Span {
  const [entry] = "entries" in span ? span.entries : [];
  if (entry?.kind !== "change" || !/^\d{1,2}$/.test(entry.notation)) return span;
  const { start, end } = span;
  if (card.game === "dnd" && entry.name.term?.kind === "skill") return { start, end, cause: { kind: "sheetTotal" } };
  const signed = entry.name.term === undefined ? !entry.name.known : ["体格", "熟练"].includes(entry.name.name);
  return signed
    ? { start, end, entries: [{ kind: "set", name: entry.name, value: entry.sign * Number(entry.notation) + 0 }] }
    : span;
}

/** A saved roll that could never be rolled is not taken. A string with too many is refused whole, so those go unchecked. */
function withSoundRolls(spans: readonly Span[]): Span[] {
  let checked = 0;
  return spans.map((span) => {
    const [entry] = "entries" in span ? span.entries : [];
    const cause =
      entry?.kind === "save" && checked++ < MOST_EXPRESSIONS ? faultOf(entry.name, entry.notation) : undefined;
    return cause === undefined ? span : { start: span.start, end: span.end, cause };
  });
}

function entriesOf(spans: readonly Span[]): Entry[] {
  return spans.flatMap((span) => ("entries" in span ? span.entries : []));
}

/** Neighbours that could not be read for no particular reason are one part. */
function unreadOf(source: Source, spans: readonly Span[]): Unread[] {
  const parts: { start: number; end: number; cause: Unread["cause"] }[] = [];
  let open = false;
  for (const span of spans) {
    const last = parts.at(-1);
    const plain = "cause" in span && span.cause.kind === "unreadable";
    if (plain && open && last !== undefined) last.end = span.end;
    else if ("cause" in span) parts.push({ start: span.start, end: span.end, cause: span.cause });
    open = plain;
  }
  return parts.map(({ start, end, cause }) => ({ text: source.cut(start, end), cause }));
}

/** Every character from `from` on is in an entry, in a part that was not read, or is a separator. */
export function readString(source: Source, card: Card, from: number): Reading {
  const names = new Names(card);
  let spans = readSpans(source, names, from);
  const [first, last] = [spans[0], spans.at(-1)];
  // `50 力量 60 敏捷` would give each name its neighbour's value.
  if (first && last && "cause" in first && "cause" in last && /^\d+$/.test(source.cut(first.start, first.end))) {
    spans = [{ ...unreadable(last.end), start: first.start }];
  }
  const characteristics = entriesOf(spans).filter(
    (entry) => entry.kind === "set" && entry.name.term?.kind === "characteristic",
  );
  const isSheet = characteristics.length >= SHEET_CHARACTERISTICS;
  if (isSheet) spans = spans.map((span) => asOnSheet(card, span));
  spans = withSoundRolls(spans);
  return { entries: entriesOf(spans), unread: unreadOf(source, spans), isSheet };
}
