import { DiceError } from "./error.ts";

/** A face from 1 to `sides`. */
export type Random = (sides: number) => number;

const WORD_BITS = 16;
const WORD_VALUES = 1 << WORD_BITS;
const BUFFERED_WORDS = 8192;

/**
 * Lemire's method: the high half of word × sides is the face. Some faces have one word more than the others, and
 * rejecting the smallest low halves takes exactly that word from each. A rejected word gives 0.
 */
function faceFor(word: number, sides: number): number {
  const product = Math.imul(word, sides);
  const low = product & (WORD_VALUES - 1);
  // The first test spares most dice a division.
  return low >= sides || low >= WORD_VALUES % sides ? (product >>> WORD_BITS) + 1 : 0;
}

/** Fair dice of up to 65,536 sides from a source of random 16-bit words, which is first asked at the first roll. */
export class FairDice {
  private readonly fill: (words: Uint16Array<ArrayBuffer>) => void;
  private readonly words = new Uint16Array(BUFFERED_WORDS);
  private next = BUFFERED_WORDS;

  constructor(fill: (words: Uint16Array<ArrayBuffer>) => void) {
    this.fill = fill;
  }

  one(sides: number): number {
    for (;;) {
      if (this.next === BUFFERED_WORDS) this.refill();
      const face = faceFor(this.words[this.next++] ?? 0, sides);
      if (face > 0) return face;
    }
  }

  roll(count: number, sides: number): number[] {
    const faces = new Array<number>(count);
    const { words } = this;
    let { next } = this;
    for (let rolled = 0; rolled < count; ) {
      if (next === BUFFERED_WORDS) next = this.refill();
      const face = faceFor(words[next++] ?? 0, sides);
      if (face > 0) faces[rolled++] = face;
    }
    this.next = next;
    return faces;
  }

  private refill(): number {
    this.fill(this.words);
    this.next = 0;
    return 0;
  }
}

// A Worker may not draw random values while its module loads.
export const secureDice = new FairDice((words) => crypto.getRandomValues(words));

export const secureRandom: Random = (sides: number): number => {
  if (!(Number.isInteger(sides) && sides >= 1 && sides <= WORD_VALUES)) throw new DiceError("sidesOutOfRange");
  return secureDice.one(sides);
};
