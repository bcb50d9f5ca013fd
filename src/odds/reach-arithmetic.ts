import { compare, divides, nearestQuotient } from "../dice/arithmetic.ts";
import type { Comparator, Operator } from "../dice/syntax.ts";
import { anchorOf, between, gcd, hull, negateSpan, type Reach, type Span, spansOf, unite } from "./reach.ts";

/** `order` gives -1, 0 or 1 as the left value is below, equal to or above the right. */
export type Operation = Operator | "min" | "max" | "order";

export type Fault = "divisionByZero" | "negativeExponent" | "overflow";

export interface Bounded {
  /** What the pairs that do not fail can give. */
  readonly reach: Reach;
  readonly fault: Fault | undefined;
}

export function combineReaches(operation: Operation, left: Reach, right: Reach): Bounded {
  const spans: Span[] = [];
  let fault: Fault | undefined;
  for (const b of right) {
    for (const a of left) {
      if (b.low === 0 && divides(operation)) fault ??= "divisionByZero";
      else if (b.low < 0 && operation === "^") fault ??= "negativeExponent";
      else spans.push(...COMBINE[operation](a, b));
    }
  }
  if (spans.some((span) => span.limit > Number.MAX_SAFE_INTEGER)) fault ??= "overflow";
  return { reach: unite(spans), fault };
}

/** Whether a comparison can hold (1) and can fail (0), given the reach of its `order`. */
export function holdsReach(comparator: Comparator, orders: Reach): Reach {
  const answers = orders.map(({ low }) => Number(compare(comparator, low, 0)));
  return between(Math.min(...answers), Math.max(...answers));
}

const COMBINE: Readonly<Record<Operation, (a: Span, b: Span) => Reach>> = {
  "+": add,
  "-": (a: Span, b: Span): Reach => add(a, negateSpan(b)),
  "*": multiply,
  "/": divide,
  "/up": (a: Span, b: Span): Reach => divide(negateSpan(a), b).map(negateSpan),
  "/nearest": divideToNearest,
  "%": remainder,
  "^": power,
  min: lesser,
  max: (a: Span, b: Span): Reach => lesser(negateSpan(a), negateSpan(b)).map(negateSpan),
  order,
};

/** Neither span changes sign, so these operations are monotonic and their extremes lie at the corners. */
function corners(a: Span, b: Span, apply: (x: number, y: number) => number): { low: number; high: number } {
  const values = [apply(a.low, b.low), apply(a.low, b.high), apply(a.high, b.low), apply(a.high, b.high)];
  return { low: Math.min(...values), high: Math.max(...values) };
}

function quotient(x: number, y: number): number {
  return Math.floor(x / y);
}

function add(a: Span, b: Span): Reach {
  const sum = { low: a.low + b.low, high: a.high + b.high, step: gcd(a.step, b.step), limit: a.limit + b.limit };
  return spansOf(sum, anchorOf(a) + anchorOf(b));
}

function multiply(a: Span, b: Span): Reach {
  const { low, high } = corners(a, b, (x, y) => x * y);
  const strides = [anchorOf(a) * b.step, anchorOf(b) * a.step, a.step * b.step];
  const step = strides.every(Number.isSafeInteger) ? strides.reduce(gcd) : 1;
  return spansOf({ low, high, step, limit: a.limit * b.limit }, anchorOf(a) * anchorOf(b));
}

function divide(a: Span, b: Span): Reach {
  const { low, high } = corners(a, b, quotient);
  const step = b.step === 0 && a.step % b.low === 0 ? Math.abs(a.step / b.low) : 1;
  const limit = Math.ceil(a.limit / Math.abs(anchorOf(b)));
  return spansOf({ low, high, step, limit }, quotient(anchorOf(a), b.low));
}

function divideToNearest(a: Span, b: Span): Reach {
  const { low, high } = corners(a, b, nearestQuotient);
  return between(low + 0, high + 0, Math.ceil(a.limit / Math.abs(anchorOf(b))));
}

export function absoluteReach(reach: Reach): Reach {
  return unite(reach.map((span) => (span.low < 0 ? negateSpan(span) : span)));
}

function remainder(a: Span, b: Span): Reach {
  if (b.low < 0) return remainder(negateSpan(a), negateSpan(b)).map(negateSpan);
  const whole = corners(a, b, quotient);
  if (whole.low === 0 && whole.high === 0) return [a];
  if (b.step === 0 && whole.low === whole.high) {
    const low = a.low % b.low < 0 ? (a.low % b.low) + b.low : a.low % b.low;
    return spansOf({ low, high: low + (a.high - a.low), step: a.step, limit: b.limit }, low);
  }
  const high = a.low >= 0 ? Math.min(a.high, b.high - 1) : b.high - 1;
  return spansOf({ low: 0, high, step: gcd(gcd(a.step, b.step), b.low), limit: b.limit }, anchorOf(a));
}

function power(a: Span, b: Span): Reach {
  const magnitude = a.low < 0 ? negateSpan(a) : a;
  const { low, high } = corners(magnitude, b, (x, y) => x ** y);
  const sizes = between(low, high, a.limit ** b.limit);
  if (a.low >= 0) return sizes;
  const negatives = sizes.map(negateSpan);
  if (b.step % 2 === 1) return [...negatives, ...sizes];
  return b.low % 2 === 0 ? sizes : negatives;
}

function lesser(a: Span, b: Span): Reach {
  if (a.high <= b.low) return [a];
  if (b.high <= a.low) return [b];
  const both = hull(a, b);
  const limit = a.low > 0 ? Math.min(a.limit, b.limit) : both.limit;
  return spansOf({ ...both, high: Math.min(a.high, b.high), limit }, anchorOf(a));
}

function order(a: Span, b: Span): Reach {
  const step = gcd(a.step, b.step);
  const meet = a.low <= b.high && b.low <= a.high && (step === 0 || (anchorOf(a) - anchorOf(b)) % step === 0);
  return [
    ...(a.low < b.high ? between(-1, -1) : []),
    ...(meet ? between(0, 0) : []),
    ...(a.high > b.low ? between(1, 1) : []),
  ];
}
