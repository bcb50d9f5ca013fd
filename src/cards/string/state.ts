import type { Card } from "../card.ts";
import { LONGEST_NAME, type Step, unreadable } from "./entry.ts";
import type { Names } from "./names.ts";
import { quote, type Source } from "./source.ts";

const TAG = /#([a-z]+)(?:=([^\s"]*))?/y;

/** `#note="职业":"律师"`, `#bonus="Bite":4`, `#spell="Ray":1`, `#ability="Axe":"力量"` and `#lethality="Grenade":15`. */
function readNamedTag(source: Source, tag: string, at: number): Step | undefined {
  const key = source.quoted(at);
  if (key === undefined || source.folded[key.end] !== ":" || key.text === "" || key.text.length > LONGEST_NAME)
    return undefined;
  const name = key.text;
  const said = source.quoted(key.end + 1);
  if (said && tag === "note") return { entries: [{ kind: "note", name, text: said.text }], end: said.end };
  if (said && tag === "ability" && said.text.length <= LONGEST_NAME)
    return { entries: [{ kind: "attack", name, attack: { ability: said.text } }], end: said.end };
  const [number] = source.match(/-?\d{1,3}(?!\d)/y, key.end + 1) ?? [];
  if (number === undefined || !["bonus", "lethality", "spell"].includes(tag)) return undefined;
  const attack = tag === "spell" ? { spell: number !== "0" } : { [tag]: Number(number) };
  return { entries: [{ kind: "attack", name, attack }], end: key.end + 1 + number.length };
}

/** The `#` tags in which an export keeps what is not a value. */
export function readTag(source: Source, names: Names, at: number): Step {
  const [whole = "#", tag = "", value = ""] = source.match(TAG, at) ?? [];
  const end = at + whole.length;
  if (tag === "game" && value === names.card.game) return { entries: [], end };
  const named = source.folded[end] === '"' ? readNamedTag(source, tag, end) : undefined;
  if (named !== undefined) return named;
  const marked = tag === "mark" ? source.quoted(end) : undefined;
  if (marked !== undefined) {
    const { name, known } = names.exact(marked.text);
    return known ? { entries: [{ kind: "mark", name }], end: marked.end } : unreadable(marked.end);
  }
  const state = names.games.map(({ strings }) => strings?.readTag?.(tag, value)).find((found) => found !== undefined);
  return state === undefined ? unreadable(source.past(/[^\s,;]*/y, end)) : { entries: [{ kind: "state", state }], end };
}

export function writeTags({ rule, marks, sanityDay, majorWound, deathSaves, notes, attacks, buffs }: Card): string[] {
  return [
    ...[...(attacks ?? [])].flatMap(([name, { bonus, lethality, spell, ability }]) => [
      bonus === undefined ? undefined : `#bonus=${quote(name)}:${bonus}`,
      lethality === undefined ? undefined : `#lethality=${quote(name)}:${lethality}`,
      spell ? `#spell=${quote(name)}:1` : undefined,
      ability && `#ability=${quote(name)}:${quote(ability)}`,
    ]),
    ...[...(notes ?? [])].map(([name, text]) => `#note=${quote(name)}:${quote(text)}`),
    buffs?.size ? `#buffs=${[...buffs].map((buff) => buff.join("")).join("/")}` : undefined,
    rule && `#rule=${rule}`,
    ...marks.map((name) => `#mark=${quote(name)}`),
    sanityDay && `#day=${sanityDay.start}/${sanityDay.lost}`,
    majorWound ? "#wound" : undefined,
    deathSaves && `#saves=${deathSaves.successes}/${deathSaves.failures}`,
  ].filter((tag) => tag !== undefined);
}
