import { sumBy } from "es-toolkit/math";
import type { Card } from "../../cards/card.ts";
import { lookUp } from "../../cards/values.ts";
import { findTerm } from "../../cards/vocabulary.ts";
import type { Cursor } from "../../core/phrases/cursor.ts";

const LONGEST_NAME = 40;

/** One part of a sum. */
export interface Addend {
  readonly sign: 1 | -1;
  readonly value: number;
  /** The name under which the card keeps it. Undefined for a typed number. */
  readonly name?: string;
}

/** The card, and the way to one of its values. `requireValue` throws a refusal if the card lacks it. */
export interface CardValues {
  readonly card: Card;
  requireValue(typed: string): { readonly name: string; readonly value: number };
}

/** Whether `at` is not in the middle of a Latin word. */
export function isWordEdge({ folded }: Cursor, at: number): boolean {
  return !(/[a-z]/.test(folded.charAt(at - 1)) && /[a-z]/.test(folded.charAt(at)));
}

/** Where the longest name ends that the game or the card knows. */
export function nameEnd(cursor: Cursor, card: Card): number | undefined {
  if (!cursor.peek(/\p{L}/uy)) return undefined;
  for (let end = Math.min(cursor.text.length, cursor.at + LONGEST_NAME); end > cursor.at; end--) {
    if (cursor.folded[end - 1] === " " || !isWordEdge(cursor, end)) continue;
    const typed = cursor.text.slice(cursor.at, end);
    if ((findTerm(card.rules, typed) ?? lookUp(card, typed)) !== undefined) return end;
  }
  return undefined;
}

function readAddend(cursor: Cursor, values: CardValues): Addend | undefined {
  const sign = cursor.take(/\s*([-+])\s*/y)?.[1] === "-" ? -1 : 1;
  const digits = cursor.take(/\d+/y);
  if (digits !== undefined) return { sign, value: Number(digits[0]) };
  const end = nameEnd(cursor, values.card) ?? cursor.endOf(/\p{L}+/uy);
  return end === undefined ? undefined : { sign, ...values.requireValue(cursor.takeTo(end)) };
}

/** `3+2` and `3 + 2` are one sum, but in `3 -1` a second one starts at the sign. Undefined if a sign leads nowhere. */
export function readSum(cursor: Cursor, values: CardValues): Addend[] | undefined {
  const sum: Addend[] = [];
  do {
    const addend = readAddend(cursor, values);
    if (addend === undefined) return undefined;
    sum.push(addend);
  } while (cursor.peek(/[-+]|\s+[-+]\s/y));
  return sum;
}

export function totalOf(sum: readonly Addend[]): number {
  return sumBy(sum, ({ sign, value }) => sign * value);
}
