import { sum } from "es-toolkit/math";
import type { GameSystem } from "../../core/game-system.ts";
import type { Dice } from "../../dice/dice.ts";
import { MAX_BASE_DICE } from "../../dice/limits.ts";
import {
  binomial,
  CRITICAL_SUCCESS,
  countOf,
  FAILURE,
  type OutcomeChance,
  outcomeGame,
  PARTIAL_SUCCESS,
  SUCCESS,
  showFaces,
} from "../outcomes/index.ts";
import { text } from "./messages.ts";

const SIDES = 6;
const LOWEST_PARTIAL = 4;

type Outcome = "critical" | "success" | "partial" | "failure";

interface Plan {
  readonly pool: number;
  readonly resists: boolean;
}

interface Roll {
  readonly faces: readonly number[];
  /** The die that is read. */
  readonly total: number;
  readonly outcome: Outcome;
}

function roll({ pool }: Plan, dice: Dice): Roll {
  const faces = dice.rollMany(pool || 2, SIDES);
  const total = pool === 0 ? Math.min(...faces) : Math.max(...faces);
  if (pool > 0 && countOf(faces, SIDES) > 1) return { faces, total, outcome: "critical" };
  return { faces, total, outcome: total === SIDES ? "success" : total >= LOWEST_PARTIAL ? "partial" : "failure" };
}

/** The chance that the die read is no higher than `face`. */
function atMost(face: number, pool: number): number {
  return pool === 0 ? 1 - ((SIDES - face) / SIDES) ** 2 : (face / SIDES) ** pool;
}

function criticalChance(pool: number): number {
  return sum(binomial(pool, 1 / SIDES).slice(2));
}

function odds({ pool }: Plan): OutcomeChance<Outcome>[] {
  const [failure, noSix] = [atMost(LOWEST_PARTIAL - 1, pool), atMost(SIDES - 1, pool)];
  return [
    { outcome: "critical", chance: criticalChance(pool) },
    { outcome: "success", chance: binomial(pool, 1 / SIDES)[1] ?? 1 - noSix },
    { outcome: "partial", chance: noSix - failure },
    { outcome: "failure", chance: failure },
  ];
}

function meanStress(pool: number): number {
  return sum([1, 2, 3, 4, 5].map((face) => atMost(face, pool))) - criticalChance(pool);
}

export const blades: GameSystem = outcomeGame({
  word: "blades",
  names: ["bitd", "fitd", "暗夜刀锋"],
  defaultDie: SIDES,
  text,
  messages: [text],
  outcomes: { critical: CRITICAL_SUCCESS, success: SUCCESS, partial: PARTIAL_SUCCESS, failure: FAILURE },
  grammar: {
    poolDice: ["d", "d6"],
    amount: { min: 0, max: MAX_BASE_DICE },
    flags: { resist: ["resist", "resistance", "抵抗"] },
  },
  plan: ({ amount, flags }): Plan => ({ pool: amount, resists: flags.has("resist") }),
  roll,
  odds,
  moreOdds: ({ pool, resists }, voice): string[] =>
    resists ? [voice.say(text.meanStress, { mean: meanStress(pool).toFixed(2) })] : [],
  describe: ({ pool }): string => (pool === 0 ? "2d6kl1" : `${pool}d6kh1`),
  showDice: ({ faces }): string => showFaces(faces),
  notes({ total, outcome }, { resists }, voice): string[] {
    if (!resists) return [];
    return [outcome === "critical" ? voice.say(text.relief) : voice.say(text.stress, { stress: SIDES - total })];
  },
});
