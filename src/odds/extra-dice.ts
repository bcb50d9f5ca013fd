import { sumBy } from "es-toolkit/math";

/** Dice that may each call for another, and those for yet another. */
export interface Chain {
  readonly count: number;
  /** The chance that a base die calls for an extra one. */
  readonly first: number;
  /** The chance that an extra die does. */
  readonly again: number;
}

export function meanExtraDice(chains: readonly Chain[]): number {
  return sumBy(chains, ({ count, first, again }) => (count * first) / (1 - again));
}

/** ln E[e^(rate × extra dice)], from which Chernoff's inequality bounds the tail for any rate above 0. */
function logMoment({ count, first, again }: Chain, rate: number): number {
  const growth = Math.exp(rate);
  if (count === 0 || first === 0) return 0;
  if (again * growth >= 1) return Infinity;
  return count * Math.log(1 - first + (first * growth * (1 - again)) / (1 - again * growth));
}

const RATE_FRACTIONS = [0.2, 0.4, 0.6, 0.75, 0.9, 0.97];

/** A number of extra dice that is exceeded with a chance below `tolerance`. */
export function extraDiceToFollow(chain: Chain, tolerance: number): number {
  if (chain.first === 0) return 0;
  const depths = RATE_FRACTIONS.map((fraction) => {
    const rate = -fraction * Math.log(chain.again);
    return (logMoment(chain, rate) - Math.log(tolerance)) / rate;
  });
  return Math.floor(Math.min(...depths));
}

const RATES = [0.0125, 0.016, 0.02, 0.03, 0.05, 0.08, 0.15, 0.3, 1, 32];

/** Whether the chance of needing more than `limit` extra dice is provably below `tolerance`. */
export function staysWithin(chains: readonly Chain[], limit: number, tolerance: number): boolean {
  return RATES.some(
    (rate) => sumBy(chains, (chain) => logMoment(chain, rate)) - rate * (limit + 1) < Math.log(tolerance),
  );
}
