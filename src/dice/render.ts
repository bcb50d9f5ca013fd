import { clip } from "../text/clip.ts";
import { pack } from "./die.ts";
import type { ComparisonOutcome, Outcome, Rolled } from "./outcome.ts";
import { type CountWords, CUT_SHORT, withDice } from "./render-dice.ts";
import type { Comparator, Group, Hint, Operator } from "./syntax.ts";

export interface RollWords extends CountWords {
  readonly success: string;
  readonly failure: string;
  readonly hints: Readonly<Record<Hint["kind"], (suggestion: string) => string>>;
  readonly extraDiceRanOut: string;
  readonly detailLeftOut: string;
}

/** Every die, each group's subtotal, or the totals alone. */
export type Detail = "full" | "groups" | "totals";

const COMPARATORS: Readonly<Record<Comparator, string>> = { "=": "=", "<": "<", "<=": "≤", ">": ">", ">=": "≥" };
const EQUALS = " = ";
const OPEN = "(";
const CLOSE = ")";
const BRIEF_EXPRESSION = 80;

/** Plain text: a line for each round, ending `= total`, then any notes. */
export function render(rolled: Rolled, words: RollWords, detail: Detail = "full"): string {
  const { notation, rounds } = rolled;
  let text = showTyped(notation.spelled ?? notation.source, detail);
  for (let index = 0; index < rounds.length; index++) {
    const round = rounds[index];
    if (rounds.length > 1) text += `\n#${index + 1}`;
    if (round !== undefined) text = withRound(text, round, words, detail);
  }
  if (notation.hint !== undefined) {
    text += `\n${words.hints[notation.hint.kind](showTyped(notation.hint.suggestion, detail))}`;
  }
  if (rolled.cutShort) text += `\n${words.extraDiceRanOut}`;
  return detail === "full" ? text : `${text}\n${words.detailLeftOut}`;
}

function showTyped(typed: string, detail: Detail): string {
  return detail === "totals" ? clip(typed, BRIEF_EXPRESSION) : typed;
}

function showOperator(operator: Operator): string {
  switch (operator) {
    case "+":
      return " + ";
    case "-":
      return " - ";
    case "*":
      return " × ";
    case "^":
      return "^";
    default:
      return ` ${operator} `;
  }
}

function withRound(before: string, round: Outcome, words: RollWords, detail: Detail): string {
  const total = showTotal(round.value);
  if (round.kind === "compare") return `${before}: ${showComparison(round, words, detail)}${total}`;
  if (detail === "totals" || !addsToTotal(round, detail)) return before + total;
  return withWorking(before + EQUALS, round, words, detail) + total;
}

const SMALL_TOTALS = Array.from({ length: 128 }, (_, total) => ` = ${total}`);

function showTotal(total: number): string {
  return (total >= 0 && total < SMALL_TOTALS.length ? SMALL_TOTALS[total] : undefined) ?? ` = ${total}`;
}

/** Whether the working would tell anything that the expression and its total do not. */
function addsToTotal(round: Outcome, detail: Detail): boolean {
  if (round.kind !== "pool" && round.kind !== "percentile" && round.kind !== "waves") return !isArithmeticOnly(round);
  if (round.cutShort) return true;
  if (detail !== "full") return false;
  if (round.kind !== "pool") return true;
  const { dice, node, trails } = round;
  return dice.length > 1 || trails !== undefined || dice[0] !== pack(round.value) || node.success !== undefined;
}

function isArithmeticOnly(outcome: Outcome): boolean {
  switch (outcome.kind) {
    case "constant":
      return true;
    case "negate":
      return isArithmeticOnly(outcome.operand);
    case "arithmetic":
      return isArithmeticOnly(outcome.left) && isArithmeticOnly(outcome.right);
    case "group":
      return outcome.node.name === undefined && isArithmeticOnly(outcome.inner);
    default:
      return false;
  }
}

function showComparison(outcome: ComparisonOutcome, words: RollWords, detail: Detail): string {
  const { left, right } = outcome;
  const isPlain = (side: Outcome): boolean => detail === "totals" || isArithmeticOnly(side);
  const total = isPlain(left) ? left.value : `${show(left, words, detail)} = ${left.value}`;
  const target = isPlain(right) ? right.value : `${right.value} (${show(right, words, detail)})`;
  return `${total} ${COMPARATORS[outcome.comparator]} ${target} → ${outcome.value === 1 ? words.success : words.failure}`;
}

function show(outcome: Outcome, words: RollWords, detail: Detail): string {
  return withWorking("", outcome, words, detail);
}

/** `before`, then the working. Adding to the end of one long string is cheaper than joining short ones, which copies. */
function withWorking(before: string, outcome: Outcome, words: RollWords, detail: Detail): string {
  switch (outcome.kind) {
    case "pool":
    case "percentile":
    case "waves":
      if (detail === "full") return withDice(before, outcome, words);
      return `${before}[${outcome.value}${outcome.cutShort ? CUT_SHORT : ""}]`;
    case "constant":
      return before + outcome.value;
    case "arithmetic": {
      const left = withWorking(before, outcome.left, words, detail);
      return withWorking(left + showOperator(outcome.operator), outcome.right, words, detail);
    }
    case "group":
      if (outcome.node.name !== undefined) return before + showName(outcome.node, outcome.inner, words, detail);
      return withWorking(before + OPEN, outcome.inner, words, detail) + CLOSE;
    case "negate":
      return withWorking(`${before}-`, outcome.operand, words, detail);
    case "compare":
      return before + showComparison(outcome, words, detail);
    case "min":
    case "max":
      return `${before}${outcome.kind}(${showAll(outcome.operands, words, detail)})`;
    case "if": {
      const branch = show(outcome.branch, words, detail);
      const branches = outcome.test.value === 0 ? `…, ${branch}` : `${branch}, …`;
      return `${before}if(${show(outcome.test, words, detail)}, ${branches})`;
    }
  }
}

function showAll(outcomes: readonly Outcome[], words: RollWords, detail: Detail): string {
  return outcomes.map((outcome) => show(outcome, words, detail)).join(", ");
}

function showName({ name, expansion }: Group, inner: Outcome, words: RollWords, detail: Detail): string {
  if (detail !== "full" || isArithmeticOnly(inner)) return `${name}(${inner.value})`;
  return `${name}(${expansion}: ${show(inner, words, detail)})`;
}
