/** A face from 1 to `sides`. */
export type Random = (sides: number) => number;

const WORD_VALUES = 2 ** 32;

/** Fair dice from a source of random 32-bit words, which is first asked at the first roll. */
export function bufferedRandom(fill: (words: Uint32Array<ArrayBuffer>) => void): Random {
  const words = new Uint32Array(1024);
  let next = words.length;
  return (sides: number): number => {
    for (;;) {
      if (next === words.length) {
        fill(words);
        next = 0;
      }
      const word = words[next++] ?? 0;
      const remainder = word % sides;
      // The last run of `sides` words is incomplete, and would favour the low faces.
      if (word - remainder + sides > WORD_VALUES) continue;
      return remainder + 1;
    }
  };
}

// A Worker may not draw random values while its module loads.
export const secureRandom: Random = bufferedRandom((words) => crypto.getRandomValues(words));
