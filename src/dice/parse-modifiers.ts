import { MAX_SIDES } from "./limits.ts";
import { everyFaceMeets, topFace } from "./pool-size.ts";
import type { PoolDraft, Scanner } from "./scanner.ts";
import type { Condition } from "./syntax.ts";
import { ADVANTAGE, DROP_WORD, MODIFIER_WORD } from "./words.ts";

/** After a number, a `d` that makes it a count of dice: `2d6>1d6` compares two rolls. */
const DICE_FOLLOW = /d(?![hl]|is)/y;
const LETTER = /[a-z]/y;
const BORROWED = /(?:tl?|min?|max?)(?=\d)|cs(?=\s*[\d<>=≥≤])|i?e(?![a-z])/y;

export function parseModifiers(scanner: Scanner, pool: PoolDraft): void {
  const start = scanner.at;
  while (parseNext(scanner, pool)) {
    if (scanner.count?.pool === pool) scanner.count.poolEnd = scanner.at;
  }
  if (scanner.at > start) checkTogether(scanner, pool, start);
}

/** Modifiers may come in any order, so these can be judged only when all are read. */
function checkTogether(scanner: Scanner, pool: PoolDraft, start: number): void {
  if (pool.failure !== undefined && pool.success === undefined) {
    throw scanner.error("failureNeedsSuccess", scanner.text.indexOf("f", start));
  }
  if (pool.clamp !== undefined && pool.explode?.style === "compound") throw scanner.error("clampOnMerged", start);
}

function parseNext(scanner: Scanner, pool: PoolDraft): boolean {
  const end = scanner.at;
  const start = scanner.next();
  const character = scanner.peek(start);
  if (character === "" || character === "+" || character === "-" || character === ")") return false;
  scanner.at = start;
  const fits = start === end || scanner.sees(MODIFIER_WORD) || scanner.sees(DROP_WORD);
  if (fits && parseModifier(scanner, pool)) return true;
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
      return parseAdvantage(scanner, pool, start) || parseDrop(scanner, pool, start);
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
      return parseExplosion(
        scanner,
        pool,
        start,
        scanner.take("!") ? "compound" : scanner.take("p") ? "penetrate" : "add",
      );
    case "f":
      return parseFailure(scanner, pool, start);
    case "s":
      return parseSort(scanner, pool, start);
    case "b":
    case "p":
      if (scanner.sees(LETTER)) return false;
      throw scanner.error("bonusNeedsD100", start);
    default:
      return parseBorrowed(scanner, pool, start);
  }
}

/** The modifiers that are spelt as other tools spell them. */
function parseBorrowed(scanner: Scanner, pool: PoolDraft, start: number): boolean {
  BORROWED.lastIndex = start;
  const word = BORROWED.exec(scanner.text)?.[0];
  if (word === undefined) return false;
  scanner.at = start + word.length;
  if (word.startsWith("m")) return parseClamp(scanner, pool, start, word.startsWith("mi") ? "min" : "max");
  if (word.endsWith("e")) {
    parseExplosion(scanner, pool, start, "add");
    // Dice Maiden's `e` explodes only once, and its number means that face or higher.
    const agreed = word === "ie" && pool.explode?.when.value === topFace(pool);
    if (!agreed)
      scanner.caution("explodesAgain", scanner.source.slice(start, scanner.at), `!${written(pool.explode?.when)}`);
    return true;
  }
  if (pool.success !== undefined) throw scanner.error("duplicateModifier", start);
  // These words ask for a count outright, so they are never taken to compare a total.
  pool.success =
    word === "cs" ? requireCondition(scanner) : { comparator: word === "t" ? ">=" : "<=", value: scanner.number() };
  scanner.conditions++;
  if (word === "cs") scanner.caution("countsSuccesses", scanner.source.slice(start, scanner.at));
  return true;
}

function written(condition: Condition | undefined): string {
  return condition !== undefined && Number.isFinite(condition.value)
    ? `${condition.comparator.replace(/^=$/, "")}${condition.value}`
    : "";
}

