import type { DamagePart } from "../../core/combat.ts";
import type { Context } from "../../core/context.ts";
import { rollWords } from "../../core/messages/dice.ts";
import { notationOptions } from "../../core/notation.ts";
import { playerOf } from "../../core/player.ts";
import { refusal } from "../../core/refusal.ts";
import { DiceError } from "../../dice/error.ts";
import { evaluate } from "../../dice/evaluate.ts";
import { rollMarks } from "../../dice/marks.ts";
import { type ParseOptions, parse, parseLeading } from "../../dice/parse.ts";
import { rehearsed } from "../../dice/rehearse.ts";
import { render } from "../../dice/render.ts";
import { labelledTerms } from "../../dice/subtotals.ts";
import type { Notation } from "../../dice/syntax.ts";
import { clip } from "../../text/clip.ts";
import { fold } from "../../text/fold.ts";
import { singleSpaced } from "../../text/single-spaced.ts";
import type { Span } from "../../text/spans.ts";
import { combatOf } from "../tracker/index.ts";
import { harmText } from "./messages/harm.ts";

const LONGEST_QUOTED = 30;
const LARGEST_AMOUNT = 1_000_000;
const LONGEST_WORKING = 200;

/** Damage or healing, read but not rolled. */
export interface Amount {
  readonly notation: Notation;
  /** The type that was written after it, as in `8d6 fire`. */
  readonly label: string | undefined;
  readonly rest: string;
}

/** One term of a rolled sum. */
export interface DamageTerm {
  readonly value: number;
  readonly label: string | undefined;
  readonly rollsDice: boolean;
}

/**
 * Gives each term of damage its type. The label of `1d8+3[slashing]` reaches back to the dice, and that of
 * `1d8[slashing]+3` runs on to the bonus. `otherwise` is for what no label reaches.
 */
export function damageParts(terms: readonly DamageTerm[], otherwise?: string): DamagePart[] {
  return terms.map(({ value }, index) => {
    const next = terms.slice(index).find(({ label }) => label !== undefined);
    const last = terms.slice(0, index + 1).findLast(({ label }) => label !== undefined);
    return { amount: value, label: (next?.rollsDice === false ? next : last)?.label ?? otherwise };
  });
}

/** Where the first word ends. A space inside brackets or beside an operator does not end it. */
function expressionEnd(folded: string): number {
  let depth = 0;
  for (let at = 0; at < folded.length; at++) {
    const character = folded.charAt(at);
    depth += Number("([".includes(character)) - Number(")]".includes(character));
    const joins = /[-+*/]/.test(folded.charAt(at - 1)) || /[-+*/[]/.test(folded.charAt(at + 1));
    if (character === " " && depth <= 0 && !joins) return at;
  }
  return folded.length;
}

function cutNotation(text: string, options: ParseOptions): { notation: Notation; rest: string } {
  const end = expressionEnd(fold(text));
  try {
    return { notation: parse(text.slice(0, end), options), rest: text.slice(end).trim() };
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    // Chinese has no space after the dice, as in `8d6火焰`.
    const { notation, reason } = parseLeading(text.slice(0, end), options);
    if (notation === undefined) throw error;
    return { notation, rest: (reason + text.slice(end)).trim() };
  }
}

/** Reads the notation that the text starts with. Its values are the caller's. */
export function readAmount(context: Context, typed: string): Amount {
  const text = singleSpaced(typed);
  const { notation, rest } = cutNotation(text, notationOptions(context, playerOf(context).card));
  if (notation.rounds > 1 || notation.root.kind === "several" || notation.root.kind === "compare") {
    throw refusal(harmText.oneAmount, { typed: clip(notation.source, LONGEST_QUOTED) });
  }
  const label = combatOf(context, undefined).damageTypeAt?.(rest);
  return { notation, label, rest: rest.slice(label?.length ?? 0).trim() };
}

export interface RolledAmount {
  readonly total: number;
  readonly parts: readonly DamagePart[];
  /** Undefined for a plain number. */
  readonly working: string | undefined;
  /** The stretches of `working` that a view marks. */
  readonly marks: readonly Span[][];
}

export function rollAmount({ dice, voice }: Context, { notation, label }: Amount): RolledAmount {
  const rolled = rehearsed(dice, (source) => evaluate({ ...notation, hint: undefined }, source));
  if (Math.abs(rolled.total) > LARGEST_AMOUNT) throw refusal(harmText.tooLarge, { most: LARGEST_AMOUNT });
  const terms = rolled.rounds.flatMap((round) => labelledTerms(notation, round));
  const full = notation.root.kind === "constant" ? undefined : render(rolled, rollWords(voice));
  const working = full && (full.length > LONGEST_WORKING ? render(rolled, rollWords(voice), "totals") : full);
  const marks = full !== undefined && working === full ? rollMarks(rolled, rollWords(voice)) : [];
  return { total: Math.max(0, rolled.total), parts: damageParts(terms, label), working, marks };
}
