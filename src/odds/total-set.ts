import { sumBy } from "es-toolkit/math";
import { DiceError } from "../dice/error.ts";
import { keepsHighest, keptCount, keptOf, scoreOf } from "../dice/pool-size.ts";
import type { Selection } from "../dice/syntax.ts";
import { BYTES_PER_NUMBER, type Cost, STEPS } from "./cost.ts";
import { cut, spreadOf } from "./faces.ts";
import { countBelow, type Listing, listMap, listSeries, type Shape } from "./listing.ts";
import type { Place } from "./pairs.ts";
import { between, countOf, extentOf, OPEN, type Reach, unite } from "./reach.ts";
import { type Bounded, combineReaches } from "./reach-arithmetic.ts";
import {
  addShifted,
  blank,
  eitherOf,
  massOf,
  NOTHING,
  type Series,
  single,
  sumOf,
  TRACE,
  trim,
  widthOf,
} from "./series.ts";

const EVERYTHING = { low: -OPEN, high: OPEN };
/** The two conditions of a count cut the values into at most this many pieces. */
const MOST_PIECES = 5;

/** No total falls when a member rises, so the ends of the kept members bound it. */
export function setBounds(selection: Selection, members: readonly Reach[]): Bounded {
  if (selection.success !== undefined) {
    const kept = keptCount(selection);
    return { reach: between(selection.failure === undefined ? 0 : 0 - kept, kept), fault: undefined };
  }
  const extents = members.map(extentOf);
  const limit = Math.max(...extents.map((extent) => extent.limit));
  const highs = keptOf(
    selection,
    extents.map(({ high }) => high),
  );
  return keptOf(
    selection,
    extents.map(({ low }) => low),
  ).reduce<Bounded>(
    (sum, low, rank) => {
      const { reach, fault } = combineReaches("+", sum.reach, between(low, highs[rank] ?? low, limit));
      return { reach, fault: sum.fault ?? fault };
    },
    { reach: between(0, 0), fault: undefined },
  );
}

export function setReach(selection: Selection, members: readonly Reach[], { position, source }: Place): Reach {
  const { reach, fault } = setBounds(selection, members);
  if (fault !== undefined) throw new DiceError(fault, position, source);
  return reach;
}

/**
 * For a count, the values between two conditions are all alike, so one stands for them.
 * A piece that only the far tail can reach is listed with a trace, which leaves a count no tail of its own.
 */
export function byPieces({ success, failure }: Selection, { values, chances }: Listing, rest: Reach): Listing {
  const pieces = cut(EVERYTHING, [success, failure]).flatMap(({ low, high }): [number, number][] => {
    const mass = massOf(chances.subarray(countBelow(values, low), countBelow(values, high + 1)));
    const possible = mass > 0 || rest.some((span) => span.low <= high && span.high >= low);
    return possible ? [[low === -OPEN ? high : low, mass + TRACE]] : [];
  });
  return listMap(new Map(pieces));
}

/** What one member adds, by where it lies from the pivot. Those ahead add what they score above the pivot. */
interface Split {
  readonly ahead: Series;
  readonly level: number;
  readonly behind: number;
}

function splitAt(selection: Selection, { values, chances }: Listing, pivot: number): Split {
  const from = countBelow(values, pivot);
  const to = countBelow(values, pivot + 1);
  const [start, end] = keepsHighest(selection) ? [to, values.length] : [0, from];
  const gains = values.slice(start, end).map((value) => scoreOf(selection, value) - scoreOf(selection, pivot));
  const low = gains.reduce((a, b) => Math.min(a, b), Infinity);
  const ahead = start === end ? NOTHING : blank({ low, high: gains.reduce((a, b) => Math.max(a, b)) });
  gains.forEach((gain, index) => {
    ahead.chances[gain - low] = (ahead.chances[gain - low] ?? 0) + (chances[start + index] ?? 0);
  });
  const behind = massOf(keepsHighest(selection) ? chances.subarray(0, from) : chances.subarray(to));
  return { ahead, level: massOf(chances.subarray(from, to)), behind };
}

/** The gains of the rolls in which fewer than `kept` members lie ahead of the pivot, and enough lie ahead or level. */
function gainsAt(splits: readonly Split[], kept: number): Series[] {
  const stateOf = (ahead: number, reached: number): number => ahead * (kept + 1) + Math.min(reached, kept);
  let hands = new Map([[0, single(0, 1)]]);
  for (const split of splits) {
    const next = new Map<number, Series>();
    const move = (state: number, hand: Series, step: Series): void => {
      if (step.chances.length > 0) next.set(state, eitherOf(next.get(state) ?? NOTHING, sumOf(hand, step, EVERYTHING)));
    };
    for (const [state, hand] of hands) {
      const ahead = Math.floor(state / (kept + 1));
      const reached = state % (kept + 1);
      if (ahead + 1 < kept) move(stateOf(ahead + 1, reached + 1), hand, split.ahead);
      move(stateOf(ahead, reached + 1), hand, single(0, split.level));
      move(state, hand, single(0, split.behind));
    }
    hands = next;
  }
  return [...hands].filter(([state]) => state % (kept + 1) === kept).map(([, hand]) => trim(hand));
}

/** The total of the kept members, of which there is at least one. Each value that the last of them can have is a pivot. */
export function selectTotals(selection: Selection, members: readonly Listing[]): Listing {
  const kept = keptCount(selection);
  const pivots = [...new Set(members.flatMap(({ values }) => Array.from(values)))];
  const scores = pivots.map((pivot) => scoreOf(selection, pivot)).sort((a, b) => a - b);
  const total = blank({ low: kept * (scores[0] ?? 0), high: kept * (scores.at(-1) ?? 0) });
  for (const pivot of pivots) {
    const splits = members.map((member) => splitAt(selection, member, pivot));
    for (const gains of gainsAt(splits, kept)) addShifted(total, gains, kept * scoreOf(selection, pivot), 1);
  }
  return listSeries(total, 1);
}

export function selectTotalsCost(selection: Selection, members: readonly Shape[]): Cost {
  const kept = keptCount(selection);
  const reach = unite(members.flatMap((member) => member.reach));
  const listed = sumBy(members, ({ size }) => size);
  const counts = selection.success !== undefined;
  const pivots = counts ? MOST_PIECES : Math.min(listed, countOf(reach));
  const width = counts ? MOST_PIECES : widthOf(spreadOf(reach));
  // On average a pivot has half of the values ahead of it, and a member meets half of the states.
  const states = (kept * (kept + 3)) / 4;
  const hand = ((kept - 1) * width) / 4 + 1;
  const perMember =
    6 * STEPS.array + STEPS.pass * width + states * (6 * STEPS.array + hand * (width / 2 + STEPS.visit));
  return {
    steps: pivots * members.length * perMember + STEPS.pass * (listed + kept * width),
    // A pivot's hands are released before the next pivot.
    bytes: BYTES_PER_NUMBER * (8 * states + 2) * kept * width,
  };
}
