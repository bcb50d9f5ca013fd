import { isDieSize, MAX_BASE_DICE, MAX_BONUS_DICE } from "./limits.ts";
import { parseAdvantage, parseModifiers } from "./parse-modifiers.ts";
import type { PoolDraft, Scanner } from "./scanner.ts";
import type { AgainPool, DoubleCross, Expression, Percentile, Pool } from "./syntax.ts";
import { BONUS_WORD } from "./words.ts";

const FATE_SIDES = 3;
const WAVE_SIDES = 10;
const AGAIN_THRESHOLD = 8;

/** A constant, or the dice that it counts. */
export function parseNumbered(scanner: Scanner): Expression {
  const start = scanner.at;
  const value = scanner.number();
  const letter = scanner.peek();
  if (letter === "d") return parseDie(scanner, start, value);
  if (letter === "f" && scanner.take("f")) return parseFate(scanner, start, value);
  if ((letter === "a" || letter === "c") && scanner.isDigit(scanner.at + 1)) return parseWaves(scanner, start, value);
  return { kind: "constant", position: scanner.locate(start), value };
}

/** From the `d` onwards. */
export function parseDie(scanner: Scanner, start: number, count: number): Pool | Percentile {
  scanner.at++;
  const numbered = scanner.isDigit();
  if (!numbered && scanner.take("f")) return parseFate(scanner, start, count);
  const written = numbered || scanner.take("%");
  const sides = numbered ? parseSides(scanner) : written ? 100 : defaultSides(scanner);
  if (written && sides === 100 && count === 1 && findBonus(scanner)) return parseBonus(scanner, start);
  return finishPool(scanner, start, draftPool(scanner, start, count, sides, false));
}

function parseFate(scanner: Scanner, start: number, count: number): Pool {
  return finishPool(scanner, start, draftPool(scanner, start, count, FATE_SIDES, true));
}

/** `adv` or `dis` with no die before it. */
export function parseAdvantageRoll(scanner: Scanner): Pool {
  const start = scanner.at;
  const pool = draftPool(scanner, start, 1, 20, false);
  parseAdvantage(scanner, pool, start);
  return finishPool(scanner, start, pool);
}

function checkSides(scanner: Scanner, sides: number, at: number): number {
  if (!isDieSize(sides)) throw scanner.error("sidesOutOfRange", at);
  return sides;
}

function parseSides(scanner: Scanner): number {
  const start = scanner.at;
  return checkSides(scanner, scanner.number(), start);
}

function defaultSides(scanner: Scanner): number {
  scanner.defaulted ??= [];
  scanner.defaulted.push(scanner.at);
  return checkSides(scanner, scanner.numberOr(scanner.options.defaultSides ?? 100), scanner.at);
}

export function spendDice(scanner: Scanner, count: number, at: number): void {
  if (count === 0) throw scanner.error("noDice", at);
  scanner.dice += count;
  if (scanner.dice * scanner.rounds > MAX_BASE_DICE) throw scanner.error("tooManyDice", at);
}

function draftPool(scanner: Scanner, start: number, count: number, sides: number, fate: boolean): PoolDraft {
  return {
    kind: "pool",
    position: scanner.locate(start),
    count,
    sides,
    fate,
    reroll: undefined,
    explode: undefined,
    select: undefined,
    success: undefined,
    failure: undefined,
    sort: undefined,
  };
}

function finishPool(scanner: Scanner, start: number, pool: PoolDraft): Pool {
  parseModifiers(scanner, pool);
  spendDice(scanner, pool.count, start);
  return pool;
}

/** Moves to a `b` or `p` that belongs to the d100 before it. */
function findBonus(scanner: Scanner): boolean {
  const start = scanner.next();
  const letter = scanner.peek(start);
  if ((letter !== "b" && letter !== "p") || (start > scanner.at && !scanner.sees(BONUS_WORD, start))) return false;
  scanner.at = start;
  return true;
}

function parseBonus(scanner: Scanner, start: number): Percentile {
  let seen = "";
  let bonus = 0;
  do {
    const at = scanner.at++;
    const letter = scanner.peek(at);
    if (seen.includes(letter)) throw scanner.error("duplicateModifier", at);
    seen += letter;
    const count = scanner.numberOr(1);
    if (count > MAX_BONUS_DICE) throw scanner.error("tooManyBonusDice", at);
    bonus += letter === "b" ? count : -count;
  } while (findBonus(scanner));
  spendDice(scanner, 1, start);
  return { kind: "percentile", position: scanner.locate(start), bonus };
}

const WAVE_OPTION = /[km]\d|\s+(?=(?:[km]\d+){1,2}(?![a-z\d]))/y;

/** `NaLkTmM` or `NcLmM`, from the letter onwards. */
function parseWaves(scanner: Scanner, start: number, count: number): AgainPool | DoubleCross {
  const letterAt = scanner.at++;
  const counts = scanner.peek(letterAt) === "a";
  const again = scanner.number();
  if (again <= 1) throw scanner.error("endless", letterAt);
  let sides: number | undefined;
  let threshold: number | undefined;
  while (scanner.sees(WAVE_OPTION)) {
    const at = scanner.next();
    const isSides = scanner.peek(at) === "m";
    if (!isSides && !counts) throw scanner.error("unexpected", at);
    if ((isSides ? sides : threshold) !== undefined) throw scanner.error("duplicateModifier", at);
    scanner.at = at + 1;
    if (isSides) sides = parseSides(scanner);
    else threshold = scanner.number();
  }
  spendDice(scanner, count, start);
  const position = scanner.locate(start);
  sides ??= WAVE_SIDES;
  return counts
    ? { kind: "again", position, count, sides, again, threshold: threshold ?? AGAIN_THRESHOLD }
    : { kind: "doubleCross", position, count, sides, critical: again };
}
