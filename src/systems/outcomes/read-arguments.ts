import type { Range } from "../../cards/limits.ts";
import { type AdvantageWord, advantageAt, deniedAdvantageEnd } from "../../core/phrases/advantage.ts";
import { Cursor } from "../../core/phrases/cursor.ts";
import { countsAThing, readClosingReason, splitAtReason } from "../../core/phrases/reason.ts";
import { readRounds } from "../../core/phrases/rounds.ts";
import { MAX_BASE_DICE } from "../../dice/limits.ts";
import { singleSpaced } from "../../text/single-spaced.ts";
import type { Arguments, Grammar, KeyedNumber } from "./grammar.ts";
import { type Addend, type CardValues, isWordEdge, nameEnd, readSum, totalOf } from "./read-sum.ts";

const ROUNDS: Range = { min: 1, max: 10 };

/** Thrown for text that cannot be read as a check. The caller answers with the game's usage line. */
export class Unreadable extends Error {}

export interface Request extends Arguments {
  readonly sums: readonly (readonly Addend[])[];
  readonly rounds: number;
  readonly reason: string;
  /** The start of the reason, if it is one of the grammar's `unapplied` words. */
  readonly unapplied: string | undefined;
}

export interface Reader extends CardValues {
  /** The value under this canonical name, if the card has one. */
  optionalValue(name: string): number | undefined;
}

function within(value: number, range: Range | undefined): number {
  if (range === undefined || !(value >= range.min && value <= range.max)) throw new Unreadable();
  return value;
}

/** Where the longest of these words ends, if one stands whole at `start`. */
function wordEnd(cursor: Cursor, words: readonly string[], start = cursor.at): number | undefined {
  const ends = words
    .filter((word) => cursor.folded.startsWith(word, start) && isWordEdge(cursor, start + word.length))
    .map((word) => start + word.length);
  return ends.length === 0 ? undefined : Math.max(...ends);
}

/** The phrases of one check. Each `read…` method moves past its phrase, and says whether there was one. */
class Phrases {
  readonly sums: Addend[][] = [];
  readonly numbers: Record<string, number> = {};
  readonly flags = new Set<string>();
  readonly dice: string[] = [];
  readonly edges = new Set<AdvantageWord["edge"]>();
  rounds: number | undefined;
  #ownDiceNamed = false;
  /** Where the first sum ends, if it is one plain number. */
  #countEnd: number | undefined;
  readonly #cursor: Cursor;
  readonly #grammar: Grammar;
  readonly #values: CardValues;

  constructor(cursor: Cursor, grammar: Grammar, values: CardValues) {
    this.#cursor = cursor;
    this.#grammar = grammar;
    this.#values = values;
  }

