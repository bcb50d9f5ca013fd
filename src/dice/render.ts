import { clip } from "../text/clip.ts";
import { pack } from "./die.ts";
import type { ComparisonOutcome, Outcome, Rolled } from "./outcome.ts";
import { type CountWords, withDice } from "./render-dice.ts";
import type { Comparator, Hint, Operator } from "./syntax.ts";

export interface RollWords extends CountWords {
  readonly success: string;
  readonly failure: string;
  readonly hints: Readonly<Record<Hint["kind"], (suggestion: string) => string>>;
  readonly extraDiceRanOut: string;
  readonly detailLeftOut: string;
}

/** Every die, each group's subtotal, or the totals alone. */
export type Detail = "full" | "groups" | "totals";

const OPERATORS: Readonly<Record<Operator, string>> = {
  "+": " + ",
  "-": " - ",
  "*": " × ",
  "/": " / ",
  "%": " % ",
  "^": "^",
};
const COMPARATORS: Readonly<Record<Comparator, string>> = { "=": "=", "<": "<", "<=": "≤", ">": ">", ">=": "≥" };
const BRIEF_EXPRESSION = 80;
const BLANKS = /[\s\p{Cc}]+/gu;
const HAS_BLANK = /[\s\p{Cc}]/u;

/** Plain text: a line for each round, ending `= total`, then any notes. */
export function render(rolled: Rolled, words: RollWords, detail: Detail = "full"): string {
  const { notation, rounds } = rolled;
  let text = showTyped(notation.spelled ?? notation.source, detail);
  let number = 0;
  for (const round of rounds) {
    if (rounds.length > 1) text += `\n#${++number}`;
    text += showRound(round, words, detail);
  }
  if (notation.hint !== undefined) {
    text += `\n${words.hints[notation.hint.kind](showTyped(notation.hint.suggestion, detail))}`;
  }
  if (rolled.cutShort) text += `\n${words.extraDiceRanOut}`;
  return detail === "full" ? text : `${text}\n${words.detailLeftOut}`;
}

function showTyped(typed: string, detail: Detail): string {
  const line = HAS_BLANK.test(typed) ? typed.replace(BLANKS, " ").trim() : typed;
  return detail === "totals" ? clip(line, BRIEF_EXPRESSION) : line;
}

function showRound(round: Outcome, words: RollWords, detail: Detail): string {
  if (round.kind === "compare") return `: ${showComparison(round, words, detail)} = ${round.value}`;
  if (detail === "totals" || !addsToTotal(round, detail)) return ` = ${round.value}`;
  return ` = ${show(round, words, detail)} = ${round.value}`;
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
  switch (outcome.kind) {
    case "constant":
      return `${outcome.value}`;
    case "arithmetic":
      return show(outcome.left, words, detail) + OPERATORS[outcome.operator] + show(outcome.right, words, detail);
    case "negate":
      return `-${show(outcome.operand, words, detail)}`;
    case "compare":
      return showComparison(outcome, words, detail);
    case "min":
    case "max":
      return `${outcome.kind}(${outcome.operands.map((operand) => show(operand, words, detail)).join(", ")})`;
    case "if": {
      const branch = show(outcome.branch, words, detail);
      return `if(${show(outcome.test, words, detail)}, ${outcome.test.value === 0 ? `…, ${branch}` : `${branch}, …`})`;
    }
    case "group": {
      const { name, expansion } = outcome.node;
      if (name === undefined) return `(${show(outcome.inner, words, detail)})`;
      if (detail !== "full" || isArithmeticOnly(outcome.inner)) return `${name}(${outcome.value})`;
      return `${name}(${showTyped(expansion ?? "", detail)}: ${show(outcome.inner, words, detail)})`;
    }
    default:
      return detail === "full" ? withDice("", outcome, words) : `[${outcome.value}${outcome.cutShort ? " …" : ""}]`;
  }
}
