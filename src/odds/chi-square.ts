import { sumBy } from "es-toolkit/math";

export interface Cell {
  readonly observed: number;
  readonly expected: number;
}

export interface GoodnessOfFit {
  readonly statistic: number;
  readonly degreesOfFreedom: number;
  /** The chance that fair dice would stray at least this far from what was expected. */
  readonly pValue: number;
}

/** Below this expected count, the statistic no longer follows the chi-square distribution. */
const LEAST_EXPECTED = 5;

/**
 * Pearson's test of counts against what was expected of them. The cells come in the order of their values and cover
 * every outcome, since thin cells are merged with their neighbours. Undefined when there are too few rolls to test.
 */
export function chiSquareTest(cells: Iterable<Cell>): GoodnessOfFit | undefined {
  const merged = mergeThinCells(cells);
  if (merged.length < 2) return undefined;
  const statistic = sumBy(merged, ({ observed, expected }) => (observed - expected) ** 2 / expected);
  const degreesOfFreedom = merged.length - 1;
  return { statistic, degreesOfFreedom, pValue: chiSquareTail(statistic, degreesOfFreedom) };
}

function mergeThinCells(cells: Iterable<Cell>): Cell[] {
  const merged: Cell[] = [];
  let observed = 0;
  let expected = 0;
  for (const cell of cells) {
    observed += cell.observed;
    expected += cell.expected;
    // Ten cells of 0.5 must fill a group even when rounding leaves their sum a hair short.
    if (expected < LEAST_EXPECTED - 1e-9) continue;
    merged.push({ observed, expected });
    observed = 0;
    expected = 0;
  }
  const last = merged.pop();
  if (last !== undefined) merged.push({ observed: last.observed + observed, expected: last.expected + expected });
  return merged;
}

/**
 * The upper tail, by Q(a + 1, x) = Q(a, x) + x^a e^-x / Γ(a + 1) from a = 0 or 1/2.
 * Every term is positive, so a tiny p-value keeps its digits.
 */
function chiSquareTail(statistic: number, degreesOfFreedom: number): number {
  if (statistic === 0) return 1;
  const x = statistic / 2;
  const odd = degreesOfFreedom % 2 === 1;
  let tail = odd ? erfc(Math.sqrt(x)) : 0;
  let logTerm = odd ? Math.log(2 * Math.sqrt(x / Math.PI)) - x : -x;
  for (let a = odd ? 0.5 : 0; a < degreesOfFreedom / 2; a++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log(x / (a + 1));
  }
  return Math.min(1, tail);
}

/** A power series near 0, and Laplace's continued fraction further out. */
function erfc(z: number): number {
  const density = Math.exp(-z * z) / Math.sqrt(Math.PI);
  if (z < 2) {
    let sum = 0;
    for (let n = 1, term = z; term > 1e-18; n += 2, term *= (2 * z * z) / n) sum += term;
    return 1 - 2 * density * sum;
  }
  let fraction = z;
  for (let n = 80; n > 0; n--) fraction = z + n / 2 / fraction;
  return density / fraction;
}
