import { applyOperator, clamped, compare, divides, meets } from "./arithmetic.ts";
import { worthOf } from "./die.ts";
import { DiceError } from "./error.ts";
import { keptOf, scoreOf, sizeFault, sizePool } from "./pool-size.ts";
import type {
  Arithmetic,
  Choice,
  Comparison,
  ComputedPool,
  Condition,
  Expression,
  Notation,
  Pool,
  TotalSet,
} from "./syntax.ts";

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
  return extremesOf(notation)?.high;
}

/** The smallest and largest total, on the same terms. */
export function extremesOf(notation: Pick<Notation, "root" | "rounds">): Span | undefined {
  try {
    return roundsSpan(notation);
  } catch (error) {
    if (error instanceof DiceError) return undefined;
    throw error;
  }
}

function roundsSpan({ root, rounds }: Pick<Notation, "root" | "rounds">): Span | undefined {
  const span = spanOf(root);
  return span && { ...span, low: applyOperator("*", span.low, rounds), high: applyOperator("*", span.high, rounds) };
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
    case "call":
      return node.name === "abs" ? absoluteSpan(spanOf(node.operand)) : spanOf(node.operand);
    case "computed":
      return computedSpan(node);
    case "set":
      return setSpan(node);
    case "several":
      return sumSpan(node.rolls.map(roundsSpan));
  }
}

function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => applyOperator("+", sum, value), 0);
}

function sumSpan(spans: readonly (Span | undefined)[]): Span | undefined {
  if (!spans.every((span) => span !== undefined)) return undefined;
  const solid = spans.every((span) => span.solid);
  return { low: sumOf(spans.map(({ low }) => low)), high: sumOf(spans.map(({ high }) => high)), solid };
}

function absoluteSpan(span: Span | undefined): Span | undefined {
  if (span === undefined || span.low >= 0) return span;
  if (span.high <= 0) return { ...span, low: 0 - span.high, high: 0 - span.low };
  return span.solid ? { ...span, low: 0, high: Math.max(span.high, -span.low) } : undefined;
}

/** More dice and more faces can only widen what a pool may total, so its ends lie at theirs. */
function computedSpan({ howMany, faces, pool }: ComputedPool): Span | undefined {
  const counts = spanOf(howMany);
  const sizes = spanOf(faces);
  if (counts === undefined || sizes === undefined) return undefined;
  const pools = [counts.low, counts.high].flatMap((count) =>
    [sizes.low, sizes.high].map((sides) => sizePool(pool, count, sides)),
  );
  const spans = pools.map((sized) => (sizeFault(sized) === undefined ? poolSpan(sized) : undefined));
  return spans.every((span) => span !== undefined)
    ? spanning(spans.flatMap(({ low, high }) => [low, high]))
    : undefined;
}

function setSpan({ members, selection }: TotalSet): Span | undefined {
  const spans = members.map(spanOf);
  if (!spans.every((span) => span !== undefined)) return undefined;
  if (selection.success === undefined) {
    const total = (end: "low" | "high"): number =>
      sumOf(
        keptOf(
          selection,
          spans.map((span) => span[end]),
        ),
      );
    return { low: total("low"), high: total("high"), solid: spans.every(({ solid }) => solid) };
  }
  if (selection.select !== undefined || !spans.every(({ solid }) => solid)) return undefined;
  const scores = ({ low, high }: Span): number[] =>
    landmarks(low, high, [selection.success, selection.failure]).map((value) => scoreOf(selection, value));
  return sumSpan(spans.map((span) => spanning(scores(span))));
}

function spanning(values: readonly number[]): Span {
  const low = Math.min(...values);
  const high = Math.max(...values);
  return { low, high, solid: new Set(values).size === high - low + 1 };
}

function valuesOf({ low, high }: Span): number[] {
  return Array.from({ length: high - low + 1 }, (_, step) => low + step);
}

/** The ends, and the values on and beside each condition: nothing changes between these. */
function landmarks(low: number, high: number, conditions: readonly (Condition | undefined)[]): number[] {
  const near = conditions.flatMap((when) => (when ? [when.value - 1, when.value, when.value + 1] : []));
  return [low, high, ...near].filter((value) => value >= low && value <= high);
}

function poolSpan(pool: Pool): Span | undefined {
  const { reroll, explode, select, success, failure, count } = pool;
  const barred = reroll?.once === false ? reroll.when : undefined;
  const point = (when: Condition | undefined, value: number): number =>
    Number(when !== undefined && meets(when, value));
  const conditions = [reroll?.when, explode?.when, success, failure];
  const faces = landmarks(worthOf(1, pool.fate), worthOf(pool.sides, pool.fate), conditions).filter(
    (value) => !point(barred, value),
  );
  if (faces.some((value) => point(explode?.when, value))) return undefined;
  const chosen = Math.min(select?.count ?? count, count);
  const kept = select?.action === "drop" ? count - chosen : chosen;
  const die = spanning(faces.map((value) => scoreOf(pool, clamped(pool.clamp, value))));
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
  if (divides(symbol) && symbol !== "%") return right.low > 0 || right.high < 0;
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
