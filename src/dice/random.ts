import { DiceError } from "./error.ts";

/** A face from 1 to `sides`. */
export type Random = (sides: number) => number;

const WORD_BITS = 16;
const WORD_VALUES = 1 << WORD_BITS;
const BUFFERED_WORDS = 8192;

/** Fair dice of up to 65,536 sides from a source of random 16-bit words, which is first asked at the first roll. */
export function bufferedRandom(fill: (words: Uint16Array<ArrayBuffer>) => void): Random {
  const words = new Uint16Array(BUFFERED_WORDS);
  const buffer = { next: BUFFERED_WORDS };
  return (sides: number): number => {
    if (!(sides >= 1 && sides <= WORD_VALUES)) throw new DiceError("sidesOutOfRange");
    for (;;) {
      if (buffer.next === BUFFERED_WORDS) {
        fill(words);
        buffer.next = 0;
      }
      // Lemire's method: the high half of word × sides is the face. Some faces have one word more than the others,
      // and rejecting the smallest low halves takes exactly that word from each.
      const product = Math.imul(words[buffer.next++] ?? 0, sides);
      const low = product & (WORD_VALUES - 1);
      if (low >= sides || low >= WORD_VALUES % sides) return (product >>> WORD_BITS) + 1;
    }
  };
}

// A Worker may not draw random values while its module loads.
export const secureRandom: Random = bufferedRandom((words) => crypto.getRandomValues(words));
