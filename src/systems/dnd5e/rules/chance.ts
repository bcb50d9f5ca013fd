import { clamp } from "es-toolkit/math";
import { exactOdds, totalQuestion } from "../../../odds/question.ts";
import { type Addend, sumOf } from "./addends.ts";
import { D20_SIDES, type Edge, type Goal, judgeNatural } from "./judge.ts";

/** A d20 roll with all that is added to it. */
export interface Attempt extends Goal {
  /** What the card gives. */
  readonly modifier: number;
  /** What was typed. */
  readonly extras: readonly Addend[];
}

export type Chances = Readonly<Record<Edge, number>>;

/** Far more than any bonus at a table needs, and a small part of a request's CPU. */
const MOST_STEPS = 600_000;
const PAIRS = D20_SIDES ** 2;
const NEARLY_ONE = 1 - Number.EPSILON / 2;

/** Of the 400 ways that two d20 can fall, those in which this face counts. */
function waysOf(face: number, edge: Edge): number {
  if (edge === "plain") return D20_SIDES;
  return 2 * (edge === "advantage" ? face : D20_SIDES + 1 - face) - 1;
}

function weigh(byFace: readonly number[], edge: Edge): number {
  if (byFace.every((chance) => chance === 0)) return 0;
  if (byFace.every((chance) => chance === 1)) return 1;
  const ways = byFace.reduce((sum, chance, index) => sum + chance * waysOf(index + 1, edge), 0);
  // Rounding must not call a roll certain or hopeless when it is not.
  return clamp(ways / PAIRS, Number.MIN_VALUE, NEARLY_ONE);
}

/**
 * The exact chance of success with each edge. Undefined without a target, or if the extra dice are too much work.
 * Throws a DiceError if some roll of them can fail.
 */
export function chancesOf(attempt: Attempt): Chances | undefined {
  const { target, modifier, extras } = attempt;
  if (target === undefined) return undefined;
  const question = totalQuestion(sumOf(extras));
  if (question.exactSteps > MOST_STEPS) return undefined;
  const odds = exactOdds(question);
  const byFace = Array.from({ length: D20_SIDES }, (_, index) => {
    const natural = judgeNatural(index + 1, attempt);
    return natural === undefined ? odds.atLeast(target - modifier - (index + 1)) : Number(natural === "critical");
  });
  return {
    plain: weigh(byFace, "plain"),
    advantage: weigh(byFace, "advantage"),
    disadvantage: weigh(byFace, "disadvantage"),
  };
}
