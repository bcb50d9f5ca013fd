import type { CardRules } from "../card-rules.ts";
import { type Term, termByKey } from "../vocabulary.ts";
import type { Source } from "./source.ts";

const LETTERS = /\p{L}[\p{L} \n]{0,25}/uy;

export interface Word {
  readonly term: Term;
  readonly end: number;
}

function isLatin(code: number): boolean {
  return code >= 0x61 && code <= 0x7a;
}

/** The longest name that starts there. It may hold spaces or a line break, and never ends inside a Latin word. */
export function wordAt(source: Source, at: number, find: (key: string) => Term | undefined): Word | undefined {
  const { folded } = source;
  const last = source.past(LETTERS, at);
  let key = "";
  let found: Word | undefined;
  for (let end = at + 1; end <= last; end++) {
    const letter = folded.charAt(end - 1);
    if (letter === " " || letter === "\n") continue;
    key += letter;
    const term = isLatin(folded.charCodeAt(end - 1)) && isLatin(folded.charCodeAt(end)) ? undefined : find(key);
    if (term !== undefined) found = { term, end };
  }
  return found;
}

export function termAt(source: Source, rules: CardRules, at: number): Word | undefined {
  return wordAt(source, at, (key) => termByKey(rules, key));
}
