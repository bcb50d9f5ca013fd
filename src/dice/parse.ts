import { DiceError } from "./error.ts";
import { MAX_LENGTH, MAX_SIDES } from "./limits.ts";
import { parseRoot, parseRounds, parseWhole } from "./parse-expression.ts";
import { cutReason, opensNotation } from "./reason.ts";
import { type ParseOptions, Scanner } from "./scanner.ts";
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
  return toNotation(scanner, parseWhole(scanner), text);
}

/** Reads the notation that a text starts with, and takes the rest as the reason for the roll. */
export function parseLeading(text: string, options = NO_OPTIONS): Leading {
  const scanner = new Scanner(text.trim(), options);
  scanner.inChat = true;
  const repeats = parseRounds(scanner);
  const start = scanner.next();
  if (!opensNotation(scanner, start)) {
    const notation = repeats ? parse(`${scanner.source.slice(0, scanner.at)}d`, options) : undefined;
    return { notation, reason: scanner.source.slice(start) };
  }
  const root = parseRoot(scanner);
  if (scanner.at > MAX_LENGTH) throw scanner.error("tooLong", MAX_LENGTH);
  const reason = cutReason(scanner, root);
  if (scanner.dice === 0) scanner.hint ??= missingDieHint(scanner, start);
  else noteOtherTools(scanner, start, reason);
  return { notation: toNotation(scanner, root, scanner.source.slice(0, scanner.at)), reason };
}

/** `+5` and `20` are plain numbers, though whoever sends one to a dice bot wants a die. */
function missingDieHint(scanner: Scanner, start: number): Hint | undefined {
  const number = scanner.text.slice(start, scanner.at);
  if (/^[-+]\s*\d+$/.test(number)) {
    return { kind: "noDice", suggestion: `d${scanner.options.defaultSides ?? 100}${number.replace(/\s/g, "")}` };
  }
  const couldBeSides = /^\d+$/.test(number) && Number(number) > 1 && Number(number) <= MAX_SIDES;
  return couldBeSides ? { kind: "noDice", suggestion: `d${number}` } : undefined;
}

/** These are sound here, and mean something else to Dice Maiden or SealDice. */
function noteOtherTools(scanner: Scanner, start: number, reason: string): void {
  const typed = scanner.text.slice(start, scanner.at);
  const signed = /^([-+])d(20|%)$/.exec(typed);
  if (signed !== null) {
    const better = signed[1] === "+";
    scanner.caution("signedDie", typed, signed[2] === "%" ? (better ? "b" : "p") : better ? "adv" : "dis");
  }
  if (reason !== "" && typed.endsWith(" !")) scanner.caution("spacedBang", "!");
  const edge = /^[优優劣][势勢](?=攻[击擊]|[检檢]定|豁免|[掷擲骰])/.exec(reason)?.[0];
  if (edge !== undefined) scanner.caution("onlyReason", edge);
  const kept = /(?<![\d)\]])1?d(\d{1,5})(k[hl]?|q)1?(?!\d)/.exec(typed);
  if (kept !== null && !typed.includes("!")) scanner.caution("keepsOnlyDie", kept[0], `2d${kept[1]}${kept[2]}`);
}

function toNotation(scanner: Scanner, root: Expression, source: string): Notation {
  const { rounds, hint, cautions, labels } = scanner;
  const spelled = scanner.plain && scanner.implied === undefined ? source : scanner.spell(0, source.length);
  return { source, rounds, root, spelled, hint, cautions, labels };
}
