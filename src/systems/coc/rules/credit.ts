import type { Dice } from "../../../dice/dice.ts";

export const HIGHEST_CREDIT = 99;

export const BANDS = ["penniless", "poor", "average", "wealthy", "rich", "superRich"] as const;

export type Band = (typeof BANDS)[number];

/** The lowest Credit Rating of each band. */
export const BAND_STARTS: Readonly<Record<Band, number>> = {
  penniless: 0,
  poor: 1,
  average: 10,
  wealthy: 50,
  rich: 90,
  superRich: 99,
};

/** The sums are in dollars of the 1920s. */
export interface Means {
  readonly cash: number;
  readonly assets: number;
  readonly spending: number;
}

export function bandOf(rating: number): Band {
  return BANDS.findLast((band) => rating >= BAND_STARTS[band]) ?? "penniless";
}

export function meansOf(rating: number): Means {
  switch (bandOf(rating)) {
    case "penniless":
      return { cash: 0.5, assets: 0, spending: 0.5 };
    case "poor":
      return { cash: rating, assets: rating * 10, spending: 2 };
    case "average":
      return { cash: rating * 2, assets: rating * 50, spending: 10 };
    case "wealthy":
      return { cash: rating * 5, assets: rating * 500, spending: 50 };
    case "rich":
      return { cash: rating * 20, assets: rating * 2000, spending: 250 };
    case "superRich":
      return { cash: 50_000, assets: 5_000_000, spending: 5000 };
  }
}

export interface Rise {
  readonly faces: readonly number[];
  readonly rating: number;
  /** The dice would have taken it past the highest rating. */
  readonly capped: boolean;
}

/** Adds d10s until the rating reaches the target. */
export function raiseCredit(dice: Dice, rating: number, target: number): Rise {
  const faces: number[] = [];
  let sum = rating;
  while (sum < target) {
    const face = dice.roll(10);
    faces.push(face);
    sum += face;
  }
  return { faces, rating: Math.min(HIGHEST_CREDIT, sum), capped: sum > HIGHEST_CREDIT };
}
