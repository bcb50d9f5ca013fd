import { binomial, type OutcomeChance } from "../outcomes/index.ts";
import { hungerDice, OUTCOMES, type Outcome, type Pool, worthOfTens } from "./rules.ts";

const TEN = 1 / 10;
/** The chance of 6 to 9, on a die that is no 10. */
const PLAIN_SUCCESS = 4 / 9;
/** The chance of 2 to 5, on a die that failed. */
const NOT_A_ONE = 4 / 5;

/**
 * If `count` of the pool's dice are of some kind, the chance that 0, 1, 2… of the hunger dice are among them.
 * All dice are alike, so the hunger dice can be picked after the roll.
 */
function hungerAmong(count: number, pool: Pool): number[] {
  const chances = new Array<number>(hungerDice(pool) + 1).fill(0).fill(1, 0, 1);
  for (let picked = 0; picked < hungerDice(pool); picked++) {
    const left = pool.size - picked;
    for (let among = picked + 1; among >= 0; among--) {
      const missed = (chances[among] ?? 0) * (left - count + among);
      const hit = among === 0 ? 0 : (chances[among - 1] ?? 0) * (count - among + 1);
      chances[among] = (missed + hit) / left;
    }
  }
  return chances;
}

/** The chance of losing with each number of failed dice, and of winning with each number of 10s. */
function lossesAndWins(size: number, difficulty: number): { losses: Float64Array; wins: Float64Array } {
  const losses = new Float64Array(size + 1);
  const wins = new Float64Array(size + 1);
  for (const [tens, ofTens] of binomial(size, TEN).entries()) {
    const needed = difficulty - worthOfTens(tens);
    if (needed <= 0) {
      wins[tens] = ofTens;
      continue;
    }
    const rest = size - tens;
    const ofPlain = binomial(rest, PLAIN_SUCCESS);
    let enough = 0;
    for (let plain = 0; plain <= rest; plain++) {
      const chance = ofTens * (ofPlain[plain] ?? 0);
      if (plain >= needed) enough += chance;
      else losses[rest - plain] = (losses[rest - plain] ?? 0) + chance;
    }
    wins[tens] = enough;
  }
  return { losses, wins };
}

export function chancesOf(pool: Pool, difficulty: number): OutcomeChance<Outcome>[] {
  const { losses, wins } = lossesAndWins(pool.size, difficulty);
  const sums = { critical: 0, "messy-critical": 0, success: 0, failure: 0, "bestial-failure": 0, "total-failure": 0 };
  wins.forEach((won, tens) => {
    if (tens < 2) sums.success += won;
    else if (won > 0) {
      hungerAmong(tens, pool).forEach((chance, hungry) => {
        sums[hungry === 0 ? "critical" : "messy-critical"] += won * chance;
      });
    }
  });
  losses.forEach((lost, failed) => {
    if (lost === 0) return;
    hungerAmong(failed, pool).forEach((chance, hungry) => {
      sums[failed === pool.size ? "total-failure" : "failure"] += lost * chance * NOT_A_ONE ** hungry;
      sums["bestial-failure"] += lost * chance * (1 - NOT_A_ONE ** hungry);
    });
  });
  return OUTCOMES.map((outcome) => ({ outcome, chance: sums[outcome] }));
}
