import { sumBy } from "es-toolkit/math";
import { MAX_BASE_DICE, MAX_SIDES } from "../../../dice/limits.ts";
import { fold } from "../../../text/fold.ts";

export type Term =
  | { readonly kind: "dice"; readonly sign: 1 | -1; readonly count: number; readonly sides: number }
  | { readonly kind: "constant"; readonly sign: 1 | -1; readonly value: number }
  /** One roll of the damage bonus, multiplied. */
  | { readonly kind: "bonus"; readonly sign: 1; readonly times: number | "half" };

export type Formula = readonly Term[];

export interface Damage {
  /** One formula, or a shotgun's three: near, middle and far. */
  readonly formulas: readonly Formula[];
  /** The text after the numbers, as it was typed. */
  readonly note: string;
}

export type DamageFault = "unreadable" | "twoBonuses" | "bonusAfterText" | "dice" | "tooLarge";

export const LARGEST_CONSTANT = 100_000;

const HALF_BONUS = String.raw`(?:半|half|1/2|0\.5|½)\s*db|db\s*/\s*2(?![\dd/])`;
const TERM = new RegExp(
  String.raw`^\s*(?:(?<sign>[-+])\s*)?(?:(?<half>${HALF_BONUS})|(?:(?<times>\d+)\*?)?(?<bonus>db)|(?<count>\d*)d(?<sides>\d+)|(?<value>\d+))(?![a-z\d])`,
);
// What is left of `1d6+d`, `1d6 x2` or `1d8+半` is a slip, and echoing it would pass off a wrong number as right.
const NOTE = /^(?:\+\s*)?(?!d\b|d\d|db\b|x\s*\d|半\s*$|[乘除加减]\D?\d)(?=[(["]?\p{L})/u;

function termOf(parts: Readonly<Record<string, string | undefined>>): Term | DamageFault {
  const sign = parts.sign === "-" ? -1 : 1;
  if (parts.sides !== undefined) {
    const count = Number(parts.count || 1);
    const sides = Number(parts.sides);
    if (count < 1 || count > MAX_BASE_DICE || sides < 1 || sides > MAX_SIDES) return "dice";
    return { kind: "dice", sign, count, sides };
  }
  const number = Number(parts.value ?? parts.times ?? 1);
  if (number > LARGEST_CONSTANT) return "tooLarge";
  if (parts.value !== undefined) return { kind: "constant", sign, value: number };
  return sign < 0 ? "unreadable" : { kind: "bonus", sign: 1, times: parts.half === undefined ? number : "half" };
}

/** A run of constants becomes one. No limit on dice counts them, yet every bullet would show each. */
function addTerm(formula: Term[], term: Term): void {
  const last = formula.at(-1);
  if (last?.kind === "constant" && term.kind === "constant") {
    const value = last.sign * last.value + term.sign * term.value;
    formula.splice(-1, 1, { kind: "constant", sign: value < 0 ? -1 : 1, value: Math.abs(value) });
  } else formula.push(term);
}

function readFormula(folded: string): { readonly formula: Formula; readonly rest: string } | DamageFault {
  const formula: Term[] = [];
  let rest = folded;
  for (let found = TERM.exec(rest); found?.groups; found = TERM.exec(rest)) {
    if (formula.length > 0 && found.groups.sign === undefined) return "unreadable";
    const term = termOf(found.groups);
    if (typeof term === "string") return term;
    addTerm(formula, term);
    rest = rest.slice(found[0].length);
  }
  if (formula.length === 0) return "unreadable";
  if (formula.filter(({ kind }) => kind === "bonus").length > 1) return "twoBonuses";
  const dice = sumBy(formula, (term) => (term.kind === "dice" ? term.count : 0));
  return dice > MAX_BASE_DICE ? "dice" : { formula, rest: rest.trimStart() };
}

/** Reads `1d8+2+半db+燃烧`, or a shotgun's `4d6/2d6/1d6`. */
export function readDamage(typed: string): Damage | DamageFault {
  const formulas: Formula[] = [];
  let rest = `/${fold(typed)}`;
  while (rest.startsWith("/")) {
    const read = readFormula(rest.slice(1));
    if (typeof read === "string") return read;
    formulas.push(read.formula);
    rest = read.rest;
  }
  if (formulas.length !== 1 && formulas.length !== 3) return "unreadable";
  if (rest === "") return { formulas, note: "" };
  const lead = NOTE.exec(rest);
  if (lead === null) return "unreadable";
  if (/\+\s*(?:(?:半|half|\d+)\s*)?db\b/.test(rest)) return "bonusAfterText";
  return { formulas, note: typed.slice(typed.length - rest.length + lead[0].length).trim() };
}

export function usesBonus(formula: Formula): boolean {
  return formula.some(({ kind }) => kind === "bonus");
}
