import { DiceError } from "./error.ts";

/** A face from 1 to `sides`. */
export type Random = (sides: number) => number;

const WORD_BITS = 16;
const WORD_VALUES = 1 << WORD_BITS;
const BUFFERED_WORDS = 8192;

/** Fair dice of up to 65,536 sides from a source of random 16-bit words, which is first asked at the first roll. */
export class FairDice {
  private readonly fill: (words: Uint16Array<ArrayBuffer>) => void;
  private readonly words = new Uint16Array(BUFFERED_WORDS);
  private next = BUFFERED_WORDS;

  constructor(fill: (words: Uint16Array<ArrayBuffer>) => void) {
    this.fill = fill;
  }

  roll(count: number, sides: number): number[] {
    if (!(sides >= 1 && sides <= WORD_VALUES)) throw new DiceError("sidesOutOfRange");
    const faces = new Array<number>(count);
    const { words } = this;
    let { next } = this;
    for (let rolled = 0; rolled < count; ) {
      if (next === BUFFERED_WORDS) {
        this.fill(words);
        next = 0;
      }
      // Lemire's method: the high half of word × sides is the face. Some faces have one word more than the others,
      // and rejecting the smallest low halves takes exactly that word from each. They are all below `sides`, which
      // spares most dice a division.
      const product = Math.imul(words[next++] ?? 0, sides);
      const low = product & (WORD_VALUES - 1);
      if (low >= sides || low >= WORD_VALUES % sides) faces[rolled++] = (product >>> WORD_BITS) + 1;
    }
    this.next = next;
    return faces;
  }
}

// A Worker may not draw random values while its module loads.
export const secureDice = new FairDice((words) => crypto.getRandomValues(words));

export const secureRandom: Random = (sides: number): number => secureDice.roll(1, sides)[0] ?? 1;
