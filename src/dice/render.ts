import { clip } from "../text/clip.ts";
import { meets } from "./arithmetic.ts";
import { pack } from "./die.ts";
import type { ComparisonOutcome, ComputedOutcome, Outcome, Rolled, SetOutcome } from "./outcome.ts";
import { type CountWords, CUT_SHORT, withDice } from "./render-dice.ts";
import { subtotalsOf } from "./subtotals.ts";
import type { Caution, Comparator, Expression, Group, Hint, Label, Notation, Operator } from "./syntax.ts";

export interface RollWords extends CountWords {
  readonly success: string;
  readonly failure: string;
  readonly hint: (hint: Hint) => string;
  readonly caution: (caution: Caution) => string;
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
  const { root } = notation;
  let text =
    root.kind === "several"
      ? showSeveral(root.rolls, rounds, words, detail)
      : showRoll(notation, rounds, words, detail);
  if (notation.hint ?? notation.cautions) text += `\n${warningsOf(notation, words, detail).join("\n")}`;
  if (rolled.cutShort) text += `\n${words.extraDiceRanOut}`;
  return detail === "full" ? text : `${text}\n${words.detailLeftOut}`;
}

/** What may not have been read as meant. */
export function warningsOf({ hint, cautions = [] }: Notation, words: RollWords, detail: Detail = "full"): string[] {
  if (hint === undefined && cautions.length === 0) return [];
  const hinted = hint === undefined ? [] : [words.hint({ ...hint, suggestion: showTyped(hint.suggestion, detail) })];
  return [...new Set([...hinted, ...cautions.map(words.caution)])];
}

/** The roll as `render` should see it when its warnings are shown apart. */
export function withoutWarnings(rolled: Rolled): Rolled {
  if ((rolled.notation.hint ?? rolled.notation.cautions) === undefined) return rolled;
  return { ...rolled, notation: { ...rolled.notation, hint: undefined, cautions: undefined } };
}

function showRoll(notation: Notation, rounds: readonly Outcome[], words: RollWords, detail: Detail): string {
  let text = showTyped(notation.spelled ?? notation.source, detail);
  for (let index = 0; index < rounds.length; index++) {
    const round = rounds[index];
    if (rounds.length > 1) text += `\n#${index + 1}`;
    if (round === undefined) continue;
    text = withRound(text, round, words, detail);
    if (notation.labels !== undefined && detail !== "totals")
      text += showSubtotals(notation.root, round, notation.labels);
  }
  return text;
}

function showSeveral(rolls: readonly Notation[], rounds: readonly Outcome[], words: RollWords, detail: Detail): string {
  const left = [...rounds];
  return rolls.map((roll) => showRoll(roll, left.splice(0, roll.rounds), words, detail)).join("\n");
}

/** A line of their own, unless one label has the whole total. */
function showSubtotals(root: Expression, round: Outcome, labels: ReadonlyMap<Expression, Label>): string {
  const subtotals = [...subtotalsOf(root, round, labels)];
  if (subtotals.length < 2 && subtotals.every(([, value]) => value === round.value)) return "";
  return `\n${subtotals.map(([name, value]) => `${name} ${value}`).join(" · ")}`;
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
    case "/up":
    case "/nearest":
      return " / ";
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

/** What follows the expression for one round: every die, and last the total. */
export function showRound(round: Outcome, words: RollWords): string {
  return withRound("", round, words, "full");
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
    case "call":
      return withWorking(`${before}${outcome.name}(`, outcome.operand, words, detail) + CLOSE;
    case "computed":
      return before + showComputed(outcome, words, detail);
    case "set":
      return before + showSet(outcome, words, detail);
  }
}

function showComputed({ howMany, faces, pool }: ComputedOutcome, words: RollWords, detail: Detail): string {
  const sides = pool.node.fate ? "f" : show(faces, words, detail);
  return withWorking(`${show(howMany, words, detail)}d${sides}`, pool, words, detail);
}

/** Each total is marked as a die would be. */
function showSet({ members, kept, selection }: SetOutcome, words: RollWords, detail: Detail): string {
  const { success, failure } = selection;
  const shown = members.map((member, index) => {
    const total = addsToTotal(member, detail) ? `${show(member, words, detail)} = ${member.value}` : `${member.value}`;
    if (!kept[index]) return OPEN + total + CLOSE;
    return (
      total +
      (success && meets(success, member.value) ? "✓" : "") +
      (failure && meets(failure, member.value) ? "✗" : "")
    );
  });
  return `{${shown.join(", ")}}`;
}

function showAll(outcomes: readonly Outcome[], words: RollWords, detail: Detail): string {
  return outcomes.map((outcome) => show(outcome, words, detail)).join(", ");
}

function showName({ name, expansion }: Group, inner: Outcome, words: RollWords, detail: Detail): string {
  if (detail !== "full" || isArithmeticOnly(inner)) return `${name}(${inner.value})`;
  return `${name}(${expansion}: ${show(inner, words, detail)})`;
}
