import { closeBracket } from "./leftover.ts";
import { draftPool } from "./parse-dice.ts";
import { parseModifiers } from "./parse-modifiers.ts";
import { UNKNOWN_SIZE } from "./pool-size.ts";
import { applyRounding } from "./rounding.ts";
import type { Reader, Scanner } from "./scanner.ts";
import type { Call, Choice, Expression, Extremum, TotalSet } from "./syntax.ts";

const CALLS: readonly Call["name"][] = ["floor", "ceil", "round", "abs"];

/** Reads from just after the bracket that follows the name at `start`. */
export function parseFunction(scanner: Scanner, start: number, read: Reader): Expression {
  const name = CALLS.find((call) => scanner.text.startsWith(call, start));
  if (name !== undefined) return parseCall(scanner, start, name, read);
  return scanner.peek(start) === "i" ? parseChoice(scanner, start, read) : parseExtremum(scanner, start, read);
}

function takeComma(scanner: Scanner): boolean {
  scanner.at = scanner.next();
  return scanner.take(",");
}

function parseList(scanner: Scanner, read: Reader): Expression[] {
  const list = [read(scanner)];
  while (takeComma(scanner)) list.push(read(scanner));
  return list;
}

function parseExtremum(scanner: Scanner, start: number, read: Reader): Extremum {
  const operands = parseList(scanner, read);
  closeBracket(scanner, start);
  if (operands.length < 2) throw scanner.error("tooFewArguments", start);
  return { kind: scanner.peek(start + 1) === "i" ? "min" : "max", position: scanner.locate(start), operands };
}

function parseBranch(scanner: Scanner, start: number, read: Reader): Expression {
  if (takeComma(scanner)) return read(scanner);
  closeBracket(scanner, start);
  throw scanner.error("ifArguments", start);
}

function parseChoice(scanner: Scanner, start: number, read: Reader): Choice {
  const { conditions } = scanner;
  const test = read(scanner);
  // The test adds nothing to the sum around it, so it is no condition of that sum.
  scanner.conditions = conditions;
  const diceBefore = scanner.dice;
  const whenTrue = parseBranch(scanner, start, read);
  const diceIfTrue = scanner.dice;
  scanner.dice = diceBefore;
  const whenFalse = parseBranch(scanner, start, read);
  scanner.dice = Math.max(scanner.dice, diceIfTrue);
  if (takeComma(scanner)) throw scanner.error("ifArguments", start);
  closeBracket(scanner, start);
  return { kind: "if", position: scanner.locate(start), test, whenTrue, whenFalse };
}

function parseCall(scanner: Scanner, start: number, name: Call["name"], read: Reader): Call {
  const operand = read(scanner);
  if (takeComma(scanner)) throw scanner.error("oneArgument", start);
  closeBracket(scanner, start);
  if (name !== "abs") applyRounding(scanner, start, name, operand);
  return { kind: "call", position: scanner.locate(start), name, operand };
}

/** Reads from just after the opening brace. */
export function parseSet(scanner: Scanner, start: number, read: Reader): TotalSet {
  const members = parseList(scanner, read);
  closeBracket(scanner, start, "}");
  const { at: end, count } = scanner;
  const selection = draftPool(scanner, start, members.length, UNKNOWN_SIZE, false);
  parseModifiers(scanner, selection);
  // A condition on braces always counts, and never turns out to compare their sum.
  scanner.count = count;
  if (members.length === 1 && scanner.at > end) throw scanner.error("pooledDice", start);
  if (selection.reroll ?? selection.explode ?? selection.clamp ?? selection.sort) {
    throw scanner.error("misplacedModifier", scanner.next(end));
  }
  return { kind: "set", position: scanner.locate(start), members, selection };
}
