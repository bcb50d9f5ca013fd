import { sumBy } from "es-toolkit/math";
import { narrow } from "../../text/width.ts";
import type { Card } from "../card.ts";
import type { CardRules } from "../card-rules.ts";
import { rangeOf } from "../limits.ts";
import { faultOf } from "../saved-rolls.ts";
import { readEmpty } from "./empty.ts";
import {
  type CardEntry,
  type Cause,
  MOST_EXPRESSIONS,
  type Reading,
  type Step,
  type Unread,
  unreadable,
} from "./entry.ts";
import { savedRollEnd } from "./expression.ts";
import { Names } from "./names.ts";
import { readNote } from "./note.ts";
import { type Placed, readNamed, readPhrase } from "./phrase.ts";
import { reasonIndex } from "./reason.ts";
import type { Source } from "./source.ts";
import { readTag } from "./state.ts";
import { readTable } from "./table.ts";

/** Separators, bullets, the numbers of a list and the frame of a table: none of them says anything. */
const FILLER = /(?:[./]st(?![a-z])|(?<=^|\n) *(?:\d{1,3}[.)] *(?=\p{L})|\* )|[\s,;|/•·!`{}]|[-.](?![\d.])|""(?!"))+/uy;
const SAVED_ROLL = /& *([^\n:=,;& ](?:[^\n:=,;&]{0,62}[^\n:=,;& ])?) *[:=] */y;

const QUOTES = `"'[「`;
/** Past these, the rest of a string is reported as not read. Card makers stay far below both. */
const MOST_FAILURES = 100;
const MOST_PARTS = 1500;
const SHEET_CHARACTERISTICS = 3;

/** The share of a text that must be in tables for it to count as rows from a spreadsheet. */
const ROWS_SHARE = 0.7;

export type { Reading };

/** A table's entries and unread cells have no places of their own. */
interface Span extends Placed {
  readonly cells?: readonly Unread[];
}

function readSavedRoll(source: Source, { card }: Names, at: number): Step {
  const [head, name = ""] = source.match(SAVED_ROLL, at) ?? [];
  if (head === undefined) return unreadable(source.past(/[^\s,;]+/y, at));
  const means = card.rules.strings?.readAttack?.(source, at + head.length);
  const start = means?.end ?? at + head.length;
  const end = savedRollEnd(source, start);
  if (end === start) return unreadable(end);
  const nameAt = at + head.indexOf(name);
  const typed = source.cut(nameAt, nameAt + name.length);
  const save: CardEntry = { kind: "save", name: typed, notation: source.cut(start, end) };
  return { entries: means ? [save, { kind: "attack", name: typed, attack: means.attack }] : [save], end };
}

/** Whatever does not start with a bare name. */
function readMarked(source: Source, names: Names, at: number): Step | undefined {
  const opening = source.folded.charAt(at);
  if (opening === "&") return readSavedRoll(source, names, at);
  if (opening === "#") return readTag(source, names, at);
  const words = QUOTES.includes(opening) ? undefined : names.card.rules.strings?.readWords?.(source, at, names);
  const other = words ?? readNote(source, names, at) ?? readEmpty(source, names, at);
  if (other !== undefined) return other;
  const quoted = QUOTES.includes(opening) ? source.quoted(at) : undefined;
  return quoted && readNamed(source, names, names.exact(quoted.text), quoted.end);
}

/** A table starts with its line, since its first cells may be empty. `previous` is where the part before it ended. */
function readTableSpan(source: Source, names: Names, previous: number, at: number, isFirst: boolean): Span | undefined {
  const lineBreak = source.folded.slice(previous, at).lastIndexOf("\n");
  if (lineBreak < 0 && !isFirst) return undefined;
  const start = source.past(/[./]st ?/y, previous + lineBreak + 1);
  const table = readTable(source, names, start);
  return table && { start: at, step: { entries: table.entries, end: table.end }, cells: table.unread };
}

function readSpans(source: Source, names: Names, from: number): Span[] {
  const spans: Span[] = [];
  const { length } = source.folded;
  let [failures, at] = [0, source.past(FILLER, from)];
  while (at < length) {
    if (failures >= MOST_FAILURES || spans.length >= MOST_PARTS) {
      return [...spans, { start: at, step: { end: length, cause: { kind: "gaveUp" } } }];
    }
    const table = readTableSpan(source, names, spans.at(-1)?.step.end ?? from, at, spans.length === 0);
    const marked = table === undefined ? readMarked(source, names, at) : undefined;
    const span = table ?? (marked === undefined ? readPhrase(source, names, at) : { start: at, step: marked });
    if (span.start > at) spans.push({ start: at, step: unreadable(span.start) });
    if (span.start > at || ("cause" in span.step && span.step.cause.kind !== "empty")) failures++;
    spans.push(span);
    at = source.past(FILLER, span.step.end);
  }
  return spans;
}

function entryOf({ step }: Placed): CardEntry | undefined {
  return "entries" in step ? step.entries[0] : undefined;
}

function refused({ start, step }: Placed, cause: Cause): Placed {
  return { start, step: { end: step.end, cause } };
}

/** On a whole sheet a signed number may be a value, as in `体格-1`, or a total that no card keeps. */
function asOnSheet(card: Card, span: Placed): Placed {
  const entry = entryOf(span);
  if (entry?.kind !== "change" || !/^\p{Nd}{1,2}$/u.test(entry.notation)) return span;
  const { name, sign, notation } = entry;
  const { strings } = card.rules;
  const cause = strings?.refuseSigned?.(name);
  if (cause !== undefined) return refused(span, cause);
  if (!(name.term === undefined ? !name.known : strings?.signed?.includes(name.name))) return span;
  const value = sign * Number(narrow(notation)) + 0;
  if (value < rangeOf(card.rules, name.term).min) return span;
  return { start: span.start, step: { end: span.step.end, entries: [{ kind: "set", name, value }] } };
}

/** A saved roll that could never be rolled is not taken. A string with too many is refused whole, so those go unchecked. */
function withSoundRolls(spans: readonly Placed[]): Placed[] {
  let checked = 0;
  return spans.map((span) => {
    const entry = entryOf(span);
    const checks = entry?.kind === "save" && checked++ < MOST_EXPRESSIONS;
    const cause = checks ? faultOf(entry.name, entry.notation) : undefined;
    return cause === undefined ? span : refused(span, cause);
  });
}

function entriesOf(spans: readonly Placed[]): CardEntry[] {
  const entries: CardEntry[] = [];
  for (const { step } of spans) if ("entries" in step) for (const entry of step.entries) entries.push(entry);
  return entries;
}

/** Neighbours that could not be read for no particular reason are one part. */
function unreadOf(source: Source, spans: readonly Placed[]): Unread[] {
  const parts: { start: number; end: number; cause: Cause }[] = [];
  let open = false;
  for (const { start, step } of spans) {
    const plain = "cause" in step && step.cause.kind === "unreadable";
    const last = open && plain ? parts.at(-1) : undefined;
    if (last !== undefined) last.end = step.end;
    else if ("cause" in step) parts.push({ start, end: step.end, cause: step.cause });
    open = plain;
  }
  return parts.map(({ start, end, cause }) => ({ text: source.cut(start, end), cause }));
}

/** `50 力量 60 敏捷` would give each name its neighbour's value. */
function hasValuesFirst(source: Source, spans: readonly Placed[]): boolean {
  const [first, last] = [spans[0], spans.at(-1)];
  if (first === undefined || last === undefined || !("cause" in first.step && "cause" in last.step)) return false;
  return /^\d+$/.test(source.folded.slice(first.start, first.step.end));
}

export function isWholeSheet(entries: readonly CardEntry[]): boolean {
  const characteristics = new Set<string>();
  for (const entry of entries) {
    if (entry.kind === "set" && entry.name.term?.kind === "characteristic") characteristics.add(entry.name.name);
  }
  return characteristics.size >= SHEET_CHARACTERISTICS;
}

/** Every character from `from` on is in an entry, in the reason, in a part that was not read, or is a separator. */
export function readString(source: Source, card: Card, from: number, kindred: readonly CardRules[]): Reading {
  const names = new Names(card, kindred);
  const { length } = source.folded;
  const found = readSpans(source, names, from);
  const all: Span[] = hasValuesFirst(source, found) ? [{ start: from, step: unreadable(length) }] : found;
  const isSheet = isWholeSheet(entriesOf(all));
  const reasonAt = isSheet ? undefined : reasonIndex(source, names, all);
  const spans = all.slice(0, reasonAt);
  const settled = withSoundRolls(isSheet ? spans.map((span) => asOnSheet(card, span)) : spans);
  const entries = entriesOf(settled);
  const inTables = sumBy(spans, ({ start, step, cells }) => (cells ? step.end - start : 0));
  return {
    entries: entries.filter(({ kind }) => kind !== "title"),
    unread: [...unreadOf(source, settled), ...spans.flatMap(({ cells }) => cells ?? [])],
    isSheet,
    isRows: inTables > ROWS_SHARE * (length - from),
    title: entries.find((entry) => entry.kind === "title")?.text,
    reason: reasonAt === undefined ? undefined : source.cut(all[reasonAt]?.start ?? length, length),
  };
}
