import type { Dice } from "../../dice/dice.ts";

export const SIDES = 10;
export const MOST_HUNGER = 5;
export const MOST_REROLLED = 3;
const LOWEST_SUCCESS = 6;

export const OUTCOMES = [
  "critical",
  "messy-critical",
  "success",
  "failure",
  "bestial-failure",
  "total-failure",
] as const;

export type Outcome = (typeof OUTCOMES)[number];

export interface Pool {
  /** All the dice. Hunger dice take the place of ordinary ones. */
  readonly size: number;
  readonly hunger: number;
  readonly difficulty?: number;
}

export interface Roll {
  readonly ordinary: readonly number[];
  readonly hunger: readonly number[];
  /** The successes. */
  readonly total: number;
  readonly outcome?: Outcome;
  /** What Willpower rerolled: each die's place among the ordinary ones, and the face that it had. */
  readonly replaced?: readonly { readonly place: number; readonly face: number }[];
}

export function hungerDice({ size, hunger }: Pool): number {
  return Math.min(size, hunger);
}

/** A 10 is a success, and each pair of them adds two more. */
export function worthOfTens(tens: number): number {
  return tens + 2 * Math.floor(tens / 2);
}

function tensIn(faces: readonly number[]): number {
  return faces.filter((face) => face === SIDES).length;
}

export function asWin({ ordinary, hunger }: Roll): Outcome {
  if (tensIn(ordinary) + tensIn(hunger) < 2) return "success";
  return hunger.includes(SIDES) ? "messy-critical" : "critical";
}

export function asLoss({ hunger, total }: Roll): Outcome {
  if (hunger.includes(1)) return "bestial-failure";
  return total === 0 ? "total-failure" : "failure";
}

/** With no successes a roll loses at every difficulty, so that much can be said without one. */
function judge({ difficulty }: Pool, ordinary: readonly number[], hunger: readonly number[]): Roll {
  const faces = [...ordinary, ...hunger];
  const total = faces.filter((face) => face >= LOWEST_SUCCESS && face < SIDES).length + worthOfTens(tensIn(faces));
  const roll = { ordinary, hunger, total };
  if (total < (difficulty ?? 1)) return { ...roll, outcome: asLoss(roll) };
  return difficulty === undefined ? roll : { ...roll, outcome: asWin(roll) };
}

export function rollPool(pool: Pool, dice: Dice): Roll {
  const ordinary = dice.rollMany(pool.size - hungerDice(pool), SIDES);
  return judge(pool, ordinary, dice.rollMany(hungerDice(pool), SIDES));
}

/** The faces that a reroll takes unless others are named. They have failed, so it cannot lose a success. */
export function facesWorthRerolling({ ordinary }: Roll): number[] {
  return ordinary.filter((face) => face < LOWEST_SUCCESS).slice(0, MOST_REROLLED);
}

/** The places of ordinary dice that show these faces, from the left. Undefined if there are not enough of one. */
export function placesOf({ ordinary }: Roll, faces: readonly number[]): number[] | undefined {
  const places: number[] = [];
  for (const wanted of faces) {
    const found = ordinary.findIndex((face, place) => face === wanted && !places.includes(place));
    if (found < 0) return undefined;
    places.push(found);
  }
  return places.sort((a, b) => a - b);
}

export function reroll(pool: Pool, { ordinary, hunger }: Roll, places: readonly number[], dice: Dice): Roll {
  const replaced = ordinary.flatMap((face, place) => (places.includes(place) ? [{ place, face }] : []));
  const faces = ordinary.map((face, place) => (places.includes(place) ? dice.roll(SIDES) : face));
  return { ...judge(pool, faces, hunger), replaced };
}