  readNext(): boolean {
    return (
      this.#readRounds() ||
      this.#readDiceName() ||
      Object.entries(this.#grammar.numbers ?? {}).some(([key, keyed]) => this.#readKeyed(key, keyed)) ||
      Object.entries(this.#grammar.flags ?? {}).some(([flag, words]) => this.#readFlag(flag, words)) ||
      Object.entries(this.#grammar.dice ?? {}).some(([kind, words]) => this.#readDice(kind, words)) ||
      this.#readAdvantage() ||
      this.#readSum()
    );
  }

  #readRounds(): boolean {
    const rounds = readRounds(this.#cursor);
    if (rounds === undefined) return false;
    if (this.rounds !== undefined) throw new Unreadable();
    this.rounds = within(rounds, ROUNDS);
    return true;
  }

  /** The game's own dice, spelled out, change nothing. Any others stay unread, and so are refused. */
  #readDiceName(): boolean {
    const cursor = this.#cursor;
    const { ownDice = [], poolDice = [] } = this.#grammar;
    const opens = this.sums.length === 0 && !this.#ownDiceNamed && !cursor.follows(/\d/);
    const end = wordEnd(cursor, cursor.at === this.#countEnd ? poolDice : opens ? ownDice : []);
    if (end === undefined || cursor.peek(/\d/y, end)) return false;
    cursor.at = end;
    this.#ownDiceNamed = opens;
    return true;
  }

  #readKeyed(key: string, keyed: KeyedNumber): boolean {
    const cursor = this.#cursor;
    const end = wordEnd(cursor, keyed.words);
    if (end === undefined) return false;
    const start = cursor.past(/\s*(?:[:=为]\s*)?/y, end);
    const number = cursor.peek(keyed.min < 0 ? /[-+]?\d+/y : /\d+/y, start)?.[0];
    if (number === undefined) return false;
    if (keyed.isDie && this.sums.length > 0 && cursor.follows(/\d/)) throw new Unreadable();
    cursor.at = start + number.length;
    if (key in this.numbers || (!keyed.takesModifier && cursor.peek(/[-+]/y))) throw new Unreadable();
    this.numbers[key] = within(Number(number), keyed);
    return true;
  }

  #readFlag(flag: string, words: readonly string[]): boolean {
    const end = wordEnd(this.#cursor, words);
    if (end === undefined) return false;
    this.#cursor.at = end;
    this.flags.add(flag);
    return true;
  }

  #readDice(kind: string, words: readonly string[]): boolean {
    const count = this.#cursor.peek(/(\d+) ?/y);
    const end = count && wordEnd(this.#cursor, words, this.#cursor.at + count[0].length);
    if (count === undefined || end === undefined) return false;
    this.#cursor.at = end;
    const room = { min: 0, max: MAX_BASE_DICE - this.dice.length };
    this.dice.push(...new Array<string>(within(Number(count[1]), room)).fill(kind));
    return true;
  }

  #readAdvantage(): boolean {
    if (!this.#grammar.advantage) return false;
    const denied = deniedAdvantageEnd(this.#cursor);
    const word = denied === undefined ? advantageAt(this.#cursor) : undefined;
    if (word !== undefined) this.edges.add(word.edge);
    this.#cursor.at = denied ?? word?.end ?? this.#cursor.at;
    return (denied ?? word) !== undefined;
  }

  #hasDie(): boolean {
    return this.#ownDiceNamed || Object.keys(this.numbers).some((key) => this.#grammar.numbers?.[key]?.isDie);
  }

  #readSum(): boolean {
    const cursor = this.#cursor;
    const last = this.sums.at(-1);
    const signed = cursor.peek(/[-+]/y) !== undefined;
    const isNumber = cursor.peek(/\d/y) !== undefined && (last === undefined || !countsAThing(cursor));
    // After a typed pool a name says what the roll is for. After another name it is meant to count.
    const mayBeName = last === undefined || last.some(({ name }) => name !== undefined);
    if (!(signed || isNumber || (mayBeName && nameEnd(cursor, this.#values.card) !== undefined))) return false;
    // After a die, a number with no sign could be a target as well as a modifier.
    if (isNumber && this.#hasDie()) throw new Unreadable();
    const sum = readSum(cursor, this.#values);
    if (sum === undefined) throw new Unreadable();
    if (last === undefined && isNumber && sum.length === 1) this.#countEnd = cursor.at;
    if (last !== undefined && signed && this.#grammar.further === undefined) last.push(...sum);
    else this.sums.push(sum);
    return true;
  }
}

/** Whether the rest holds a number or one of the game's words, which must not pass unread as part of a reason. */
function hidesArgument(cursor: Cursor, { numbers = {}, flags = {}, dice = {}, advantage }: Grammar): boolean {
  const words = [
    ...Object.values(numbers).flatMap((keyed) => keyed.words),
    ...Object.values({ ...flags, ...dice }).flat(),
  ];
  // Further on, a lone letter is more likely an article or the end of a contraction.
  const longer = words.filter((word) => !/^[a-z]$/.test(word));
  for (let at = cursor.at; at < cursor.folded.length; at++) {
    if (cursor.peek(/\+/y, at) || (cursor.peek(/\d/y, at) && !countsAThing(cursor, at))) return true;
    if (!isWordEdge(cursor, at)) continue;
    if (wordEnd(cursor, at === cursor.at ? words : longer, at) !== undefined) return true;
    if (advantage && advantageAt(cursor, at) !== undefined) return true;
  }
  return false;
}

function withCardNumbers(typed: Record<string, number>, grammar: Grammar, reader: Reader): Record<string, number> {
  const numbers = { ...typed };
  for (const [key, keyed] of Object.entries(grammar.numbers ?? {})) {
    const value = key in typed || keyed.onCard === undefined ? undefined : reader.optionalValue(keyed.onCard);
    if (value !== undefined) numbers[key] = within(value, keyed);
  }
  return numbers;
}

/** Whether the text starts as a check does. It tells `.swd8` from `.swim`. */
export function opensCheck(text: string, grammar: Grammar, values: CardValues): boolean {
  return new Phrases(new Cursor(text), grammar, values).readNext();
}

export function readArguments(text: string, grammar: Grammar, reader: Reader): Request {
  const { command, reason: freeReason } = splitAtReason(text);
  const cursor = new Cursor(command.trim());
  const phrases = new Phrases(cursor, grammar, reader);
  while (phrases.readNext()) cursor.take(/[\s,]*/y);
  // A word with nothing before it is meant as a value, and must not roll as +0 with that word for its reason.
  const opening = cursor.at === 0 && grammar.amount ? cursor.peek(/\p{L}+/uy) : undefined;
  if (opening !== undefined) reader.requireValue(cursor.takeTo(opening[0].length));
  const unapplied = grammar.unapplied && cursor.peek(grammar.unapplied)?.[0];
  const reason = hidesArgument(cursor, grammar) ? undefined : readClosingReason(cursor);
  if (reason === undefined) throw new Unreadable();
  const { sums, flags, dice, edges, rounds = 1 } = phrases;
  if (sums.length === 0 && grammar.amount !== undefined && !grammar.amount.optional) throw new Unreadable();
  const ranges = [grammar.amount, ...(grammar.further ?? [])];
  const [amount = 0, ...further] = sums.map((sum, place) => within(totalOf(sum), ranges[place]));
  return {
    amount,
    further,
    parts: sums[0]?.map(({ sign, value }) => sign * value) ?? [],
    numbers: withCardNumbers(phrases.numbers, grammar, reader),
    flags,
    dice,
    edge: edges.size === 1 ? [...edges][0] : undefined,
    sums,
    rounds,
    unapplied,
    reason: singleSpaced(`${reason} ${freeReason}`).trim(),
  };
}
