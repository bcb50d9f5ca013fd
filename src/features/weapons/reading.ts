import { refusal } from "../../core/refusal.ts";
import { MAX_ROUNDS } from "../../dice/limits.ts";
import { fold } from "../../text/fold.ts";
import { damageText } from "./messages/damage.ts";
import { LARGEST_CONSTANT } from "./rules/formula.ts";

/** One way to cut `3#2i8v2a name` into its counts and a name. A name may start with the same letters. */
export interface Reading {
  readonly uses: number;
  readonly lethal: boolean;
  readonly letters: readonly { readonly letter: string; readonly number: number }[];
  /** What comes before the name, and the name, as they were typed. */
  readonly head: string;
  readonly name: string;
  /** The name starts in the middle of a run of Latin letters. */
  readonly cutsAWord: boolean;
}

export interface Counts {
  readonly uses: number;
  readonly lethal: boolean;
  readonly extremes: number;
  readonly bullets: number | undefined;
  readonly armour: number;
}

const HEAD = /^(\d*)\s*(?:(d)\s*)?#/;
// Without a #, `45手枪` is more likely a calibre than 45 uses, so a space or a d must end all but a single digit.
const HEAD_WITHOUT_HASH = /^(?=\d|d)(\d*)(?:\s*(d)(?:(?![a-z])|(?=[iva]))|(?=[\s!])|(?<=^\d)(?!号)(?=\p{Script=Han}))/u;
const LETTER = /^\s*(?:(\d+)\s*)?([iva])/;
/** This many are enough to tell someone who repeats a letter that they did. */
const MOST_LETTERS = 6;

export function hasDamageShape(folded: string): boolean {
  return HEAD.test(folded);
}

function readingsAfter(text: string, start: number, uses: number, lethal: boolean): Reading[] {
  const folded = fold(text);
  const readings: Reading[] = [];
  let letters: Reading["letters"] = [];
  for (let at = start; letters.length <= MOST_LETTERS; ) {
    const rest = folded.slice(at);
    const end = /^\s*!/.exec(rest)?.[0].length ?? 0;
    const cutsAWord = /^[a-z]/.test(rest) && /(?<!\d)[a-z]$/.test(folded.slice(0, at));
    const reading = { uses, lethal, letters, head: text.slice(0, at), name: text.slice(at + end).trim(), cutsAWord };
    if (end > 0) return [reading];
    readings.push(reading);
    const [whole, number, letter] = LETTER.exec(rest) ?? [];
    if (whole === undefined || letter === undefined) break;
    letters = [...letters, { letter, number: Number(number || 1) }];
    at += whole.length;
  }
  return readings;
}

/** The readings with the longest name come first, since a whole name beats a flag. */
export function readingsOf(text: string): Reading[] {
  const folded = fold(text);
  const after = (head: RegExpExecArray | null): Reading[] =>
    head ? readingsAfter(text, head[0].length, Number(head[1] || 1), head[2] === "d") : [];
  if (hasDamageShape(folded)) return after(HEAD.exec(folded));
  return [...readingsAfter(text, 0, 1, false), ...after(HEAD_WITHOUT_HASH.exec(folded))];
}

export function countsOf({ uses, lethal, letters }: Reading): Counts {
  const numbers = new Map<string, number>();
  for (const { letter, number } of letters) {
    if (numbers.has(letter)) throw refusal(damageText.letterTwice, { letter });
    if (number > LARGEST_CONSTANT) throw refusal(damageText.numberTooLarge, { most: LARGEST_CONSTANT });
    numbers.set(letter, number);
  }
  const extremes = numbers.get("i") ?? 0;
  if (uses < 1 || uses > MAX_ROUNDS) throw refusal(damageText.usesOutOfRange, { most: MAX_ROUNDS });
  if (extremes > uses) throw refusal(damageText.moreThanUses, { extremes, uses });
  if (numbers.get("v") === 0) throw refusal(damageText.noBullets);
  return { uses, lethal, extremes, bullets: numbers.get("v"), armour: numbers.get("a") ?? 0 };
}
