import { MAX_BASE_DICE, MAX_EXTRA_DICE, MAX_SIDES } from "../dice/limits.ts";
import { extremesOf } from "../dice/maximum.ts";
import { keepsHighest, keptCount } from "../dice/pool-size.ts";
import type { Comparator, ComputedPool, Expression, Notation, Pool, Selection, TotalSet } from "../dice/syntax.ts";
import { largestLeaves } from "./computed.ts";
import { type Chain, meanExtraDice } from "./extra-dice.ts";
import { leafOf } from "./group.ts";
import type { Leaf } from "./leaf.ts";
import type { Place } from "./pairs.ts";
import type { Operation } from "./reach-arithmetic.ts";

/** The syntax tree, boiled down to what the odds depend on. */
export type Term =
  | { readonly kind: "constant"; readonly value: number }
  | { readonly kind: "dice"; readonly leaf: Leaf }
  | Binary
  | { readonly kind: "holds"; readonly comparator: Comparator; readonly order: Term }
  | { readonly kind: "if"; readonly test: Term; readonly whenTrue: Term; readonly whenFalse: Term }
  | { readonly kind: "abs"; readonly operand: Term }
  | {
      readonly kind: "computed";
      readonly counts: Term;
      readonly faces: Term;
      readonly pool: Pool;
      readonly place: Place;
    }
  | { readonly kind: "set"; readonly members: readonly Term[]; readonly selection: Selection; readonly place: Place }
  | { readonly kind: "rounds"; readonly rounds: number; readonly round: Term; readonly place: Place };

export interface Binary {
  readonly kind: "binary";
  readonly operation: Operation;
  readonly left: Term;
  readonly right: Term;
  readonly place: Place;
}

/** A term, and what rolling it once takes. Both branches of an `if` are counted. */
export interface Formula {
  readonly term: Term;
  readonly nodes: number;
  /** The groups of A and C dice. */
  readonly waves: number;
  readonly baseDice: number;
  /** The dice that are put in order, added ones included. A pool that is kept from and sorted counts twice. */
  readonly rankedDice: number;
  readonly chains: readonly Chain[];
}

/** A formula's figures while its tree is walked, and the text that its positions point into. */
interface Tally {
  readonly source: string;
  nodes: number;
  waves: number;
  baseDice: number;
  rankedDice: number;
  readonly chains: Chain[];
}

export function formulaOf({ root, rounds, source }: Notation): Formula {
  const tally: Tally = { source, nodes: 0, waves: 0, baseDice: 0, rankedDice: 0, chains: [] };
  // Rounds of dice that all count are just more of those dice, which are far cheaper to sum.
  if (rounds > 1 && root.kind === "pool" && root.select === undefined) {
    const term = termOf({ ...root, count: root.count * rounds }, tally);
    return { ...tally, term, nodes: rounds };
  }
  const round = termOf(root, tally);
  return {
    term: rounds === 1 ? round : { kind: "rounds", rounds, round, place: { position: 0, source } },
    nodes: tally.nodes * rounds,
    waves: tally.waves * rounds,
    baseDice: tally.baseDice * rounds,
    rankedDice: tally.rankedDice * rounds,
    chains: tally.chains.map((chain) => ({ ...chain, count: chain.count * rounds })),
  };
}

