import { sum } from "es-toolkit/math";
import { chiSquareTest } from "../../odds/chi-square.ts";
import type { Tally } from "./records.ts";
import type { Thrown } from "./results.ts";

/** A larger die is counted in this many ranges of faces. */
const MOST_CELLS = 100;
/** Room for the usual dice is kept; other sizes share what is left. */
const USUAL_SIZES: readonly number[] = [2, 3, 4, 6, 8, 10, 12, 20, 100];
const MOST_OTHER_SIZES = 6;

type DieTally = Tally["dice"][number];

export interface Fairness {
  readonly sides: number;
  readonly rolls: number;
  readonly mean: number;
  /** Undefined when there are too few rolls to test. */
  readonly test: ReturnType<typeof chiSquareTest>;
}

function cellOf(face: number, sides: number): number {
  return Math.floor(((face - 1) * Math.min(sides, MOST_CELLS)) / sides);
}

export function tallyDice(thrown: readonly Thrown[]): DieTally[] {
  const dice = new Map<number, DieTally>();
  const hasRoomFor = (sides: number): boolean =>
    USUAL_SIZES.includes(sides) ||
    [...dice.keys()].filter((size) => !USUAL_SIZES.includes(size)).length < MOST_OTHER_SIZES;
  for (const [sides, ...faces] of thrown) {
    if (sides === 1 || !(dice.has(sides) || hasRoomFor(sides))) continue;
    const die = dice.get(sides) ?? { sides, sum: 0, counts: new Array<number>(Math.min(sides, MOST_CELLS)).fill(0) };
    for (const face of faces) {
      const cell = cellOf(face, sides);
      die.sum += face;
      die.counts[cell] = (die.counts[cell] ?? 0) + 1;
    }
    dice.set(sides, die);
  }
  return [...dice.values()];
}

/** Everyone's dice as one table's. */
export function poolDice(tallies: readonly Pick<Tally, "dice">[]): DieTally[] {
  const pooled = new Map<number, DieTally>();
  for (const die of tallies.flatMap(({ dice }) => dice)) {
    const sofar = pooled.get(die.sides);
    const counts = die.counts.map((count, cell) => count + (sofar?.counts[cell] ?? 0));
    pooled.set(die.sides, { sides: die.sides, sum: die.sum + (sofar?.sum ?? 0), counts });
  }
  return [...pooled.values()].sort((a, b) => a.sides - b.sides);
}

export function fairnessOf({ sides, sum: total, counts }: DieTally): Fairness {
  const rolls = sum(counts);
  const facesBelow = (cell: number): number => Math.ceil((cell * sides) / counts.length);
  const cells = counts.map((observed, cell) => ({
    observed,
    expected: (rolls * (facesBelow(cell + 1) - facesBelow(cell))) / sides,
  }));
  // Fewer rolls than this can fill only two or three merged cells, and "looks fair" would claim too much.
  const enough = rolls >= 5 * Math.min(sides, 10);
  return { sides, rolls, mean: total / rolls, test: enough ? chiSquareTest(cells) : undefined };
}
