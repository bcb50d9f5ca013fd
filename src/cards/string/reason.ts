import type { Names } from "./names.ts";
import type { Placed } from "./phrase.ts";
import type { Source } from "./source.ts";
import { termAt } from "./words.ts";

/** Dice, an amount, a saved roll, or a name with its value: each was meant for the card. */
const MEANT_FOR_THE_CARD = /d[\d%]|[-+*/:=] ?\d|[&#=]|\p{L}\d+(?:$|[\s,;])/u;

function isWords({ step }: Placed): boolean {
  return "cause" in step
    ? step.cause.kind === "unreadable"
    : step.entries.every((entry) => entry.kind === "set" && !entry.name.known);
}

/** Which span starts the words after a change that say why it was made, as in `hp-2 被咬`. */
export function reasonIndex(source: Source, names: Names, spans: readonly Placed[]): number | undefined {
  const index = spans.findLastIndex((span) => !isWords(span)) + 1;
  const [first, last] = [spans[index], spans.at(-1)];
  const changes = spans.some(({ step }) => "entries" in step && step.entries[0]?.kind === "change");
  if (!changes || first === undefined || last === undefined || !("cause" in last.step)) return undefined;
  const text = source.folded.slice(first.start);
  // A name alone is a change that was left unfinished, and Latin letters on a number are a slip in it.
  const isName = termAt(source, names.card.rules, first.start)?.end === source.folded.length || names.exact(text).known;
  const isJoined = /^\d[^(\p{Script=Han}]/u.test(source.folded.slice(first.start - 1, first.start + 1));
  return /^\(?\p{L}/u.test(text) && !isName && !isJoined && !MEANT_FOR_THE_CARD.test(text) ? index : undefined;
}
