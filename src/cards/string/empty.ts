import type { CardRules } from "../card-rules.ts";
import { startsAName } from "../vocabulary.ts";
import type { Step } from "./entry.ts";
import type { Names } from "./names.ts";
import type { Source } from "./source.ts";
import { termAt, type Word } from "./words.ts";

const NOT_APPLICABLE = / ?:? ?(?:n\/a|none)(?![a-z])/y;
const DASH = / ?:? ?-{1,3} ?/y;
const FIELD_END = /[,;\n\t]|$/y;
const VALUE_OR_DASH = / ?:? ?(?:\d|n\/a|-(?![\d(]))/y;
const HEADING = /(?:技能|属性|战斗):?/y;
const RUN = /\p{L}{3,64}/uy;

/** A dash says that there is no value only if no amount follows it, as one does in `hp - str`. */
function dashEnd(source: Source, rules: CardRules, at: number): number {
  const end = source.past(DASH, at);
  if (end === at || source.sees(FIELD_END, end)) return end;
  const next = source.folded[end - 1] === " " ? termAt(source, rules, end) : undefined;
  return next !== undefined && source.sees(VALUE_OR_DASH, next.end) ? end : at;
}

function isAllTerms(source: Source, rules: CardRules, start: number, end: number): boolean {
  let at = start;
  while (at < end) {
    const word = termAt(source, rules, at);
    if (word === undefined || word.end - at < 2) return false;
    at = word.end;
  }
  return at === end;
}

/** Card makers run names together, so one with no value runs into the next: `mp魔法hp体力会计35`. */
function gluedEnd(source: Source, names: Names, at: number, first: Word, glued: boolean): number {
  const { rules } = names.card;
  const end = source.past(RUN, at);
  if (first.end >= end || names.loose(source.cut(at, end), source.folded.slice(at, end))?.known) return at;
  const second = termAt(source, rules, first.end);
  if (second?.term === first.term) return second.end < end ? second.end : at;
  return glued && isAllTerms(source, rules, at, end) ? first.end : at;
}

/** A name that has no value, or a heading that is joined to a name. Neither may take its neighbour with it. */
export function readEmpty(source: Source, names: Names, at: number): Step | undefined {
  const { rules } = names.card;
  const headingEnd = source.past(HEADING, at);
  if (headingEnd > at) {
    const runEnd = source.past(/\p{L}{2,64}/uy, headingEnd);
    const heads = runEnd > headingEnd && isAllTerms(source, rules, headingEnd, runEnd);
    if (heads && !names.exact(source.cut(at, runEnd)).known) return { entries: [], end: headingEnd };
  }
  const first = startsAName(rules, source.folded.slice(at, at + 2)) ? termAt(source, rules, at) : undefined;
  if (first === undefined || /\d/.test(source.folded.charAt(first.end))) return undefined;
  const marked = Math.max(source.past(NOT_APPLICABLE, first.end), dashEnd(source, rules, first.end));
  const glued = /[\p{L}\d]/u.test(source.folded.charAt(at - 1));
  const end = marked > first.end ? marked : gluedEnd(source, names, at, first, glued);
  return end > at ? { end, cause: { kind: "empty" } } : undefined;
}
