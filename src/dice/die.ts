import type { Condition } from "./syntax.ts";

/**
 * A rolled die as one small integer: its value above six bits of marks. A pool is then a flat array of integers,
 * which rolls and prints several times faster than an object for each die.
 */
export type PackedDie = number;

export const DROPPED = 1;
export const EXPLODED = 2;
export const SUCCESS = 4;
export const FAILURE = 8;
/** Added by `!p`, so worth 1 less than its face. */
export const PENETRATING = 16;
export const FATE = 32;
const MARK_BITS = 6;

/** The other faces of a die that was rolled more than once. */
export interface Trail {
  /** The faces that were rerolled away, in order. */
  readonly rerolled: number[];
  /** If `!!` merged dice into this one: its own face, then theirs. */
  readonly merged: number[];
  /** The die as it fell, if `min` or `max` then changed what it is worth. */
  unclamped?: PackedDie;
}

export interface Die extends Pick<Trail, "rerolled" | "merged"> {
  readonly sides: number;
  /** A Fate die has faces 1 to 3, worth -1, 0 and +1. */
  readonly fate: boolean;
  /** The face that stands, after any rerolls. */
  readonly face: number;
  /** What the die adds to a sum: with the dice merged into it, less 1 if it penetrated. */
  readonly value: number;
  readonly kept: boolean;
  readonly exploded: boolean;
  readonly success: boolean;
  readonly failure: boolean;
}

export function worthOf(face: number, fate: boolean): number {
  return fate ? face - 2 : face;
}

export function pack(value: number, marks = 0): PackedDie {
  return (value << MARK_BITS) | marks;
}

export function packFace(face: number, fate: boolean): PackedDie {
  return pack(worthOf(face, fate), fate ? FATE : 0);
}

export function valueIn(die: PackedDie): number {
  return die >> MARK_BITS;
}

export function isMarked(die: PackedDie): boolean {
  return (die & ((1 << MARK_BITS) - 1)) !== 0;
}

/** Past the value of any die, yet a small integer, which compares faster than Infinity. */
const BEYOND = 1 << 29;

/** A die meets a condition from `lowestMeeting` to `highestMeeting`. Over a pool, bounds test faster than `meets`. */
export function lowestMeeting({ comparator, value }: Condition): number {
  if (comparator === "<" || comparator === "<=") return -BEYOND;
  return comparator === ">" ? value + 1 : value;
}

export function highestMeeting({ comparator, value }: Condition): number {
  if (comparator === ">" || comparator === ">=") return BEYOND;
  return comparator === "<" ? value - 1 : value;
}

/** Not for a die that others were merged into: its faces are in its trail. */
export function faceIn(die: PackedDie): number {
  return valueIn(die) + (die & PENETRATING ? 1 : 0) + (die & FATE ? 2 : 0);
}

export function unpack(die: PackedDie, sides: number, trail?: Trail): Die {
  return {
    sides,
    fate: (die & FATE) !== 0,
    face: trail?.merged[0] ?? faceIn(trail?.unclamped ?? die),
    value: valueIn(die),
    kept: (die & DROPPED) === 0,
    exploded: (die & EXPLODED) !== 0,
    success: (die & SUCCESS) !== 0,
    failure: (die & FAILURE) !== 0,
    rerolled: trail?.rerolled ?? [],
    merged: trail?.merged ?? [],
  };
}
