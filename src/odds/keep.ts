import { keepsHighest, scoreOf } from "../dice/pool-size.ts";
import type { Pool } from "../dice/syntax.ts";
import { BYTES_PER_NUMBER, type Cost, STEPS } from "./cost.ts";
import { addShifted, blank, type Series, slice, TRACE, type Window, widthOf } from "./series.ts";

/** One value that a die can show: how likely it is, and what it adds to the total when kept. */
export interface Rank {
  readonly score: number;
  readonly chance: number;
}

/** Best first. Neighbouring values with one score are one rank, since their order cannot matter. */
export function ranksOf(pool: Pool, values: Series): Rank[] {
  const ranks: { score: number; chance: number }[] = [];
  let last: (typeof ranks)[number] | undefined;
  for (let index = 0; index < values.chances.length; index++) {
    const chance = values.chances[index] ?? 0;
    if (chance === 0) continue;
    const score = scoreOf(pool, values.low + index);
    if (last?.score === score) last.chance += chance;
    else {
      last = { score, chance };
      ranks.push(last);
    }
  }
  return keepsHighest(pool) ? ranks.reverse() : ranks;
}

/** The two conditions of a count cut the values into at most five pieces. */
export function mostRanks(pool: Pool, values: Window): number {
  return Math.min(widthOf(values), pool.success === undefined ? Infinity : 5);
}

/**
 * The total score of the `kept` best of `count` like dice. `ranks` come best first, and `kept` is from 1 to `count`.
 *
 * It deals out the ranks in order, remembering only how many dice have been dealt and their score.
 * Once `kept` are dealt, the others no longer matter.
 */
export function keepBest(ranks: readonly Rank[], count: number, kept: number, window: Window): Series {
  const scores = scoreWindow(ranks);
  const totalOf = (dice: number): Series =>
    blank({ low: Math.max(window.low, dice * scores.low), high: Math.min(window.high, dice * scores.high) });
  const total = totalOf(kept);
  const dealt = Array.from({ length: kept }, (_, dice) => totalOf(dice));
  dealt[0]?.chances.fill(1);
  const worse = massesAfter(ranks);
  const odds = { hits: new Float64Array(count + 1), misses: new Float64Array(count + 1) };
  let low = Infinity;
  let high = -Infinity;
  for (const [index, { score, chance }] of ranks.entries()) {
    const rest = worse[index] ?? 0;
    fillPowers(odds.hits, chance / (chance + rest));
    fillPowers(odds.misses, rest / (chance + rest));
    // Fuller hands go first, so that no hand is dealt the same rank twice.
    for (let dice = index === 0 ? 0 : kept - 1; dice >= 0; dice--) {
      const hand = dealt[dice] ?? total;
      deal(dice === 0 ? hand : slice(hand, dice * low, dice * high), dice, score, { count, dealt, total, odds });
    }
    low = Math.min(low, score);
    high = Math.max(high, score);
  }
  return total;
}

interface Table {
  readonly count: number;
  /** By the number of dice dealt so far, while that is short of the number kept. */
  readonly dealt: readonly Series[];
  readonly total: Series;
  /** Powers of the chance that a die not yet dealt has this rank, and that it has a worse one. */
  readonly odds: { readonly hits: Float64Array; readonly misses: Float64Array };
}

function deal(hand: Series, dice: number, score: number, { count, dealt, total, odds }: Table): void {
  if (hand.chances.length === 0) return;
  const left = count - dice;
  const wanted = dealt.length - dice;
  const canMiss = odds.misses[1] !== 0;
  let ways = 1;
  let enough = TRACE;
  for (let hits = 1; hits <= left; hits++) {
    ways = (ways * (left - hits + 1)) / hits;
    const chance = ways * (odds.hits[hits] ?? 0) * (odds.misses[left - hits] ?? 0);
    if (hits >= wanted) enough += chance;
    else if (canMiss) addShifted(dealt[dice + hits] ?? total, hand, hits * score, chance);
  }
  addShifted(total, hand, wanted * score, enough);
  // Adding (none - 1) times the hand to itself would lose the digits of a small `none`.
  scale(hand.chances, odds.misses[left] ?? 0);
}

function scale(chances: Float64Array, factor: number): void {
  const trace = TRACE;
  for (let index = 0; index < chances.length; index++) {
    const chance = chances[index] ?? 0;
    if (chance > 0) chances[index] = chance * factor + trace;
  }
}

function fillPowers(powers: Float64Array, base: number): void {
  for (let exponent = 0, power = 1; exponent < powers.length; exponent++, power *= base) powers[exponent] = power;
}

function massesAfter(ranks: readonly Rank[]): Float64Array {
  const masses = new Float64Array(ranks.length);
  for (let index = ranks.length - 2; index >= 0; index--) {
    masses[index] = (masses[index + 1] ?? 0) + (ranks[index + 1]?.chance ?? 0);
  }
  return masses;
}

function scoreWindow(ranks: readonly Rank[]): Window {
  let low = Infinity;
  let high = -Infinity;
  for (const { score } of ranks) {
    low = Math.min(low, score);
    high = Math.max(high, score);
  }
  return { low, high };
}

export function keepBestCost(ranks: number, scores: Window, count: number, kept: number, room: number): Cost {
  let stepsPerRank = 4 * STEPS.call + STEPS.visit * count;
  let numbers = 0;
  for (let dice = 0; dice < kept; dice++) {
    const width = Math.min(room, dice * (widthOf(scores) - 1) + 1);
    // On average half of the ranks have been dealt, so a hand fills half of its width.
    stepsPerRank += (kept - dice + 1) * (STEPS.call + width / 2) + (STEPS.visit / 2) * (count - dice);
    if (dice > 0) stepsPerRank += STEPS.array;
    numbers += width;
  }
  numbers += Math.min(room, kept * widthOf(scores)) + 8 * ranks;
  return { steps: ranks * stepsPerRank + (kept + 4) * STEPS.array, bytes: BYTES_PER_NUMBER * numbers };
}
