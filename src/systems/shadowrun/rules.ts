import { sum } from "es-toolkit/math";
import type { Dice } from "../../dice/dice.ts";
import { binomial, countOf, type OutcomeChance } from "../outcomes/index.ts";

export const SIDES = 6;
const LOWEST_HIT = 5;

export type Outcome = "success" | "failure" | "glitch" | "critical-glitch";

export interface Plan {
  readonly pool: number;
  readonly limit?: number;
  readonly difficulty?: number;
  readonly edge: boolean;
}

export interface Roll {
  readonly faces: readonly number[];
  /** The dice that Edge added. Their 1s count towards no glitch. */
  readonly added: readonly number[];
  /** The hits before the limit. */
  readonly hits: number;
  readonly total: number;
  readonly outcome?: Outcome;
}

function addedBySixes(faces: readonly number[], dice: Dice): number[] {
  const added: number[] = [];
  for (let owed = countOf(faces, SIDES); owed > 0; owed--) {
    const face = dice.rollExtra(SIDES);
    if (face === undefined) break;
    added.push(face);
    if (face === SIDES) owed++;
  }
  return added;
}

export function roll({ pool, limit, difficulty, edge }: Plan, dice: Dice): Roll {
  const faces = dice.rollMany(pool, SIDES);
  const added = edge ? addedBySixes(faces, dice) : [];
  const hits = [...faces, ...added].filter((face) => face >= LOWEST_HIT).length;
  const rolled = { faces, added, hits, total: Math.min(hits, limit ?? hits) };
  if (countOf(faces, 1) * 2 > pool) return { ...rolled, outcome: hits === 0 ? "critical-glitch" : "glitch" };
  if (rolled.total < (difficulty ?? 1)) return { ...rolled, outcome: "failure" };
  return difficulty === undefined ? rolled : { ...rolled, outcome: "success" };
}

/** The chance of each number of hits from one die that is no 1. The last entry is for `most` or more. */
function hitsOfOneDie(most: number, edge: boolean): number[] {
  const atLeast = (hits: number): number => {
    if (hits <= 1) return hits === 0 ? 1 : 2 / 5;
    // It takes a 6, further 6s, and one last hit.
    return edge ? (1 / 5) * (1 / SIDES) ** (hits - 2) * (2 / SIDES) : 0;
  };
  return Array.from({ length: most + 1 }, (_unused, hits) => atLeast(hits) - (hits === most ? 0 : atLeast(hits + 1)));
}

function withOneMore(sums: Float64Array, die: readonly number[]): Float64Array {
  const next = new Float64Array(sums.length);
  die.forEach((chance, hits) => {
    for (let had = 0; chance > 0 && had < sums.length; had++) {
      const at = Math.min(had + hits, sums.length - 1);
      next[at] = (next[at] ?? 0) + chance * (sums[had] ?? 0);
    }
  });
  return next;
}

/** It goes through each number of 1s, from all of them down, since the hits then come from the other dice alone. */
export function odds({ pool, limit, difficulty, edge }: Plan): OutcomeChance<Outcome>[] {
  if (difficulty === undefined) return [];
  const die = hitsOfOneDie(difficulty, edge);
  const canSucceed = (limit ?? difficulty) >= difficulty;
  let sums: Float64Array = new Float64Array(difficulty + 1).fill(1, 0, 1);
  return binomial(pool, 1 / SIDES)
    .reverse()
    .flatMap((chance, others): OutcomeChance<Outcome>[] => {
      const [none, few, enough] = [sums[0] ?? 0, sum([...sums.subarray(1, -1)]), sums[difficulty] ?? 0];
      sums = withOneMore(sums, die);
      const glitches = (pool - others) * 2 > pool;
      return [
        { outcome: glitches ? "critical-glitch" : "failure", chance: chance * none },
        { outcome: glitches ? "glitch" : "failure", chance: chance * few },
        {
          outcome: glitches ? "glitch" : canSucceed ? "success" : "failure",
          chance: chance * enough,
          succeeds: canSucceed,
        },
      ];
    });
}
