import { isMarked, type PackedDie, valueIn } from "./die.ts";
import { MAX_BASE_DICE, MAX_SIDES } from "./limits.ts";

/** From this many dice, decoding bytes once is cheaper than joining strings. */
export const LONG_LIST = 24;

const BRACKET = 91;
const COMMA = 44;
const SPACE = 32;
const ZERO = 48;

// Only explosions make a list longer than the base dice, and they leave marks.
const bytes = new Uint8Array(MAX_BASE_DICE * `${MAX_SIDES}, `.length);
const decoder = new TextDecoder();

/** An opening bracket and the dice, if none of them has a mark. It is written from its end, as digits are found. */
export function plainList(dice: readonly PackedDie[]): string | undefined {
  if (dice.length > MAX_BASE_DICE) return undefined;
  const text = bytes;
  let at = text.length;
  for (let index = dice.length - 1; index >= 0; index--) {
    const die = dice[index] ?? 0;
    if (isMarked(die)) return undefined;
    let value = valueIn(die);
    for (; value > 9; value = (value / 10) | 0) text[--at] = ZERO + (value % 10);
    text[--at] = ZERO + value;
    text[--at] = SPACE;
    text[--at] = COMMA;
  }
  text[at + 1] = BRACKET;
  return decoder.decode(text.subarray(at + 1));
}
