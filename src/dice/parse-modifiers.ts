import { meets } from "./arithmetic.ts";
import type { PoolDraft, Scanner } from "./scanner.ts";
import type { Condition, Pool } from "./syntax.ts";
import { ADVANTAGE, MODIFIER_WORD } from "./words.ts";

/** After a number, a `d` that makes it a count of dice: `2d6>1d6` compares two rolls. */
const DICE_FOLLOW = /d(?![hl]|is)/y;

export function parseModifiers(scanner: Scanner, pool: PoolDraft): void {
  while (parseNext(scanner, pool)) {
    if (scanner.count?.pool === pool) scanner.count.poolEnd = scanner.at;
  }
}

function parseNext(scanner: Scanner, pool: PoolDraft): boolean {
  const end = scanner.at;
  const start = scanner.next();
  const character = scanner.peek(start);
  if (character === "" || character === "+" || character === "-" || character === ")") return false;
  scanner.at = start;
  if ((start === end || scanner.sees(MODIFIER_WORD)) && parseModifier(scanner, pool)) return true;
  scanner.at = start;
  if (parseSuccess(scanner, pool, start)) return true;
  scanner.at = end;
  return false;
}

function parseModifier(scanner: Scanner, pool: PoolDraft): boolean {
  const start = scanner.at++;
  switch (scanner.peek(start)) {
    case "k":
      if (scanner.take("l")) return parseSelect(scanner, pool, start, "keep", "low");
      scanner.take("h");
      return parseSelect(scanner, pool, start, "keep", "high");
    case "q":
      return parseSelect(scanner, pool, start, "keep", "low");
    case "d":
      if (scanner.take("h")) return parseSelect(scanner, pool, start, "drop", "high");
      if (scanner.take("l")) return parseSelect(scanner, pool, start, "drop", "low");
      return parseAdvantage(scanner, pool, start);
    case "a":
      if (!scanner.isDigit()) return parseAdvantage(scanner, pool, start);
      return setSuccess(scanner, pool, start, { comparator: ">=", value: scanner.number() });
    case "优":
    case "優":
    case "劣":
      return parseAdvantage(scanner, pool, start);
    case "r":
      return parseReroll(scanner, pool, start);
    case "!":
      return parseExplosion(scanner, pool, start);
    case "f":
      return parseFailure(scanner, pool, start);
    case "s":
      return parseSort(scanner, pool, start);
    case "b":
    case "p":
      if (scanner.sees(/[a-z]/y)) return false;
      throw scanner.error("bonusNeedsD100", start);
    default:
      return false;
  }
}

/** Leaves the scanner anywhere if there is no condition. */
function parseCondition(scanner: Scanner): Condition | undefined {
  const comparator = scanner.comparator();
  if (comparator === undefined) return undefined;
  scanner.at = scanner.next();
  const negative = !scanner.take("+") && scanner.take("-");
  if (!scanner.isDigit()) return undefined;
  return { comparator, value: negative ? 0 - scanner.number() : scanner.number() };
}

function requireCondition(scanner: Scanner): Condition {
  const start = scanner.at;
  const condition = parseCondition(scanner);
  if (condition === undefined) throw scanner.error("expectedCondition", start);
  return condition;
}

function parseSuccess(scanner: Scanner, pool: PoolDraft, start: number): boolean {
  const condition = parseCondition(scanner);
  if (condition === undefined || (scanner.peek() === "d" && scanner.sees(DICE_FOLLOW))) return false;
  return setSuccess(scanner, pool, start, condition);
}

function setSuccess(scanner: Scanner, pool: PoolDraft, start: number, condition: Condition): true {
  if (pool.success !== undefined) throw scanner.error("duplicateModifier", start);
  pool.success = condition;
  scanner.conditions++;
  scanner.count = { pool, condition, start, end: scanner.at, poolEnd: scanner.at };
  return true;
}

function parseFailure(scanner: Scanner, pool: PoolDraft, start: number): true {
  if (pool.failure !== undefined) throw scanner.error("duplicateModifier", start);
  if (pool.success === undefined && scanner.sees(/[a-z]/y)) throw scanner.error("unexpected", start);
  if (pool.success === undefined) throw scanner.error("failureNeedsSuccess", start);
  pool.failure = requireCondition(scanner);
  return true;
}

function parseSelect(
  scanner: Scanner,
  pool: PoolDraft,
  start: number,
  action: "keep" | "drop",
  end: "high" | "low",
): true {
  if (pool.select !== undefined) throw scanner.error("duplicateModifier", start);
  const count = scanner.numberOr(1);
  if (count === 0 && action === "keep") throw scanner.error("keepNone", start);
  pool.select = { action, end, count };
  return true;
}

/** Turns one die into the better or worse of two, if an advantage word stands at `start`. */
export function parseAdvantage(scanner: Scanner, pool: PoolDraft, start: number): boolean {
  if (!scanner.sees(ADVANTAGE, start)) return false;
  if (pool.select !== undefined) throw scanner.error("duplicateModifier", start);
  if (pool.count !== 1) throw scanner.error("advantageNeedsOneDie", start);
  const first = scanner.peek(start);
  scanner.at = ADVANTAGE.lastIndex;
  pool.count = 2;
  pool.select = { action: "keep", end: first === "d" || first === "劣" ? "low" : "high", count: 1 };
  return true;
}

function parseReroll(scanner: Scanner, pool: PoolDraft, start: number): true {
  if (pool.reroll !== undefined) throw scanner.error("duplicateModifier", start);
  const once = scanner.take("o");
  const when = requireCondition(scanner);
  if (!once && everyFaceMeets(pool, when)) throw scanner.error("endless", start);
  pool.reroll = { once, when };
  return true;
}

function parseExplosion(scanner: Scanner, pool: PoolDraft, start: number): true {
  if (pool.explode !== undefined) throw scanner.error("duplicateModifier", start);
  const style = scanner.take("!") ? "compound" : scanner.take("p") ? "penetrate" : "add";
  const end = scanner.at;
  const written = parseCondition(scanner);
  if (written === undefined) scanner.at = end;
  const when = written ?? { comparator: "=", value: topFace(pool) };
  if (everyFaceMeets(pool, when)) throw scanner.error("endless", start);
  pool.explode = { style, when };
  return true;
}

function parseSort(scanner: Scanner, pool: PoolDraft, start: number): boolean {
  const sort = scanner.take("a") ? "up" : scanner.take("d") ? "down" : undefined;
  if (sort === undefined) return false;
  if (pool.sort !== undefined) throw scanner.error("duplicateModifier", start);
  pool.sort = sort;
  return true;
}

export function topFace(pool: Pool): number {
  return pool.fate ? 1 : pool.sides;
}

// A condition holds on one unbroken run of values, so the two ends decide.
function everyFaceMeets(pool: Pool, condition: Condition): boolean {
  return meets(condition, pool.fate ? -1 : 1) && meets(condition, topFace(pool));
}
