import { clip } from "../../text/clip.ts";
import { LONGEST_NOTE, noteByKey } from "../notes.ts";
import { termAt, type Word, wordAt } from "../string/words.ts";
import type { Block, Finding, Place } from "./block-rules.ts";

const AFTER_LABEL = / ?:\s?|\s|(?=[\d(])|$/y;
const WORD_START = /(?<=[ \d).])[a-z]|(?<=[^\p{L},;])\p{Script=Han}/uy;
const LINE_GOES_ON = /(?:[,;(]| (?:and|or|from|of))$/;

function noteAt({ source, names }: Block, at: number): Word | undefined {
  const word = wordAt(source, at, (key) => noteByKey(names.card.rules, key));
  return word !== undefined && source.sees(AFTER_LABEL, word.end) ? word : undefined;
}

function isLowerCase({ source }: Block, at: number): boolean {
  return /[a-z]/.test(source.typed.charAt(at));
}

/** Whether a heading, a note's label or the name of a value starts there. */
export function startsField(block: Block, at: number): boolean {
  const { source, names, rules } = block;
  return (
    source.sees(rules.headings, at) ||
    noteAt(block, at) !== undefined ||
    termAt(source, names.card.rules, at) !== undefined
  );
}

/** A block that was pasted into one line has only its labels to end a note. */
function startsLabel(block: Block, at: number): boolean {
  const { source, names, rules } = block;
  if (isLowerCase(block, at) || !source.sees(WORD_START, at)) return false;
  if (source.sees(rules.headings, at) || noteAt(block, at) !== undefined) return true;
  const word = termAt(source, names.card.rules, at);
  if (word === undefined) return false;
  return (
    source.sees(/ ?:/y, word.end) ||
    (word.term.kind !== "skill" && source.sees(/ ?[-+]?\d| [a-z]{3} [a-z]{3} /y, word.end))
  );
}

/** A note runs to the end of its line, and on where that line was only wrapped. */
function noteEnd(block: Block, start: number): number {
  const { folded } = block.source;
  let [at, depth] = [start, 0];
  for (; at < folded.length && at < start + 2 * LONGEST_NOTE; at++) {
    const mark = folded[at];
    if (mark === "(") depth++;
    if (mark === ")") depth--;
    if (mark === "\n") {
      const wraps =
        LINE_GOES_ON.test(folded.slice(at - 5, at)) || (isLowerCase(block, at + 1) && !startsField(block, at + 1));
      if (!wraps) break;
    } else if (depth <= 0 && startsLabel(block, at)) break;
  }
  return at;
}

/** `Sanity Loss: 1/1D8`, `Damage Resistances cold, fire`. */
export function readLabelled(block: Block, at: number, place: Place): Finding | undefined {
  const { source, names } = block;
  const word = noteAt(block, at);
  if (word === undefined) return undefined;
  const hasColon = source.sees(/ ?:/y, word.end);
  // Without a colon, only the game's own labels stand out from the first word of a sentence.
  const isOwn = names.card.rules.glossary.notes?.includes(word.term) === true;
  if (!hasColon && (place === "inside" || !isOwn || isLowerCase(block, at))) return undefined;
  const start = source.past(AFTER_LABEL, word.end);
  const isEmpty = source.folded[start - 1] === "\n" && startsField(block, start);
  const end = isEmpty ? word.end : noteEnd(block, start);
  const text = isEmpty ? "" : source.cut(start, end).replace(/[.。,，;；]$/, "");
  if (/^(?:[-—–]*|none|n\/a|无)$/i.test(text)) return { end };
  return { end, entries: [{ kind: "note", name: word.term.name, text: clip(text, LONGEST_NOTE) }] };
}

export function readHeading({ source, rules }: Block, at: number, place: Place): Finding | undefined {
  const end = source.past(rules.headings, at);
  if (end === at) return undefined;
  const colonEnd = source.past(/ ?:/y, end);
  const standsOut = colonEnd > end || place !== "inside" || /^[A-Z]{4}/.test(source.typed.slice(at, end));
  return standsOut ? { end: colonEnd } : undefined;
}
