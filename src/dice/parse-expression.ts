import { countOrCompare } from "./count-or-compare.ts";
import { MAX_EXPANSION, MAX_LENGTH, MAX_NAME_DEPTH, MAX_ROUNDS } from "./limits.ts";
import { parseAdvantageRoll, parseDie, parseNumbered, spendDice } from "./parse-dice.ts";
import { oneLine, Scanner } from "./scanner.ts";
import type { Choice, Expression, Extremum, Group, Operator } from "./syntax.ts";
import { ADVANTAGE, BARE_DIE, FUNCTION, nameAt, spacedXMultiplies } from "./words.ts";

const SUM = 1;
const PRODUCT = 2;
const POWER = 3;

function precedenceOf(operator: Operator): number {
  if (operator === "+" || operator === "-") return SUM;
  return operator === "^" ? POWER : PRODUCT;
}

/** Takes a leading `N#`, if there is one. */
export function parseRounds(scanner: Scanner): boolean {
  if (scanner.plain) return false;
  const start = scanner.next();
  let end = start;
  while (scanner.isDigit(end)) end++;
  const mark = scanner.next(end);
  if (end === start || scanner.peek(mark) !== "#") return false;
  const rounds = Number(scanner.text.slice(start, end));
  if (rounds < 1 || rounds > MAX_ROUNDS) throw scanner.error("roundsOutOfRange", start);
  scanner.rounds = rounds;
  scanner.at = mark + 1;
  return true;
}

/** Reads as much as is one expression. A name that stands for several rounds has to be all of it. */
export function parseRoot(scanner: Scanner): Expression {
  const root = parseComparison(scanner);
  const { repeated } = scanner;
  if (repeated === undefined) return root;
  if (scanner.rounds > 1 || root.kind !== "group" || root.name === undefined) {
    throw scanner.error("misplacedRounds", repeated.at);
  }
  scanner.rounds = repeated.rounds;
  return root;
}

/** Why the text cannot go on as it does after a finished expression. */
export function leftoverError(scanner: Scanner, at: number): Error {
  const character = scanner.peek(at);
  if (character === ")") return scanner.error("unopenedBracket", at);
  if (character === "#") return scanner.error("misplacedRounds", at);
  const isTerm = character === "(" || scanner.isDigit(at) || scanner.sees(BARE_DIE, at);
  return scanner.error(isTerm ? "expectedOperator" : "unexpected", at);
}

export function expectEnd(scanner: Scanner): void {
  const at = scanner.next();
  if (at < scanner.text.length) throw leftoverError(scanner, at);
}

function parseComparison(scanner: Scanner): Expression {
  const { at: start, count: outerCount, conditions } = scanner;
  let result = parseArithmetic(scanner, SUM);
  const { count } = scanner;
  if (count !== undefined && count !== outerCount && scanner.conditions === conditions + 1) {
    result = countOrCompare(scanner, result, start, count);
  }
  while (scanner.at < scanner.text.length) {
    const at = scanner.next();
    const comparator = scanner.comparator();
    if (comparator === undefined) break;
    if (result.kind === "compare") throw scanner.error("chainedComparison", at);
    const right = parseArithmetic(scanner, SUM);
    // `1<d20<10` would compare 1 with a count of dice.
    if (count === outerCount && scanner.count !== count) throw scanner.error("chainedComparison", scanner.count?.start);
    scanner.conditions++;
    result = { kind: "compare", position: scanner.locate(at), comparator, left: result, right };
  }
  scanner.count = outerCount;
  return result;
}

export function operatorAt(scanner: Scanner, at: number, spaced: boolean): Operator | undefined {
  const character = scanner.peek(at);
  switch (character) {
    case "+":
    case "-":
    case "*":
    case "/":
    case "%":
    case "^":
      return character;
    case "x":
      return !spaced || spacedXMultiplies(scanner, at) ? "*" : undefined;
    default:
      return undefined;
  }
}

function parseArithmetic(scanner: Scanner, loosest: number): Expression {
  let left = parseOperand(scanner);
  for (;;) {
    const at = scanner.next();
    if (at === scanner.text.length) return left;
    const operator = operatorAt(scanner, at, at > scanner.at);
    if (operator === undefined) return left;
    const precedence = precedenceOf(operator);
    if (precedence < loosest) return left;
    scanner.at = at + 1;
    const right = parseArithmetic(scanner, Math.min(precedence + 1, POWER));
    left = { kind: "arithmetic", position: scanner.locate(at), operator, left, right };
  }
}

