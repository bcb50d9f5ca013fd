import { closeBracket } from "./leftover.ts";
import { isDieSize, MAX_BASE_DICE, MAX_BONUS_DICE } from "./limits.ts";
import { maximumOf } from "./maximum.ts";
import { parseAdvantage, parseModifiers } from "./parse-modifiers.ts";
import { UNKNOWN_SIZE } from "./pool-size.ts";
import { opensNotation } from "./reason.ts";
import type { PoolDraft, Reader, Scanner } from "./scanner.ts";
import type { AgainPool, ComputedPool, DoubleCross, Expression, Percentile, Pool } from "./syntax.ts";
import { nodesOf, rollsDice } from "./walk.ts";
import { BARE_DIE, BONUS_WORD, CHINESE_BONUS, nameAt } from "./words.ts";

const FATE_SIDES = 3;
const FATE_DICE = 4;
const WAVE_SIDES = 10;
const AGAIN_THRESHOLD = 8;
const TWO = { kind: "constant", value: 2 } as const;
const NUMERALS: Readonly<Record<string, number>> = { 一: 1, 二: 2, 两: 2, 兩: 2, 三: 3 };

/** A constant, or the dice that it counts. */
export function parseNumbered(scanner: Scanner, read: Reader): Expression {
  const start = scanner.at;
  const value = scanner.number();
  const letter = scanner.peek();
  if (letter === "d") return parseDie(scanner, start, value, read);
  if (letter === "f" && scanner.take("f")) return parseFate(scanner, start, value);
  if ((letter === "a" || letter === "c") && scanner.isDigit(scanner.at + 1)) return parseWaves(scanner, start, value);
  return { kind: "constant", position: scanner.locate(start), value };
}

/** Reads a die from its `d` onwards. */
export function parseDie(scanner: Scanner, start: number, count: number, read: Reader): Expression {
  scanner.at++;
  const numbered = scanner.isDigit();
  if (!numbered && facesFollow(scanner, start)) return parseComputedFaces(scanner, start, count, read);
  if (!numbered && scanner.take("f")) return parseFate(scanner, start, count);
  const written = numbered || scanner.take("%");
  const sides = numbered ? parseSides(scanner) : written ? 100 : defaultSides(scanner);
  if (written && sides === 100 && count === 1 && findBonus(scanner)) return parseBonus(scanner, start);
  return finishPool(scanner, start, draftPool(scanner, start, count, sides, false));
}

/** Whether a bracket after a `d` holds its faces. In chat, `d(侦查)` is the default die and a reason. */
function facesFollow(scanner: Scanner, start: number): boolean {
  if (scanner.peek() !== "(") return false;
  if (!scanner.inChat || opensNotation(scanner, scanner.at)) return true;
  return scanner.at > start + 1 && nameAt(scanner, scanner.next(scanner.at + 1))?.notation !== undefined;
}

function parseComputedFaces(scanner: Scanner, start: number, count: number, read: Reader): Expression {
  return parseComputed(scanner, start, { kind: "constant", position: scanner.locate(start), value: count }, read);
}

/** The brackets or the function just read, or the dice that they count. */
export function parseCounted(scanner: Scanner, start: number, howMany: Expression, read: Reader): Expression {
  if (scanner.peek() !== "d" || !scanner.sees(BARE_DIE)) return howMany;
  scanner.at++;
  return parseComputed(scanner, start, howMany, read);
}

/** The value of plain arithmetic. A name is left for the roll, whose working then shows what it stood for. */
function constantOf(node: Expression): number | undefined {
  const named = nodesOf(node).some((part) => part.kind === "group" && part.name !== undefined);
  return named || rollsDice(node) ? undefined : maximumOf({ source: "", rounds: 1, root: node });
}

