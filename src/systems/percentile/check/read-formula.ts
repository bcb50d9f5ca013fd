import type { Card } from "../../../cards/card.ts";
import { Cursor } from "./cursor.ts";
import { knownNameEnd } from "./read-name.ts";

/** Arithmetic in brackets, as numbers, operators and brackets with the names of values among them. */
export type Formula = readonly (string | { readonly name: string })[];

const MOST_PARTS = 40;
const SYMBOL = /[-+*/()]|\d+/y;
const NAME = /[^-+*/()]+/y;

/** The `(力量+敏捷)` of `(力量+敏捷)/2`. The cursor stays put if the brackets hold anything else. */
export function readFormula(cursor: Cursor, card: Card): Formula | undefined {
  if (!cursor.peek(/\(/y)) return undefined;
  const parts: Formula[number][] = [];
  let depth = 0;
  for (let at = cursor.at; parts.length < MOST_PARTS; at = cursor.past(/ */y, at)) {
    const symbol = cursor.peek(SYMBOL, at)?.[0];
    const length = (symbol ?? cursor.peek(NAME, at)?.[0].trimEnd())?.length ?? 0;
    const end = at + length;
    const name = cursor.text.slice(at, end);
    if (symbol === undefined && knownNameEnd(new Cursor(name), card) !== length) return undefined;
    parts.push(symbol ?? { name });
    at = end;
    if (symbol === "(") depth++;
    if (symbol === ")" && --depth === 0) {
      // A name alone in brackets is still that skill.
      if (parts.length <= 3) return undefined;
      cursor.at = end;
      return parts;
    }
  }
  return undefined;
}
