import { countOrCompare } from "./count-or-compare.ts";
import { applyEdge, parseEdge } from "./edge.ts";
import { closeBracket, expectEnd } from "./leftover.ts";
import { MAX_BASE_DICE, MAX_EXPANSION, MAX_LENGTH, MAX_NAME_DEPTH, MAX_ROLLS, MAX_ROUNDS } from "./limits.ts";
import { parseAdvantageRoll, parseCounted, parseDie, parseNumbered, parseShorthand, spendDice } from "./parse-dice.ts";
import { parseLabel } from "./parse-label.ts";
import { parseFunction, parseSet } from "./parse-lists.ts";
import { oneLine, Scanner } from "./scanner.ts";
import type { Expression, Group, Notation, Operator, SeveralRolls } from "./syntax.ts";
import { ADVANTAGE, ANY_FUNCTION, BARE_DIE, FUNCTION, isShorthand, nameAt, operatorAt } from "./words.ts";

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

/** Reads as much as is one expression. A name that stands for several rounds or rolls has to be all of it. */
export function parseRoot(scanner: Scanner): Expression {
  const root = parseComparison(scanner);
  if (scanner.edge !== undefined) applyEdge(scanner, root, scanner.edge);
  const { repeated } = scanner;
  if (repeated === undefined) return root;
  if (scanner.rounds > 1 || root.kind !== "group" || root.name === undefined) {
    throw scanner.error(repeated.rounds > 1 ? "misplacedRounds" : "misplacedRolls", repeated.at);
  }
  scanner.rounds = repeated.rounds;
  return root.inner.kind === "several" ? root.inner : root;
}

/** Reads a text that is notation from end to end. */
export function parseWhole(scanner: Scanner): Expression {
  parseRounds(scanner);
  const first = parseRoot(scanner);
  if (scanner.at === scanner.text.length) return first;
  const root = scanner.peek(scanner.next()) === ";" ? parseSeveral(scanner, first) : first;
  expectEnd(scanner);
  return root;
}

function parseSeveral(scanner: Scanner, first: Expression): SeveralRolls {
  const rolls: Notation[] = [];
  let dice = 0;
  for (let root = first, start = 0; ; root = parseRoot(scanner)) {
    const { rounds, labels, outerSource: source } = scanner;
    if (root.kind === "several") rolls.push(...root.rolls);
    else rolls.push({ source, rounds, root, spelled: scanner.spell(start, scanner.at), labels });
    dice += scanner.dice * rounds;
    if (rolls.length > MAX_ROLLS) throw scanner.error("tooManyRolls", scanner.next(start));
    if (dice > MAX_BASE_DICE) throw scanner.error("tooManyDice", scanner.next(start));
    Object.assign(scanner, { rounds: 1, dice: 0, repeated: undefined, edge: undefined });
    if (scanner.peek(scanner.next()) !== ";") break;
    start = scanner.at = scanner.next() + 1;
    if (scanner.next() === scanner.text.length) break;
    parseRounds(scanner);
  }
  scanner.dice = dice;
  return { kind: "several", position: scanner.locate(0), rolls };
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

function parseArithmetic(scanner: Scanner, loosest: number): Expression {
  let left = parseOperand(scanner);
  for (;;) {
    const at = scanner.next();
    if (at === scanner.text.length) return left;
    const operator = operatorAt(scanner, at, at > scanner.at);
    if (operator === undefined) {
      if (parseAside(scanner, left, at)) continue;
      return left;
    }
    const precedence = precedenceOf(operator);
    if (precedence < loosest) return left;
    scanner.at = at + (operator === "^" && scanner.peek(at) === "*" ? 2 : 1);
    const right = parseArithmetic(scanner, Math.min(precedence + 1, POWER));
    left = { kind: "arithmetic", position: scanner.locate(at), operator, left, right };
  }
}

/** Takes what may follow a term and is no operator: an advantage word or a label. */
function parseAside(scanner: Scanner, term: Expression, at: number): boolean {
  const character = scanner.peek(at);
  if (character === ")" || character === ">" || character === "<") return false;
  const end = scanner.at;
  if (!parseEdge(scanner, at) && !parseLabel(scanner, term, at)) return false;
  if (scanner.count?.poolEnd === end) scanner.count.poolEnd = scanner.at;
  return true;
}

function parseOperand(scanner: Scanner): Expression {
  const start = scanner.next();
  // Checked here, and not only at the end, so that it also bounds the recursion.
  if (start > MAX_LENGTH) throw scanner.error("tooLong", MAX_LENGTH);
  scanner.at = start;
  return scanner.isDigit() ? parseNumbered(scanner, parseComparison) : parseUnnumbered(scanner);
}

function parseUnnumbered(scanner: Scanner): Expression {
  const start = scanner.at;
  if (scanner.take("+")) return parseArithmetic(scanner, POWER);
  const position = scanner.locate(start);
  if (scanner.take("-")) return { kind: "negate", position, operand: parseArithmetic(scanner, POWER) };
  if (scanner.take("(")) {
    const inner = parseComparison(scanner);
    closeBracket(scanner, start);
    return parseCounted(scanner, start, { kind: "group", position, inner, name: undefined }, parseComparison);
  }
  if (scanner.sees(BARE_DIE)) return parseDie(scanner, start, 1, parseComparison);
  if (scanner.sees(ADVANTAGE)) return parseAdvantageRoll(scanner);
  if (scanner.take("{")) return parseSet(scanner, start, parseComparison);
  if (scanner.sees(/\[\[/y)) return parseCounted(scanner, start, parseDoubleBrackets(scanner), parseComparison);
  if (!scanner.sees(FUNCTION)) return isShorthand(scanner, start) ? parseShorthand(scanner) : parseName(scanner);
  scanner.at = FUNCTION.lastIndex;
  return parseCounted(scanner, start, parseFunction(scanner, start, parseComparison), parseComparison);
}

function parseDoubleBrackets(scanner: Scanner): Group {
  const start = scanner.at;
  scanner.at += 2;
  const inner = parseComparison(scanner);
  const expansion = scanner.source.slice(start + 2, scanner.at);
  closeBracket(scanner, start, "]");
  closeBracket(scanner, start, "]");
  return { kind: "group", position: scanner.locate(start), inner, name: undefined, expansion };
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
  if (scanner.sees(ANY_FUNCTION)) throw scanner.error("unknownFunction");
  const name = nameAt(scanner, at);
  if (name === undefined) throw scanner.error(scanner.sees(/\.\d/y) ? "fraction" : "expectedTerm");
  if (name.notation === undefined) throw scanner.error("unknownName");
  checkExpansion(scanner, name.notation);
  const body = new Scanner(name.notation, scanner.options, { scanner, at });
  body.expanded = scanner.expanded;
  const inner = parseWhole(body);
  if (body.dice > 0) spendDice(scanner, body.dice, at);
  if (body.rounds > 1 || inner.kind === "several") scanner.repeated = { rounds: body.rounds, at };
  scanner.expanded = body.expanded;
  scanner.hint ??= body.hint;
  for (const { kind, typed, suggestion } of body.cautions ?? []) scanner.caution(kind, typed, suggestion);
  if (body.labels !== undefined) scanner.labels = new Map([...(scanner.labels ?? []), ...body.labels]);
  scanner.at = name.end;
  return { kind: "group", position: scanner.locate(at), inner, name: name.typed, expansion: oneLine(name.notation) };
}
