import { applyOperator, compare, meets } from "./arithmetic.ts";
import { worthOf } from "./die.ts";
import { DiceError } from "./error.ts";
import type { Arithmetic, Choice, Comparison, Condition, Expression, Notation, Pool } from "./syntax.ts";

/** Both ends can really be rolled. */
interface Span {
  readonly low: number;
  readonly high: number;
  /** It is known that every value between them can be, too. */
  readonly solid: boolean;
}

const MAX_PAIRS = 2_000;

/** The largest total that can be rolled; undefined if there is none, or it cannot be told. */
export function maximumOf(notation: Notation): number | undefined {
  try {
    const span = spanOf(notation.root);
    return span && applyOperator("*", span.high, notation.rounds);
  } catch (error) {
    if (error instanceof DiceError) return undefined;
    throw error;
  }
}

function spanOf(node: Expression): Span | undefined {
  switch (node.kind) {
    case "constant":
      return { low: node.value, high: node.value, solid: true };
    case "pool":
      return poolSpan(node);
    case "percentile":
      return { low: 1, high: 100, solid: true };
    case "again":
      if (node.threshold > node.sides) return { low: 0, high: 0, solid: true };
      if (node.again <= node.sides) return undefined;
      return { low: node.threshold <= 1 ? node.count : 0, high: node.count, solid: true };
    case "doubleCross":
      if (node.critical <= node.sides) return undefined;
      return { low: 0, high: node.sides === 1 ? 0 : node.sides, solid: false };
    case "group":
      return spanOf(node.inner);
    case "negate": {
      const span = spanOf(node.operand);
      return span && { low: 0 - span.high, high: 0 - span.low, solid: span.solid };
    }
    case "arithmetic":
    case "compare": {
      const left = spanOf(node.left);
      const right = spanOf(node.right);
      return left && right && binarySpan(node, left, right);
    }
    case "min":
    case "max": {
      const spans = node.operands.map(spanOf);
      if (!spans.every((span) => span !== undefined)) return undefined;
      const low = Math[node.kind](...spans.map((span) => span.low));
      const high = Math[node.kind](...spans.map((span) => span.high));
      return { low, high, solid: spans.every((span) => span.solid) };
    }
    case "if":
      return choiceSpan(node);
  }
}

function spanning(values: readonly number[]): Span {
  const low = Math.min(...values);
  const high = Math.max(...values);
  return { low, high, solid: new Set(values).size === high - low + 1 };
}

function valuesOf({ low, high }: Span): number[] {
  return Array.from({ length: high - low + 1 }, (_, step) => low + step);
}

/** The ends of the die, and the values on and beside each condition: nothing changes between these. */
function landmarks(pool: Pool): number[] {
  const low = worthOf(1, pool.fate);
  const high = worthOf(pool.sides, pool.fate);
  const conditions = [pool.reroll?.when, pool.explode?.when, pool.success, pool.failure];
  const near = conditions.flatMap((when) => (when ? [when.value - 1, when.value, when.value + 1] : []));
  return [low, high, ...near].filter((value) => value >= low && value <= high);
}

function poolSpan(pool: Pool): Span | undefined {
  const { reroll, explode, select, success, failure, count } = pool;
  const barred = reroll?.once === false ? reroll.when : undefined;
  const point = (when: Condition | undefined, value: number): number =>
    Number(when !== undefined && meets(when, value));
  const faces = landmarks(pool).filter((value) => !point(barred, value));
  if (faces.some((value) => point(explode?.when, value))) return undefined;
  const chosen = Math.min(select?.count ?? count, count);
  const kept = select?.action === "drop" ? count - chosen : chosen;
  const die = spanning(success ? faces.map((value) => point(success, value) - point(failure, value)) : faces);
  const solid = success ? die.solid : barred?.comparator !== "=";
  return { low: die.low * kept + 0, high: die.high * kept + 0, solid };
}

function binarySpan(node: Arithmetic | Comparison, left: Span, right: Span): Span | undefined {
  const over = (lefts: number[], rights: number[]): Span =>
    spanning(
      lefts.flatMap((a) =>
        rights.map((b) =>
          node.kind === "compare" ? Number(compare(node.comparator, a, b)) : applyOperator(node.operator, a, b),
        ),
      ),
    );
  const symbol = node.kind === "compare" ? node.comparator : node.operator;
  const solid = left.solid && right.solid;
  if (peaksAtEnds(symbol, left, right)) {
    const ends = over([left.low, left.high], [right.low, right.high]);
    return { ...ends, solid: ends.solid || (solid && (symbol === "+" || symbol === "-")) };
  }
  const pairs = (left.high - left.low + 1) * (right.high - right.low + 1);
  return solid && pairs <= MAX_PAIRS ? over(valuesOf(left), valuesOf(right)) : undefined;
}

function peaksAtEnds(symbol: Arithmetic["operator"] | Comparison["comparator"], left: Span, right: Span): boolean {
  if (symbol === "/") return right.low > 0 || right.high < 0;
  if (symbol === "^") return left.low > 0;
  if (symbol === "=") return left.high < right.low || left.low > right.high;
  return symbol !== "%";
}

function choiceSpan(node: Choice): Span | undefined {
  const test = spanOf(node.test);
  if (test === undefined) return undefined;
  if (test.low > 0 || test.high < 0) return spanOf(node.whenTrue);
  if (test.low === test.high) return spanOf(node.whenFalse);
  if (!test.solid && test.low !== 0 && test.high !== 0) return undefined;
  const whenTrue = spanOf(node.whenTrue);
  const whenFalse = spanOf(node.whenFalse);
  return whenTrue && whenFalse && spanning([whenTrue.low, whenTrue.high, whenFalse.low, whenFalse.high]);
}
