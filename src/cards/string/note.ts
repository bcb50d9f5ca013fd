import { LONGEST_NOTE, noteByKey } from "../notes.ts";
import { isGroup } from "../vocabulary.ts";
import type { Step } from "./entry.ts";
import type { Names } from "./names.ts";
import type { Source } from "./source.ts";
import { termAt } from "./words.ts";

const LABEL = /(?:"(\p{L}[\p{L} ]{0,23})"|(\p{L}[\p{L} ]{0,23})) ?([:=]) */uy;
const OWN_TEXT = /\p{L}[\p{L}·'-]{0,199}(?=$|[,;\n\t]|\.(?!\d)| [&#\p{L}])/uy;
const NUMBER = /[-+]?\d{1,9}(?:$|[\s,;.%]|d\d)/y;
const TEXT_END = /[\n\t,;|&#]| (?:\p{L}{1,24} ?[:=]|\p{Script=Han}{1,16}[-+]?\d)|$/uy;
const VALUE = / ?[:=*]? ?[-+]?d?\d| ?[:=]/y;

/** A note runs to a separator, or to the next name that has a value. */
function textEnd(source: Source, names: Names, start: number): number {
  let at = start;
  for (; at <= start + LONGEST_NOTE && !source.sees(TEXT_END, at); at++) {
    const insideWord = /^[a-z]{2}$/.test(source.folded.slice(at - 1, at + 1));
    const word = insideWord ? undefined : termAt(source, names.card.rules, at);
    if (word !== undefined && word.end - at > 1 && source.sees(VALUE, word.end)) break;
  }
  return at;
}

/** `职业:律师`. Under a name that the game does not list, only one word is a note, since `武器:左轮 50` is a value. */
export function readNote(source: Source, names: Names, at: number): Step | undefined {
  if (!source.colonWithin(at, 28)) return undefined;
  const [head, inQuotes, bare = "", link] = source.match(LABEL, at) ?? [];
  if (head === undefined) return undefined;
  const label = inQuotes ?? bare;
  const { rules } = names.card;
  const start = at + head.length;
  const key = label.replaceAll(" ", "");
  const listed = noteByKey(rules, key);
  const labelAt = at + head.indexOf(label);
  const typed = source.cut(labelAt, labelAt + label.length);
  if (source.sees(NUMBER, start)) return undefined;
  if (listed === undefined && (link === "=" || isGroup(rules, key) || / ./.test(label) || names.exact(typed).known))
    return undefined;
  const quoted = source.folded[start] === '"' ? source.quoted(start) : undefined;
  if (listed === undefined && quoted === undefined && termAt(source, rules, start) !== undefined) return undefined;
  const end = quoted?.end ?? (listed === undefined ? source.past(OWN_TEXT, start) : textEnd(source, names, start));
  const text = quoted?.text ?? source.cut(start, end);
  if (text === "" || /^\d+$/.test(text)) return undefined;
  if (text.length > LONGEST_NOTE) return { end: source.past(/[^\n]*/y, end), cause: { kind: "longNote" } };
  return { entries: [{ kind: "note", name: listed?.name ?? typed, text }], end };
}
