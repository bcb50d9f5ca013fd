import { DiceError } from "./error.ts";
import type { Comparator, Condition, Operator, Pool } from "./syntax.ts";

/** Safe integers in, a safe integer out (never -0), or a DiceError at `position` of `source`. */
export function applyOperator(operator: Operator, left: number, right: number, position = 0, source = ""): number {
  if (right === 0 && divides(operator)) throw new DiceError("divisionByZero", position, source);
  if (right < 0 && operator === "^") throw new DiceError("negativeExponent", position, source);
  const result = calculate(operator, left, right);
  if (!Number.isSafeInteger(result)) throw new DiceError("overflow", position, source);
  return result === 0 ? 0 : result;
}

export function divides(operator: string): boolean {
  return operator === "/" || operator === "%" || operator === "/up" || operator === "/nearest";
}

/** A half goes up. The remainder decides, since the fraction of a large quotient is not exact. */
export function nearestQuotient(left: number, right: number): number {
  return Math.floor(left / right) + Number(2 * Math.abs(calculate("%", left, right)) >= Math.abs(right));
}

function calculate(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right;
    case "/":
      return Math.floor(left / right);
    case "/up":
      return Math.ceil(left / right);
    case "/nearest":
      return nearestQuotient(left, right);
    case "%": {
      const remainder = left % right;
      return remainder * right < 0 ? remainder + right : remainder;
    }
    case "^":
      return power(left, right);
  }
}

// `**` is allowed to be inexact, even where the true result is a safe integer.
function power(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  if (Math.abs(base) <= 1) return exponent % 2 === 0 ? base * base : base;
  let result = base;
  for (let done = 1; done < exponent && Number.isSafeInteger(result); done++) result *= base;
  return result;
}

export function compare(comparator: Comparator, left: number, right: number): boolean {
  switch (comparator) {
    case "=":
      return left === right;
    case "<":
      return left < right;
    case "<=":
      return left <= right;
    case ">":
      return left > right;
    case ">=":
      return left >= right;
  }
}

export function meets(condition: Condition, value: number): boolean {
  return compare(condition.comparator, value, condition.value);
}

export function clamped(clamp: Pool["clamp"], value: number): number {
  return clamp === undefined ? value : Math.min(Math.max(value, clamp.min), clamp.max);
}
