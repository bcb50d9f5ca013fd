import type { Context } from "../../core/context.ts";
import { subjectOf } from "../../core/player.ts";
import type { Person } from "../../core/reply.ts";
import { type ParseOptions, parseLeading } from "../../dice/parse.ts";
import { d20CheckOdds } from "../../systems/dnd5e/check/odds.ts";
import { opensRequest } from "../../systems/dnd5e/check/read-request.ts";
import type { RollKind } from "../../systems/dnd5e/check/request.ts";
import { sheetOf } from "../../systems/dnd5e/sheet.ts";
import { percentileCheckOdds } from "../../systems/percentile/check/odds.ts";
import { opposedCheckOdds } from "../../systems/percentile/opposed/odds.ts";
import { fold } from "../../text/fold.ts";
import { splitVersus } from "./query.ts";

const CHECK_WORD = /^[./]?(r[ac]v(?![a-z])|r[abcp]|check|检定|save|豁免|atk|attack|攻击)/;
const FIRST_WORD = /^[\p{L}\d_]+/u;
const ADJUSTED_NAME = /^(\p{L}+)(?: *[-+*/] *\d+)+(?= *$| +\p{L})/u;

const D20_WORDS: ReadonlyMap<string, RollKind> = new Map([
  ["check", "check"],
  ["检定", "check"],
  ["save", "save"],
  ["豁免", "save"],
  ["atk", "attack"],
  ["attack", "attack"],
  ["攻击", "attack"],
]);

/** A check, cut at its command's word. */
export interface AskedCheck {
  readonly word: string;
  readonly text: string;
  /** The text may not be a check at all, since it has no word or letters run on from that. */
  readonly tentative: boolean;
}

/** A name on the card comes before a command: many a card has a saved roll called `攻击`. */
export function findCheck(text: string, options: ParseOptions): AskedCheck | undefined {
  const found = CHECK_WORD.exec(fold(text));
  if (found === null || options.names?.(FIRST_WORD.exec(text)?.[0] ?? "") !== undefined) return undefined;
  const [{ length }, word = ""] = found;
  const rest = text.slice(length);
  return { word, text: rest.trim(), tentative: /[a-z]$/.test(word) && /^[a-z]/.test(fold(rest.charAt(0))) };
}

/** A skill, alone or adjusted (`侦查+10`), has no dice to give the odds of, so it asks about a check of that skill. */
export function findLoneSkill(text: string, options: ParseOptions): AskedCheck | undefined {
  if (splitVersus(text) !== undefined) return undefined;
  const adjusted = ADJUSTED_NAME.exec(fold(text))?.[1];
  const isAdjusted = adjusted !== undefined && options.names?.(adjusted) !== undefined && !options.isRoll?.(adjusted);
  const isSkill = isAdjusted || parseLeading(text, options).notation === undefined;
  return isSkill ? { word: "ra", text, tentative: true } : undefined;
}

/** The lines of the reply. Undefined if the text turns out not to be a check. */
export function checkOdds(asked: AskedCheck, person: Person | undefined, context: Context): string[] | undefined {
  const { word, text, tentative } = asked;
  if (word === "rav" || word === "rcv") return opposedCheckOdds(text, person, context);
  const short = context.settings.game === "dnd" && (word === "ra" || word === "rc");
  const kind = short ? "check" : D20_WORDS.get(word);
  if (kind === undefined) return percentileCheckOdds(asked, subjectOf(context, person), context);
  const sheet = sheetOf(context, person);
  return tentative && !opensRequest(text, sheet.card) ? undefined : d20CheckOdds(text, kind, sheet);
}
