import type { Scanner } from "./scanner.ts";
import type { Arithmetic, Expression, Operator } from "./syntax.ts";
import { nodesOf } from "./walk.ts";

type Rounding = "floor" | "ceil" | "round";

/** By the sign that the quotient has in the sum: to round `9 - a/b` down is to round `a/b` up. */
const DIVISIONS: Readonly<Record<Rounding, { readonly added: Operator; readonly taken?: Operator }>> = {
  floor: { added: "/", taken: "/up" },
  ceil: { added: "/up", taken: "/" },
  round: { added: "/nearest" },
};

function isDivision(node: Expression): node is Arithmetic {
  return node.kind === "arithmetic" && node.operator === "/";
}

/** A name, a rounded value and a count of dice are whole numbers already, whatever divisions made them. */
function mayHoldFraction(node: Expression): boolean {
  if (node.kind === "group") return node.name === undefined;
  return node.kind === "call" ? node.name === "abs" : node.kind !== "computed";
}

/** 1 or -1 if the division is a term of the sum. Otherwise it is 0. */
function signIn(node: Expression, division: Arithmetic): number {
  if (node === division) return 1;
  if (node.kind === "group") return signIn(node.inner, division);
  if (node.kind === "negate") return -signIn(node.operand, division);
  if (node.kind !== "arithmetic" || (node.operator !== "+" && node.operator !== "-")) return 0;
  return signIn(node.left, division) + (node.operator === "+" ? 1 : -1) * signIn(node.right, division);
}

/** Every value is whole, so the one division inside `floor`, `ceil` or `round` is made to do the rounding. */
export function applyRounding(scanner: Scanner, start: number, rounding: Rounding, operand: Expression): void {
  const [division, second] = nodesOf(operand, mayHoldFraction).filter(isDivision);
  if (division === undefined) return;
  const sign = second === undefined ? signIn(operand, division) : 0;
  const operator = sign === 0 ? undefined : DIVISIONS[rounding][sign > 0 ? "added" : "taken"];
  if (operator !== undefined) Object.assign(division, { operator });
  else if (rounding === "floor") scanner.caution("roundsEachStep", scanner.source.slice(start, scanner.at));
  else throw scanner.error(second === undefined ? "buriedDivision" : "secondDivision", start);
}
