import { type Cell, chiSquareTest, type GoodnessOfFit } from "../../odds/chi-square.ts";
import { listMap } from "../../odds/listing.ts";
import { type Odds, oddsFrom } from "../../odds/result.ts";

/** What came straight after at least so many 1s in a row. */
export interface Streak {
  readonly times: number;
  readonly continued: number;
}

const LONGEST_STREAK = 6;
/** The running mean is noted at 1, 2, ... and then at each step of this ratio, which draws a logarithmic axis. */
const MARK_RATIO = 1.06;

/** All that an experiment notes of one expression's results. */
export class Tally {
  /** Each number of rolls at which the mean was noted, and that mean. */
  private readonly marks: [rolls: number, mean: number][] = [];
  readonly streaks = Array.from({ length: LONGEST_STREAK }, () => ({ times: 0, continued: 0 }));
  private readonly counts = new Map<number, number>();
  private rolls = 0;
  private mean = 0;
  private nextMark = 1;
  private ones = 0;

  add(value: number): void {
    this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
    this.mean += (value - this.mean) / ++this.rolls;
    if (this.rolls === this.nextMark) {
      this.marks.push([this.rolls, this.mean]);
      this.nextMark = nextMarkAfter(this.rolls);
    }
    for (let length = 0; length < this.ones; length++) {
      const streak = this.streaks[length];
      if (streak === undefined) break;
      streak.times++;
      streak.continued += Number(value === 1);
    }
    this.ones = value === 1 ? this.ones + 1 : 0;
  }

  runningMean(): (readonly [rolls: number, mean: number])[] {
    return [...this.marks.filter(([rolls]) => rolls < this.rolls), [this.rolls, this.mean]];
  }

  /** Each chance is a share of the rolls, and the bounds are the lowest and highest seen. */
  observed(): Odds {
    const listed = listMap(this.counts);
    const seen = { low: listed.values[0] ?? 0, high: listed.values.at(-1) ?? 0 };
    return oddsFrom({ listed, rest: [] }, seen, { reason: "asked", trials: this.rolls });
  }

  fit(exact: Odds): GoodnessOfFit | undefined {
    return chiSquareTest(this.cells(exact));
  }

  private *cells(exact: Odds): Generator<Cell> {
    for (let index = 0; index < exact.values.length; index++) {
      const value = exact.values[index] ?? 0;
      yield { observed: this.counts.get(value) ?? 0, expected: exact.chanceOf(value) * this.rolls };
    }
  }
}

/** Rounded to two digits, so that the axis reads 1200 and not 1187. */
function nextMarkAfter(rolls: number): number {
  const next = Math.max(rolls + 1, Number((rolls * MARK_RATIO).toPrecision(2)));
  return Math.min(next, 10 ** String(rolls).length);
}