function termOf(node: Expression, tally: Tally): Term {
  const place = { position: node.position, source: tally.source };
  const binary = (operation: Operation, left: Term, right: Term): Term => ({
    kind: "binary",
    operation,
    left,
    right,
    place,
  });
  const inner = (operand: Expression): Term => termOf(operand, tally);
  tally.nodes++;
  switch (node.kind) {
    case "constant":
      return node;
    case "group":
      return inner(node.inner);
    case "negate":
      return binary("-", { kind: "constant", value: 0 }, inner(node.operand));
    case "arithmetic":
      return binary(node.operator, inner(node.left), inner(node.right));
    case "compare":
      return {
        kind: "holds",
        comparator: node.comparator,
        order: binary("order", inner(node.left), inner(node.right)),
      };
    case "min":
    case "max":
      return node.operands.map(inner).reduce((left, right) => binary(node.kind, left, right));
    case "if":
      return { kind: "if", test: inner(node.test), whenTrue: inner(node.whenTrue), whenFalse: inner(node.whenFalse) };
    case "call":
      return node.name === "abs" ? { kind: "abs", operand: inner(node.operand) } : inner(node.operand);
    case "computed":
      countComputed(node, tally);
      return { kind: "computed", counts: inner(node.howMany), faces: inner(node.faces), pool: node.pool, place };
    case "set":
      tally.rankedDice += node.members.length;
      return setTerm(node, node.members.map(inner), place);
    case "several":
      return node.rolls
        .map((roll) => countRoll(formulaOf(roll), tally))
        .reduce((left, right) => binary("+", left, right));
    default: {
      const leaf = leafOf(node);
      tally.baseDice += node.kind === "percentile" ? 2 : node.count;
      if (node.kind === "pool") tally.rankedDice += rankedIn(node, leaf);
      if (node.kind === "again" || node.kind === "doubleCross") tally.waves++;
      tally.chains.push(...leaf.chains);
      return { kind: "dice", leaf };
    }
  }
}

function countRoll(roll: Formula, tally: Tally): Term {
  for (const figure of ["nodes", "waves", "baseDice", "rankedDice"] as const) tally[figure] += roll[figure];
  tally.chains.push(...roll.chains);
  return roll.term;
}

/** Computed dice are counted at their largest. */
function countComputed({ howMany, faces, pool }: ComputedPool, tally: Tally): void {
  const counts = extremesOf({ root: howMany, rounds: 1 }) ?? { low: 1, high: MAX_BASE_DICE };
  const sizes = extremesOf({ root: faces, rounds: 1 }) ?? { low: 2, high: MAX_SIDES };
  const count = Math.max(1, Math.min(counts.high, MAX_BASE_DICE));
  tally.baseDice += count;
  if (pool.select ?? pool.sort) tally.rankedDice += count;
  tally.chains.push(...largestLeaves(pool, { counts, faces: sizes }).flatMap((leaf) => leaf.chains));
}

/** Keeping every total, one or none needs no ranking. */
function setTerm({ selection }: TotalSet, members: readonly Term[], place: Place): Term {
  const kept = keptCount(selection);
  const joined = (operation: Operation, terms: readonly Term[]): Term =>
    terms.reduce((left, right) => ({ kind: "binary", operation, left, right, place }));
  // The members stay in the tree, since a fault in one is a fault of the roll.
  if (kept === 0) return joined("*", [{ kind: "constant", value: 0 }, ...members]);
  const counted = (member: Term): Term => {
    return { kind: "set", members: [member], selection: { ...selection, count: 1, select: undefined }, place };
  };
  if (kept === members.length) return joined("+", selection.success === undefined ? members : members.map(counted));
  if (selection.success === undefined && kept === 1) return joined(keepsHighest(selection) ? "max" : "min", members);
  return { kind: "set", members, selection, place };
}

function rankedIn({ count, select, sort, explode }: Pool, { chains }: Leaf): number {
  // The roller finds a single die to drop without a sort.
  const dropsOne =
    select?.action === "drop" ? select.count === 1 : explode === undefined && select?.count === count - 1;
  const orderings = Number(select !== undefined && !dropsOne) + Number(sort !== undefined);
  return orderings * (count + Math.min(MAX_EXTRA_DICE, meanExtraDice(chains)));
}

/** The sum of `rounds` copies of a value, by doubling. */
export function sumRounds<Value>(one: Value, rounds: number, add: (left: Value, right: Value) => Value): Value {
  if (rounds === 1) return one;
  const half = sumRounds(one, rounds >> 1, add);
  const doubled = add(half, half);
  return rounds % 2 === 0 ? doubled : add(doubled, one);
}
