import { DECIDING_SAVES } from "../../systems/dnd5e/rules/hit-points.ts";
import { findHouseRule } from "../../systems/percentile/rules/house-rule.ts";
import type { Card } from "../card.ts";
import { type State, type Step, unreadable } from "./entry.ts";
import type { Names } from "./names.ts";
import { quote, type Source } from "./source.ts";

const TAG = /#([a-z]+)(?:=([^\s"]*))?/y;

function stateOf(tag: string, value: string): State | undefined {
  const [, first = Number.NaN, second = Number.NaN] = (/^(\d{1,9})\/(\d{1,9})$/.exec(value) ?? []).map(Number);
  const rule = findHouseRule(value);
  if (tag === "rule" && rule !== undefined) return { rule };
  if (tag === "wound" && value === "") return { majorWound: true };
  if (tag === "day" && first >= 0) return { sanityDay: { start: first, lost: second } };
  const areSaves = tag === "saves" && first <= DECIDING_SAVES && second <= DECIDING_SAVES;
  return areSaves ? { deathSaves: { successes: first, failures: second } } : undefined;
}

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
  const state = stateOf(tag, value);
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