function parseClamp(scanner: Scanner, pool: PoolDraft, start: number, end: "min" | "max"): true {
  const before = pool.clamp ?? { min: -Infinity, max: Infinity };
  if (Number.isFinite(before[end])) throw scanner.error("duplicateModifier", start);
  const clamp = { ...before, [end]: scanner.number() };
  if (clamp[end] > MAX_SIDES || clamp.min > clamp.max) throw scanner.error("badClamp", start);
  pool.clamp = clamp;
  return true;
}

/** `d1` drops the lowest die. Where it would leave none, as in `d4d6` and `2d6 d8`, it is another die. */
function parseDrop(scanner: Scanner, pool: PoolDraft, start: number): boolean {
  if (scanner.sees(/[a-z%(]/y) || pool.select !== undefined) return false;
  const count = scanner.numberOr(1);
  if (count < 1 || count >= pool.count) return false;
  scanner.at = start + 1;
  return parseSelect(scanner, pool, start, "drop", "low");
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

/** After a modifier's letter, a bare number means `=`. */
function parseTarget(scanner: Scanner): Condition | undefined {
  return scanner.isDigit() ? { comparator: "=", value: scanner.number() } : parseCondition(scanner);
}

function requireCondition(scanner: Scanner): Condition {
  const start = scanner.at;
  const condition = parseTarget(scanner);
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

function parseFailure(scanner: Scanner, pool: PoolDraft, start: number): boolean {
  if (scanner.sees(LETTER)) return false;
  if (pool.failure !== undefined) throw scanner.error("duplicateModifier", start);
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
  const besideD20 =
    pool.sides !== 20 && scanner.peek(start - 1) === " " && /d20(?!\d)/.test(scanner.text.slice(0, start));
  // The word in `1d20+2d6 adv` cannot be for these dice, and is left for the d20.
  if (besideD20 && pool.count !== 1) return false;
  if (pool.select !== undefined) throw scanner.error("duplicateModifier", start);
  if (pool.count !== 1) throw scanner.error("advantageNeedsOneDie", start);
  const first = scanner.peek(start);
  scanner.at = ADVANTAGE.lastIndex;
  if (besideD20) {
    const word = scanner.source.slice(start, scanner.at);
    scanner.caution("edgeOnOtherDie", word, `d20${word}`);
  }
  pool.count = 2;
  pool.select = { action: "keep", end: first === "d" || first === "劣" ? "low" : "high", count: 1 };
  return true;
}

function parseReroll(scanner: Scanner, pool: PoolDraft, start: number): boolean {
  const bare = scanner.isDigit();
  const once = scanner.take("o");
  if (!once) scanner.take("r");
  if (scanner.sees(LETTER)) return false;
  if (pool.reroll !== undefined) throw scanner.error("duplicateModifier", start);
  const when = requireCondition(scanner);
  if (bare) scanner.caution("rerollsAgain", scanner.source.slice(start, scanner.at), `ro${when.value}`);
  if (!once && everyFaceMeets(pool, when)) throw scanner.error("endless", start);
  pool.reroll = { once, when };
  return true;
}

function parseExplosion(
  scanner: Scanner,
  pool: PoolDraft,
  start: number,
  style: "add" | "compound" | "penetrate",
): true {
  if (pool.explode !== undefined) throw scanner.error("duplicateModifier", start);
  const end = scanner.at;
  const target = parseTarget(scanner);
  if (target === undefined) scanner.at = end;
  const when = target ?? { comparator: "=", value: topFace(pool) };
  if (everyFaceMeets(pool, when)) throw scanner.error("endless", start);
  pool.explode = { style, when };
  return true;
}

function parseSort(scanner: Scanner, pool: PoolDraft, start: number): boolean {
  const sort = scanner.take("d") ? "down" : scanner.take("a") || !scanner.sees(/[a-z\d]/y) ? "up" : undefined;
  if (sort === undefined) return false;
  if (pool.sort !== undefined) throw scanner.error("duplicateModifier", start);
  pool.sort = sort;
  return true;
}