function parseOperand(scanner: Scanner): Expression {
  const start = scanner.next();
  // Checked here, and not only at the end, so that it also bounds the recursion.
  if (start > MAX_LENGTH) throw scanner.error("tooLong", MAX_LENGTH);
  scanner.at = start;
  return scanner.isDigit() ? parseNumbered(scanner) : parseUnnumbered(scanner);
}

function parseUnnumbered(scanner: Scanner): Expression {
  const start = scanner.at;
  if (scanner.take("+")) return parseArithmetic(scanner, POWER);
  const position = scanner.locate(start);
  if (scanner.take("-")) return { kind: "negate", position, operand: parseArithmetic(scanner, POWER) };
  if (scanner.take("(")) {
    const inner = parseComparison(scanner);
    closeBracket(scanner, start);
    return { kind: "group", position, inner, name: undefined };
  }
  if (scanner.sees(BARE_DIE)) return parseDie(scanner, start, 1);
  if (scanner.sees(ADVANTAGE)) return parseAdvantageRoll(scanner);
  if (!scanner.sees(FUNCTION)) return parseName(scanner);
  scanner.at = FUNCTION.lastIndex;
  return scanner.peek(start) === "i" ? parseChoice(scanner, start) : parseExtremum(scanner, start);
}

function closeBracket(scanner: Scanner, opening: number): void {
  scanner.at = scanner.next();
  if (scanner.take(")")) return;
  throw scanner.peek() === "" ? scanner.error("unclosedBracket", opening) : leftoverError(scanner, scanner.at);
}

function takeComma(scanner: Scanner): boolean {
  scanner.at = scanner.next();
  return scanner.take(",");
}

function parseExtremum(scanner: Scanner, start: number): Extremum {
  const operands = [parseComparison(scanner)];
  while (takeComma(scanner)) operands.push(parseComparison(scanner));
  closeBracket(scanner, start);
  if (operands.length < 2) throw scanner.error("tooFewArguments", start);
  return { kind: scanner.peek(start + 1) === "i" ? "min" : "max", position: scanner.locate(start), operands };
}

function parseBranch(scanner: Scanner, start: number): Expression {
  if (takeComma(scanner)) return parseComparison(scanner);
  closeBracket(scanner, start);
  throw scanner.error("ifArguments", start);
}

function parseChoice(scanner: Scanner, start: number): Choice {
  const { conditions } = scanner;
  const test = parseComparison(scanner);
  // The test adds nothing to the sum around it, so it is no condition of that sum.
  scanner.conditions = conditions;
  const diceBefore = scanner.dice;
  const whenTrue = parseBranch(scanner, start);
  const diceIfTrue = scanner.dice;
  scanner.dice = diceBefore;
  const whenFalse = parseBranch(scanner, start);
  scanner.dice = Math.max(scanner.dice, diceIfTrue);
  if (takeComma(scanner)) throw scanner.error("ifArguments", start);
  closeBracket(scanner, start);
  return { kind: "if", position: scanner.locate(start), test, whenTrue, whenFalse };
}

function checkExpansion(scanner: Scanner, notation: string): void {
  let depth = 1;
  // The same notation expands the same way, however the name that led to it was spelt.
  for (let outer = scanner; outer.origin !== undefined; outer = outer.origin.scanner, depth++) {
    if (outer.source === notation) throw scanner.error("nameCycle");
  }
  scanner.expanded += notation.length;
  if (depth > MAX_NAME_DEPTH || scanner.expanded > MAX_EXPANSION) throw scanner.error("namesTooLarge");
  if (notation.length > MAX_LENGTH) throw scanner.error("tooLong");
}

function parseName(scanner: Scanner): Group {
  const at = scanner.at;
  const name = nameAt(scanner, at);
  if (name === undefined) throw scanner.error(scanner.sees(/\.\d/y) ? "fraction" : "expectedTerm");
  if (name.notation === undefined) throw scanner.error("unknownName");
  checkExpansion(scanner, name.notation);
  const body = new Scanner(name.notation, scanner.options, { scanner, at });
  body.expanded = scanner.expanded;
  parseRounds(body);
  const inner = parseRoot(body);
  expectEnd(body);
  if (body.dice > 0) spendDice(scanner, body.dice, at);
  if (body.rounds > 1) scanner.repeated = { rounds: body.rounds, at };
  scanner.expanded = body.expanded;
  scanner.hint ??= body.hint;
  scanner.at = name.end;
  return { kind: "group", position: scanner.locate(at), inner, name: name.typed, expansion: oneLine(name.notation) };
}
