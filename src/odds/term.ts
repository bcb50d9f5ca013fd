import { MAX_EXTRA_DICE } from "../dice/limits.ts";
import type { Comparator, Expression, Notation, Pool } from "../dice/syntax.ts";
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

export function formulaOf({ root, rounds, source }: Notation): Formula {
  let nodes = 0;
  let waves = 0;
  let baseDice = 0;
  let rankedDice = 0;
  const chains: Chain[] = [];
  const binary = (operation: Operation, left: Term, right: Term, position: number): Term => {
    return { kind: "binary", operation, left, right, place: { position, source } };
  };
  const termOf = (node: Expression): Term => {
    nodes++;
    switch (node.kind) {
      case "constant":
        return node;
      case "group":
        return termOf(node.inner);
      case "negate":
        return binary("-", { kind: "constant", value: 0 }, termOf(node.operand), node.position);
      case "arithmetic":
        return binary(node.operator, termOf(node.left), termOf(node.right), node.position);
      case "compare": {
        const order = binary("order", termOf(node.left), termOf(node.right), node.position);
        return { kind: "holds", comparator: node.comparator, order };
      }
      case "min":
      case "max":
        return node.operands.map(termOf).reduce((left, right) => binary(node.kind, left, right, node.position));
      case "if":
        return {
          kind: "if",
          test: termOf(node.test),
          whenTrue: termOf(node.whenTrue),
          whenFalse: termOf(node.whenFalse),
        };
      default: {
        const leaf = leafOf(node);
        baseDice += node.kind === "percentile" ? 2 : node.count;
        if (node.kind === "pool") rankedDice += rankedIn(node, leaf);
        if (node.kind === "again" || node.kind === "doubleCross") waves++;
        chains.push(...leaf.chains);
        return { kind: "dice", leaf };
      }
    }
  };
  // Rounds of dice that all count are just more of those dice, which are far cheaper to sum.
  if (rounds > 1 && root.kind === "pool" && root.select === undefined) {
    const term = termOf({ ...root, count: root.count * rounds });
    return { term, nodes: rounds, waves, baseDice, rankedDice, chains };
  }
  const round = termOf(root);
  return {
    term: rounds === 1 ? round : { kind: "rounds", rounds, round, place: { position: 0, source } },
    nodes: nodes * rounds,
    waves: waves * rounds,
    baseDice: baseDice * rounds,
    rankedDice: rankedDice * rounds,
    chains: chains.map((chain) => ({ ...chain, count: chain.count * rounds })),
  };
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
