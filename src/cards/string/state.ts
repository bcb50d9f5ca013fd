import type { Card } from "../card.ts";
import { type Step, unreadable } from "./entry.ts";
import type { Names } from "./names.ts";
import { quote, type Source } from "./source.ts";

const TAG = /#([a-z]+)(?:=([^\s"]*))?/y;

/** The `#` tags in which an export keeps what is not a value. */
export function readTag(source: Source, names: Names, at: number): Step {
  const [whole = "#", tag = "", value = ""] = source.match(TAG, at) ?? [];
  const end = at + whole.length;
  if (tag === "game" && value === names.card.game) return { entries: [], end };
  const marked = tag === "mark" ? source.quoted(end) : undefined;
  if (marked !== undefined) {
    const { name, known } = names.exact(marked.text);
    return known ? { entries: [{ kind: "mark", name }], end: marked.end } : unreadable(marked.end);
  }
  const state = names.games.map(({ strings }) => strings?.readTag?.(tag, value)).find((found) => found !== undefined);
  return state === undefined ? unreadable(source.past(/[^\s,;]*/y, end)) : { entries: [{ kind: "state", state }], end };
}

export function writeTags({ rule, marks, sanityDay, majorWound, deathSaves }: Card): string[] {
  return [
    rule && `#rule=${rule}`,
    ...marks.map((name) => `#mark=${quote(name)}`),
    sanityDay && `#day=${sanityDay.start}/${sanityDay.lost}`,
    majorWound ? "#wound" : undefined,
    deathSaves && `#saves=${deathSaves.successes}/${deathSaves.failures}`,
  ].filter((tag) => tag !== undefined);
}
