import type { Outcome } from "./outcome.ts";
import type { Expression, Label, Notation } from "./syntax.ts";
import { nodesOf, rollsDice } from "./walk.ts";

type Labels = ReadonlyMap<Expression, Label>;

interface Term {
  readonly node: Expression;
  /** The sign before the term has been applied. */
  readonly value: number;
}

/** The terms of a sum, with any brackets and saved rolls that hold labels opened up into theirs. */
function termsOf(node: Expression, outcome: Outcome, sign: number, labels: Labels): Term[] {
  if (node.kind === "negate" && outcome.kind === "negate") return termsOf(node.operand, outcome.operand, -sign, labels);
  if (node.kind === "group" && outcome.kind === "group" && !labels.has(node) && labelsIn(node, labels).length > 0) {
    return termsOf(node.inner, outcome.inner, sign, labels);
  }
  if (node.kind === "compare" && outcome.kind === "compare") return termsOf(node.left, outcome.left, sign, labels);
  if (node.kind === "arithmetic" && outcome.kind === "arithmetic" && (node.operator === "+" || node.operator === "-")) {
    const right = termsOf(node.right, outcome.right, node.operator === "+" ? sign : -sign, labels);
    return [...termsOf(node.left, outcome.left, sign, labels), ...right];
  }
  return [{ node, value: sign * outcome.value }];
}

function labelsIn(term: Expression, labels: Labels): Label[] {
  return nodesOf(term, (node) => !labels.has(node)).flatMap((node) => labels.get(node) ?? []);
}

/** The die of a check is never part of what a bonus is called: `1d20+2 strength`. */
function isCheckDie(node: Expression): boolean {
  return node.kind === "percentile" || (node.kind === "pool" && (node.sides === 20 || node.sides === 100));
}

/** What each label came to in one round. A product or a function of several labels belongs to none of them. */
export function subtotalsOf(root: Expression, round: Outcome, labels: Labels): Map<string, number> {
  const subtotals = new Map<string, number>();
  let unlabelled: Term[] = [];
  for (const term of termsOf(root, round, 1, labels)) {
    const [label, ...others] = labelsIn(term.node, labels);
    if (label === undefined) {
      unlabelled.push(term);
      continue;
    }
    const reachesBack =
      term.node.kind === "constant" && label.reachesBack && !unlabelled.some(({ node }) => isCheckDie(node));
    const total = (reachesBack ? unlabelled : []).reduce((sum, { value }) => sum + value, term.value);
    if (others.every(({ name }) => name === label.name)) {
      subtotals.set(label.name, (subtotals.get(label.name) ?? 0) + total);
    }
    unlabelled = [];
  }
  return subtotals;
}

/** The terms of one round's sum, each with its own label. A product or a function of several labels has the first. */
export function labelledTerms(
  { root, labels = new Map() }: Notation,
  round: Outcome,
): { value: number; label: string | undefined; rollsDice: boolean }[] {
  return termsOf(root, round, 1, labels).map(({ node, value }) => ({
    value,
    label: labelOf(node, labels),
    rollsDice: rollsDice(node),
  }));
}

export function labelOf(term: Expression, labels: Labels | undefined): string | undefined {
  return labels && labelsIn(term, labels)[0]?.name;
}
