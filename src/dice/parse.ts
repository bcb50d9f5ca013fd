import { DiceError } from "./error.ts";
import { MAX_LENGTH, MAX_SIDES } from "./limits.ts";
import { expectEnd, parseRoot, parseRounds } from "./parse-expression.ts";
import { cutReason, opensNotation } from "./reason.ts";
import { oneLine, type ParseOptions, Scanner } from "./scanner.ts";
import type { Expression, Hint, Notation } from "./syntax.ts";

export type { ParseOptions };

export interface Leading {
  /** Undefined when the text is empty or only a reason. */
  readonly notation: Notation | undefined;
  readonly reason: string;
}

const NO_OPTIONS: ParseOptions = {};

/** Reads a text that is notation from end to end. */
export function parse(text: string, options = NO_OPTIONS): Notation {
  if (typeof text !== "string") throw new DiceError("empty");
  if (text.length > MAX_LENGTH) throw new DiceError("tooLong", MAX_LENGTH, text);
  const scanner = new Scanner(text, options);
  if (scanner.next() === text.length) throw scanner.error("empty");
  parseRounds(scanner);
  const root = parseRoot(scanner);
  expectEnd(scanner);
  return toNotation(scanner, root, text);
}

/** Reads the notation that a text starts with, and takes the rest as the reason for the roll. */
export function parseLeading(text: string, options = NO_OPTIONS): Leading {
  const scanner = new Scanner(text.trim(), options);
  const repeats = parseRounds(scanner);
  const start = scanner.next();
  if (!opensNotation(scanner, start)) {
    const notation = repeats ? parse(`${scanner.source.slice(0, scanner.at)}d`, options) : undefined;
    return { notation, reason: scanner.source.slice(start) };
  }
  const root = parseRoot(scanner);
  if (scanner.at > MAX_LENGTH) throw scanner.error("tooLong", MAX_LENGTH);
  const reason = cutReason(scanner, root);
  scanner.hint ??= missingDieHint(scanner, start);
  return { notation: toNotation(scanner, root, scanner.source.slice(0, scanner.at)), reason };
}

/** `+5` and `20` are plain numbers, though whoever sends one to a dice bot wants a die. */
function missingDieHint(scanner: Scanner, start: number): Hint | undefined {
  if (scanner.dice > 0) return undefined;
  const number = scanner.text.slice(start, scanner.at);
  if (/^[-+]\s*\d+$/.test(number)) {
    return { kind: "noDice", suggestion: `d${scanner.options.defaultSides ?? 100}${number.replace(/\s/g, "")}` };
  }
  const couldBeSides = /^\d+$/.test(number) && Number(number) > 1 && Number(number) <= MAX_SIDES;
  return couldBeSides ? { kind: "noDice", suggestion: `d${number}` } : undefined;
}

function toNotation(scanner: Scanner, root: Expression, source: string): Notation {
  const { defaulted, rounds, hint } = scanner;
  const filled = defaulted === undefined ? source : insertAll(source, defaulted, scanner.options.defaultSides ?? 100);
  return { source, rounds, root, spelled: scanner.plain ? filled : oneLine(filled), hint };
}

function insertAll(source: string, places: readonly number[], sides: number): string {
  return places.reduceRight((text, at) => text.slice(0, at) + sides + text.slice(at), source);
}
