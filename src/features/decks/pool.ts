import { sumBy } from "es-toolkit/math";
import type { Random } from "../../dice/random.ts";
import type { Group } from "./outline.ts";

/** The largest die that the bot's randomness can roll. */
const LARGEST_DIE = 65_536;
const MOST_REJECTIONS = 40;

export interface Picked {
  /** The entry's number in its file. */
  readonly entry: number;
  readonly shape: number;
}

interface Stretch extends Picked {
  readonly count: number;
  readonly weight: number;
}

/** A number from 0 to `total` − 1. A total past the largest die takes two, and rejects what would favour some. */
function pointIn(total: number, random: Random): number {
  if (total <= LARGEST_DIE) return random(total) - 1;
  const rows = Math.ceil(total / LARGEST_DIE);
  const columns = Math.ceil(total / rows);
  for (let tries = 0; ; tries++) {
    const point = (random(rows) - 1) * columns + random(columns) - 1;
    if (point < total || tries === MOST_REJECTIONS) return point % total;
  }
}

function totalOf(stretches: readonly Stretch[]): number {
  return sumBy(stretches, ({ count, weight }) => count * weight);
}

/** One group during one command: all of its entries, and those that have not been taken out. */
export class Pool {
  readonly #whole: readonly Stretch[];
  #left: Stretch[] = [];

  constructor({ first, runs }: Group) {
    let next = first;
    this.#whole = runs.map(([count, weight, shape]) => {
      next += count;
      return { entry: next - count, count, weight, shape };
    });
  }

  get size(): number {
    return sumBy(this.#whole, ({ count }) => count);
  }

  /** One `random(total weight)`, counted along the entries in order. An emptied group refills. */
  pick(random: Random, putBack: boolean): Picked | undefined {
    if (totalOf(this.#left) === 0) this.#left = [...this.#whole];
    const stretches = putBack ? this.#whole : this.#left;
    const total = totalOf(stretches);
    if (total === 0) return undefined;
    let point = pointIn(total, random);
    for (const [at, stretch] of stretches.entries()) {
      const before = Math.floor(point / stretch.weight);
      point -= stretch.count * stretch.weight;
      if (point >= 0) continue;
      const entry = stretch.entry + before;
      const after = { ...stretch, entry: entry + 1, count: stretch.count - before - 1 };
      if (!putBack) this.#left.splice(at, 1, { ...stretch, count: before }, after);
      return { entry, shape: stretch.shape };
    }
    throw new Error("A draw fell outside its group");
  }
}
