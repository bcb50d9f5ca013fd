import { compare } from "../dice/arithmetic.ts";
import { DiceError } from "../dice/error.ts";
import type { Comparator } from "../dice/syntax.ts";
import { absolute, combine, combineCost, mergeCost, mix } from "./combine.ts";
import { checkSizes, computedReach, estimateComputed, mixSizes } from "./computed.ts";
import type { Cost } from "./cost.ts";
import { type Leaf, leafCost } from "./leaf.ts";
import {
  certain,
  chanceIn,
  countBelow,
  type Listing,
  listSeries,
  reachOfListing,
  shapeOf,
  UNLISTED,
} from "./listing.ts";
import type { Place } from "./pairs.ts";
import { between, countOf, extentOf, hasNonZero, hasZero, type Reach, unite } from "./reach.ts";
import { absoluteReach, combineReaches, holdsReach, type Operation } from "./reach-arithmetic.ts";
import { massOf } from "./series.ts";
import { sumRounds, type Term } from "./term.ts";
import { byPieces, selectTotals, selectTotalsCost, setReach } from "./total-set.ts";

/**
 * The outcomes that were worked out, and bounds on all others.
 * The others are the far tail of open-ended dice, or everything when the work could not be afforded.
 */
export interface Solution {
  readonly listed: Listing;
  readonly rest: Reach;
  /** If known, each of the rest is a listed value plus a multiple of this. */
  readonly period?: number | undefined;
}

/** What may still be spent. It is drawn down as the work is done. */
export interface Allowance {
  steps: number;
  bytes: number;
}

interface Work {
  readonly tolerance: number;
  /** Undefined when the estimate has shown that everything is affordable. */
  readonly allowance: Allowance | undefined;
}

/** Throws a DiceError if any roll of the term can fail. */
export function solve(term: Term, work: Work): Solution {
  switch (term.kind) {
    case "constant":
      return work.allowance?.steps === 0
        ? bounded(between(term.value, term.value))
        : { listed: certain(term.value), rest: [] };
    case "dice":
      return solveLeaf(term.leaf, work);
    case "binary":
      return solveBinary(term.operation, solve(term.left, work), solve(term.right, work), term.place, work);
    case "rounds":
      return sumRounds(solve(term.round, work), term.rounds, (a, b) => solveBinary("+", a, b, term.place, work));
    case "holds":
      return solveHolds(term.comparator, solve(term.order, work));
    case "if":
      return solveChoice(term, work);
    case "abs": {
      const { listed, rest } = solve(term.operand, work);
      return listed === UNLISTED ? bounded(absoluteReach(rest)) : tidy(absolute(listed), absoluteReach(rest));
    }
    case "computed":
      return solveComputed(term, work);
    case "set":
      return solveSet(term, work);
  }
}

/** Bounds alone, with no chance worked out. */
export function boundsOf(term: Term): Reach {
  return solve(term, { tolerance: 1, allowance: { steps: 0, bytes: 0 } }).rest;
}

export function reachOf({ listed, rest }: Solution): Reach {
  return listed === UNLISTED ? rest : unite([...reachOfListing(listed), ...rest]);
}

function bounded(rest: Reach): Solution {
  return { listed: UNLISTED, rest };
}

function affords({ allowance }: Work, costOf: () => Cost): boolean {
  if (allowance === undefined) return true;
  if (allowance.steps === 0) return false;
  const { steps, bytes } = costOf();
  if (steps >= allowance.steps || bytes > allowance.bytes) return false;
  allowance.steps -= steps;
  allowance.bytes -= bytes;
  return true;
}

function solveLeaf(leaf: Leaf, work: Work): Solution {
  if (!affords(work, () => leafCost(leaf.plan(work.tolerance)))) return bounded(leaf.reach);
  const { run, rest, period } = leaf.plan(work.tolerance);
  const listed = listSeries(run(), 1);
  return { listed, rest: rest({ low: listed.values[0] ?? 0, high: listed.values.at(-1) ?? 0 }), period };
}

function solveBinary(operation: Operation, left: Solution, right: Solution, place: Place, work: Work): Solution {
  const bound = (a: Reach, b: Reach): Reach => {
    const { reach, fault } = combineReaches(operation, a, b);
    if (fault !== undefined) throw new DiceError(fault, place.position, place.source);
    return reach;
  };
  const cost = (): Cost => {
    const a = shapeOf(left.listed);
    const b = shapeOf(right.listed);
    const size = Math.min(a.size * b.size, countOf(combineReaches(operation, a.reach, b.reach).reach));
    return combineCost(operation, a, b, size);
  };
  if (left.listed === UNLISTED || right.listed === UNLISTED || !affords(work, cost)) {
    return bounded(bound(reachOf(left), reachOf(right)));
  }
  const listed = combine(operation, left.listed, right.listed, place);
  if (left.rest.length + right.rest.length === 0) return { listed, rest: [] };
  const leftRest = operation === "%" && repeatsRemainders(left, right) ? [] : left.rest;
  return tidy(listed, [...bound(leftRest, reachOf(right)), ...bound(reachOfListing(left.listed), right.rest)]);
}

