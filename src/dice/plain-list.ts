import { isMarked, type PackedDie, valueIn } from "./die.ts";
import { MAX_BASE_DICE, MAX_SIDES } from "./limits.ts";

/** From this many dice, decoding bytes once is cheaper than joining strings. */
export const LONG_LIST = 24;

const BRACKET = 91;
const ZERO = 48;
const COMMA_SPACE = 0x2c20;

// Only explosions make a list longer than the base dice, and they leave marks.
const SIZE = 1 + MAX_BASE_DICE * `${MAX_SIDES}, `.length;
const bytes = new Uint8Array(SIZE);
const view = new DataView(bytes.buffer);
const decoder = new TextDecoder();

/** An opening bracket and the dice, if none of them has a mark. It is written from its end, as digits are found. */
export function plainList(dice: readonly PackedDie[]): string | undefined {
  if (dice.length > MAX_BASE_DICE) return undefined;
  let at = SIZE;
  for (let index = dice.length - 1; index >= 0; index--) {
    const die = dice[index] ?? 0;
    if (isMarked(die)) return undefined;
    let value = valueIn(die);
    for (; value > 9; value = (value / 10) | 0) bytes[--at] = ZERO + (value % 10);
    // One store writes the comma, the space and the first digit, after a spare byte that the next die covers.
    at -= 3;
    view.setUint32(at - 1, (COMMA_SPACE << 8) | (ZERO + value));
  }
  bytes[at + 1] = BRACKET;
  return decoder.decode(bytes.subarray(at + 1));
}
