import { sum } from "es-toolkit/math";
import type { Dice } from "../../dice/dice.ts";
import { countOf } from "../outcomes/index.ts";

/** Each die's faces, from 1 up, by its initial. A Triumph is also a success, and a Despair a failure. */
// biome-ignore format: a table reads best in rows
export const FACES = {
  p: ["", "S", "S", "SS", "SS", "A", "SA", "SA", "SA", "AA", "AA", "☀"],
  a: ["", "S", "S", "SS", "A", "A", "SA", "AA"],
  b: ["", "", "S", "SA", "AA", "A"],
  c: ["", "F", "F", "FF", "FF", "T", "T", "FT", "FT", "TT", "TT", "☠"],
  d: ["", "F", "FF", "T", "T", "T", "TT", "FT"],
  s: ["", "", "F", "F", "T", "T"],
  f: ["●", "●", "●", "●", "●", "●", "●●", "○", "○", "○○", "○○", "○○"],
} as const;

export type Die = keyof typeof FACES;
export type Outcome = "success" | "failure";

/** The marks that add to each count, and those that take from it. */
const TALLIES = {
  success: ["S☀", "F☠"],
  advantage: ["A", "T"],
  threat: ["T", "A"],
  triumph: ["☀", ""],
  despair: ["☠", ""],
  light: ["○", ""],
  dark: ["●", ""],
} as const;

export type Tally = keyof typeof TALLIES;

export interface Roll {
  readonly faces: readonly string[];
  /** The net successes. */
  readonly total: number;
  readonly outcome?: Outcome;
}

export function countIn(marks: string, tally: Tally): number {
  const [plus, minus] = TALLIES[tally];
  return sum([...marks].map((mark) => Number(plus.includes(mark)) - Number(minus.includes(mark))));
}

/** Force dice alone neither succeed nor fail. */
export function isCheck(pool: readonly Die[]): boolean {
  return pool.some((die) => die !== "f");
}

export function roll(pool: readonly Die[], dice: Dice): Roll {
  const faces = pool.map((die) => FACES[die][dice.roll(FACES[die].length) - 1] ?? "");
  const total = countIn(faces.join(""), "success");
  return { faces, total, outcome: isCheck(pool) ? (total > 0 ? "success" : "failure") : undefined };
}

/** A die's chance of each count, from its lowest up. */
function spreadOf(die: Die, tally: Tally): { readonly low: number; readonly chances: readonly number[] } {
  const counts = FACES[die].map((face) => countIn(face, tally));
  const low = Math.min(...counts);
  const width = Math.max(...counts) - low + 1;
  return { low, chances: Array.from({ length: width }, (_unused, at) => countOf(counts, low + at) / counts.length) };
}

/** The chances that a count ends above 0, and that it does not. Each is a sum, so that neither is lost to rounding. */
export function chancesOf(pool: readonly Die[], tally: Tally): readonly [some: number, none: number] {
  const spreads = new Map([...new Set(pool)].map((die) => [die, spreadOf(die, tally)]));
  let low = 0;
  let sums = Float64Array.of(1);
  for (const spread of pool.flatMap((die) => spreads.get(die) ?? [])) {
    const next = new Float64Array(sums.length + spread.chances.length - 1);
    spread.chances.forEach((chance, shift) => {
      for (let at = 0; at < sums.length; at++) next[at + shift] = (next[at + shift] ?? 0) + chance * (sums[at] ?? 0);
    });
    low += spread.low;
    sums = next;
  }
  return [sum([...sums.subarray(1 - low)]), sum([...sums.subarray(0, 1 - low)])];
}