/** `d6!` is never a multiple of 6, which bounds alone cannot tell of its tail. */
function repeatsRemainders({ period }: Solution, divisor: Solution): boolean {
  return period !== undefined && divisor.rest.length === 0 && divisor.listed.values.every((by) => period % by === 0);
}

/** Forgets any span of the rest whose every value is listed already, since it could only blur later bounds. */
function tidy(listed: Listing, rest: Reach): Solution {
  const isNews = ({ low, high, step }: Reach[number]): boolean =>
    step > 1 || countBelow(listed.values, high + 1) - countBelow(listed.values, low) < high - low + 1;
  return { listed, rest: unite(rest.filter(isNews)) };
}

function solveHolds(comparator: Comparator, order: Solution): Solution {
  const rest = holdsReach(comparator, order.rest);
  if (order.listed === UNLISTED) return bounded(rest);
  const chanceOf = (holds: boolean): number =>
    [-1, 0, 1].reduce(
      (sum, sign) => (compare(comparator, sign, 0) === holds ? sum + chanceIn(order.listed, sign) : sum),
      0,
    );
  return tidy(listSeries({ low: 0, chances: Float64Array.of(chanceOf(false), chanceOf(true)) }, 1), rest);
}

function solveChoice({ test, whenTrue, whenFalse }: Extract<Term, { kind: "if" }>, work: Work): Solution {
  const { listed, rest } = solve(test, work);
  const branch = (term: Term, weight: number, inRest: boolean): Solution => {
    if (weight === 0 && !inRest) return bounded([]);
    // The estimate did not count a branch that only a far tail can take.
    if (weight === 0 && work.allowance === undefined) return bounded(boundsOf(term));
    const solution = solve(term, work);
    return weight === 0 ? bounded(reachOf(solution)) : solution;
  };
  const falseWeight = chanceIn(listed, 0);
  const trueWeight = massOf(listed.chances.filter((_, index) => listed.values[index] !== 0));
  const a = branch(whenTrue, trueWeight, hasNonZero(rest));
  const b = branch(whenFalse, falseWeight, hasZero(rest));
  const missing = (trueWeight > 0 && a.listed === UNLISTED) || (falseWeight > 0 && b.listed === UNLISTED);
  if (listed === UNLISTED || missing || !affords(work, () => mergeCost(shapeOf(a.listed), shapeOf(b.listed)))) {
    return bounded(unite([...reachOf(a), ...reachOf(b)]));
  }
  const spans = [...(hasNonZero(rest) ? reachOf(a) : a.rest), ...(hasZero(rest) ? reachOf(b) : b.rest)];
  return tidy(mix(a.listed, trueWeight, b.listed, falseWeight), spans);
}

function solveComputed(term: Extract<Term, { kind: "computed" }>, work: Work): Solution {
  const { pool } = term;
  const counts = solve(term.counts, work);
  const faces = solve(term.faces, work);
  const sizes = { counts: extentOf(reachOf(counts)), faces: extentOf(reachOf(faces)) };
  checkSizes(pool, sizes, term.place);
  const cost = (): Cost => estimateComputed(pool, shapeOf(counts.listed), shapeOf(faces.listed), work.tolerance).cost;
  if (counts.listed === UNLISTED || faces.listed === UNLISTED || !affords(work, cost)) {
    return bounded(computedReach(pool, sizes));
  }
  const { listed, rest } = mixSizes(pool, counts.listed, faces.listed, work.tolerance);
  return tidy(listed, counts.rest.length + faces.rest.length === 0 ? rest : [...rest, ...computedReach(pool, sizes)]);
}

function solveSet({ members, selection, place }: Extract<Term, { kind: "set" }>, work: Work): Solution {
  const solved = members.map((member) => solve(member, work));
  const reaches = solved.map(reachOf);
  const reach = setReach(selection, reaches, place);
  const listings = solved.map(({ listed }) => listed);
  if (listings.includes(UNLISTED) || !affords(work, () => selectTotalsCost(selection, listings.map(shapeOf)))) {
    return bounded(reach);
  }
  if (selection.success !== undefined) {
    const pieces = solved.map(({ listed, rest }) => byPieces(selection, listed, rest));
    return { listed: selectTotals(selection, pieces), rest: [] };
  }
  const withTail = (tail: Reach, index: number): Reach[] => reaches.map((all, other) => (other === index ? tail : all));
  const tails = solved.flatMap(({ rest }, index) =>
    rest.length === 0 ? [] : setReach(selection, withTail(rest, index), place),
  );
  return tidy(selectTotals(selection, listings), tails);
}