function parseFaces(scanner: Scanner, start: number, read: Reader): Expression {
  const { at } = scanner;
  const position = scanner.locate(at);
  if (facesFollow(scanner, start)) {
    scanner.at++;
    const inner = read(scanner);
    closeBracket(scanner, at);
    return { kind: "group", position, inner, name: undefined };
  }
  if (scanner.take("f")) return { kind: "constant", position, value: FATE_SIDES };
  const value = scanner.isDigit() ? parseSides(scanner) : scanner.take("%") ? 100 : defaultSides(scanner);
  return { kind: "constant", position, value };
}

/** Reads from just after the `d`. Where both numbers are known already, these are ordinary dice. */
function parseComputed(scanner: Scanner, start: number, howMany: Expression, read: Reader): Pool | ComputedPool {
  const facesAt = scanner.at;
  const fate = scanner.peek() === "f";
  const faces = parseFaces(scanner, start, read);
  const count = constantOf(howMany);
  const sides = constantOf(faces);
  if (count !== undefined && count < 1) throw scanner.error("noDice", start);
  if (sides !== undefined) checkSides(scanner, sides, facesAt);
  const pool = draftPool(scanner, start, count ?? UNKNOWN_SIZE, sides ?? UNKNOWN_SIZE, fate);
  if (count !== undefined && sides !== undefined) return finishPool(scanner, start, pool);
  parseModifiers(scanner, pool);
  // Advantage doubles a single die.
  const counted = count === undefined || count === pool.count ? howMany : { ...TWO, position: pool.position };
  // The most that can come up is held against the limit, so that a roll does not fail only now and then.
  spendDice(scanner, Math.max(1, maximumOf({ source: "", rounds: 1, root: counted }) ?? 1), start);
  return { kind: "computed", position: pool.position, howMany: counted, faces, pool };
}

/** `b2`, `p`, `奖励骰` or `f`, with no die before it. */
export function parseShorthand(scanner: Scanner): Pool | Percentile {
  const start = scanner.at;
  return scanner.take("f") ? parseFate(scanner, start, FATE_DICE) : parseBonus(scanner, start);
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
  const sides = scanner.numberOr(scanner.options.defaultSides ?? 100);
  scanner.imply(scanner.at, `${sides}`);
  return checkSides(scanner, sides, scanner.at);
}

export function spendDice(scanner: Scanner, count: number, at: number): void {
  if (count === 0) throw scanner.error("noDice", at);
  scanner.dice += count;
  if (scanner.dice * scanner.rounds > MAX_BASE_DICE) throw scanner.error("tooManyDice", at);
}

export function draftPool(scanner: Scanner, start: number, count: number, sides: number, fate: boolean): PoolDraft {
  return {
    kind: "pool",
    position: scanner.locate(start),
    count,
    sides,
    fate,
    reroll: undefined,
    explode: undefined,
    clamp: undefined,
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

/** Moves to a `b`, `p` or `奖励骰` that belongs to the d100 before it. */
function findBonus(scanner: Scanner): boolean {
  const start = scanner.next();
  const letter = scanner.peek(start);
  const lettered = (letter === "b" || letter === "p") && (start === scanner.at || scanner.sees(BONUS_WORD, start));
  if (!lettered && (scanner.plain || !scanner.sees(CHINESE_BONUS, start))) return false;
  scanner.at = start;
  return true;
}

function takeBonusWord(scanner: Scanner): { readonly letter: string; readonly count: number } {
  CHINESE_BONUS.lastIndex = scanner.at;
  const found = CHINESE_BONUS.exec(scanner.text);
  if (found === null) return { letter: scanner.peek(scanner.at++), count: scanner.numberOr(1) };
  const [word, numeral, bonus] = found;
  scanner.at += word.length;
  const count = numeral === undefined ? scanner.numberOr(1) : (NUMERALS[numeral] ?? Number(numeral));
  return { letter: bonus === undefined ? "p" : "b", count };
}

function parseBonus(scanner: Scanner, start: number): Percentile {
  let seen = "";
  let bonus = 0;
  do {
    const { at } = scanner;
    const { letter, count } = takeBonusWord(scanner);
    if (seen.includes(letter)) throw scanner.error("duplicateModifier", at);
    seen += letter;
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
