import { fold, nameKey } from "../../text/fold.ts";
import type { CardEntry, Unread } from "../string/entry.ts";
import type { Block, Finding, Place, Total } from "./block-rules.ts";
import { readHeading, readLabelled } from "./labels.ts";
import { readEmpty, readRow, readValue } from "./values.ts";

const GAP = /(?:[\s,;:]|\.(?!\d{2,3} ?\p{L})|(?<=\n)- )*/uy;
const REMARK = / ?\([^()]{1,120}\)/y;
const WORD = /[\p{Script=Han}]+|[\p{Script=Latin}\d'-]+|./suy;
const RUNNING_PROSE = /(?:[a-z,] [^ ]{1,20} [^ ]{1,20} [^ ]{1,20} [^ ]{0,20}[a-z,]|[\p{Script=Han},]{14})$/u;
/** A name and a number in the middle of a line are a field only if so many fields follow them. */
const FOLLOWERS = 2;
/** With so many characteristics given again with other numbers, another creature has begun. */
const REPEATS = 2;
const MOST_PARTS = 400;

export interface Scanned {
  readonly entries: CardEntry[];
  readonly totals: Total[];
  readonly unread: Unread[];
  /** Where the first field or heading starts. */
  firstField: number | undefined;
}

function findAt(block: Block, at: number, place: Place): Finding | undefined {
  for (const read of block.rules.readers) {
    const found = read(block, at, place);
    if (found !== undefined) return found;
  }
  return (
    (place === "inside" && block.started ? undefined : readRow(block, at)) ??
    readEmpty(block, at, place) ??
    readHeading(block, at, place) ??
    readLabelled(block, at, place) ??
    readValue(block, at, place)
  );
}

/** Where a block was pasted into one line, its first field comes straight after its description. */
function findOpening(block: Block, at: number): Finding | undefined {
  const first = readValue(block, at, "line");
  let found = first;
  for (let count = 0; count < FOLLOWERS && found !== undefined; count++) {
    found = findAt(block, block.source.past(GAP, block.source.past(REMARK, found.end)), "field");
  }
  return found && first;
}

function placeOf({ source }: Block, gapStart: number, at: number, afterField: boolean, inList: boolean): Place {
  if (afterField) return "field";
  const gap = source.folded.slice(gapStart, at);
  if (!gap.includes("\n")) return gap.includes(".") || (inList && /[,;]/.test(gap)) ? "line" : "inside";
  const before = source.folded.slice(Math.max(0, gapStart - 60), gapStart);
  return /[.:]/.test(gap) || !RUNNING_PROSE.test(before.slice(before.lastIndexOf("\n") + 1)) ? "field" : "line";
}

function keyOf(entry: CardEntry): string {
  return `${entry.kind} ${entry.kind === "set" ? entry.name.key : "name" in entry ? nameKey(String(entry.name)) : ""}`;
}

/** What a block has said so far. Its own figures come before any that its prose mentions, so the first of each stands. */
class Findings implements Scanned {
  readonly entries: CardEntry[] = [];
  readonly totals: Total[] = [];
  readonly unread: Unread[] = [];
  firstField: number | undefined;
  repeats = 0;
  private readonly seen = new Map<string, CardEntry>();

  pass(text: string): void {
    if (/[\p{L}\d]/u.test(text)) this.unread.push({ text, cause: { kind: "passed" } });
  }

  take(block: Block, start: number, { end, entries = [], totals = [], cause }: Finding): void {
    this.firstField ??= start;
    const text = block.source.cut(start, end);
    if (cause !== undefined) this.unread.push({ text, cause });
    this.totals.push(...totals);
    let differs = false;
    for (const entry of entries) {
      const earlier = this.seen.get(keyOf(entry));
      const isCharacteristic = entry.kind === "set" && entry.name.term?.kind === "characteristic";
      block.started ||= isCharacteristic;
      if (earlier === undefined) {
        this.seen.set(keyOf(entry), entry);
        this.entries.push(entry);
      } else if (entry.kind !== "set" || (earlier.kind === "set" && earlier.value !== entry.value)) {
        differs = true;
        if (isCharacteristic) this.repeats++;
      }
    }
    if (differs && this.repeats < REPEATS) this.pass(text);
  }
}

/** Goes through a block a word at a time. What is no field is gathered up as passed over. */
export function scan(block: Block): Scanned {
  const { source } = block;
  const { length } = source.folded;
  const findings = new Findings();
  let [end, parts, inList] = [0, 0, false];
  let prose: number | undefined;
  for (let at = source.past(GAP, 0); at < length; at = source.past(GAP, end)) {
    const place = placeOf(block, end, at, prose === undefined, inList);
    if (place !== "inside" && /[\n.]/.test(source.folded.slice(end, at))) inList = false;
    const found =
      findAt(block, at, place) ?? (place === "inside" && !block.started ? findOpening(block, at) : undefined);
    if (prose !== undefined && (found !== undefined || place === "field")) {
      findings.pass(source.cut(prose, end));
      prose = undefined;
    }
    if (found === undefined) {
      prose ??= at;
      end = source.past(WORD, at);
      continue;
    }
    findings.take(block, at, found);
    if (findings.repeats >= REPEATS || ++parts > MOST_PARTS) {
      findings.unread.push({ text: source.cut(at, length), cause: { kind: "laterRows" } });
      return findings;
    }
    end = source.past(REMARK, found.end);
    if (/\p{L}{2}/u.test(fold(source.cut(found.end, end)))) findings.pass(source.cut(at, end));
    inList = found.entries !== undefined || found.totals !== undefined;
  }
  if (prose !== undefined) findings.pass(source.cut(prose, end));
  return findings;
}
