import { blankCard, type Card } from "../../cards/card.ts";
import type { CardRules } from "../../cards/card-rules.ts";
import { rangeOf } from "../../cards/limits.ts";
import { LONGEST_NOTE, noteName } from "../../cards/notes.ts";
import { faultOf, saveRolls } from "../../cards/saved-rolls.ts";
import { LONGEST_NAME } from "../../cards/string/entry.ts";
import { tidy } from "../../cards/string/source.ts";
import { findBonusRoll } from "../../cards/values.ts";
import { findTerm, meaningOf } from "../../cards/vocabulary.ts";
import type { Message } from "../../core/messages/message.ts";
import { parse } from "../../dice/parse.ts";
import { leftText } from "./messages.ts";
import { formulaIn, integerIn, numberIn, stringIn, type Value, type Values } from "./values.ts";

/** Notes that one of a card's values has no place here. */
export type Drop = (cause: Message, name: string) => void;

/** Comparisons and conditions are left out, since the two bots read them differently. */
const ARITHMETIC = /^[\p{L}\d+\-*/() ]+$/u;

/** Whether all of it is notation. Notation would take what it cannot read at the end as a reason. */
function isRoll(name: string, notation: string): boolean {
  if (!ARITHMETIC.test(notation) || faultOf(name, notation) !== undefined) return false;
  return parse(notation, { names: () => "1" }).source.trim() === notation;
}

/** SealDice's untrained values for two groups of skills, whose names mean one of their skills here. */
const UNTRAINED_GROUPS = new Map([
  ["格斗", 5],
  ["射击", 10],
]);

function numbersOf(given: readonly [string, number][], rules: CardRules, drop: Drop): Map<string, number> {
  const ranked = given.map(([name, value]) => {
    const { key, term, base } = meaningOf(rules, name);
    // Play changes the value under its main name, while a sheet's other spellings stay as they were pasted.
    const rank = (value === base ? 2 : 0) + (term !== undefined && name.endsWith(term.name) ? 0 : 1);
    return { name, value, key, term, base, rank };
  });
  const kept = new Map<string, [name: string, value: number]>();
  for (const { name, value, key, term, base } of ranked.sort((a, b) => a.rank - b.rank)) {
    if (UNTRAINED_GROUPS.get(name) === value) continue;
    const { min, max } = rangeOf(rules, term);
    // To leave out hit points of -3 or 2.5 would give the character their maximum.
    const held = Math.max(min, Math.min(max, Math.floor(value)));
    const earlier = kept.get(key)?.[1];
    if (earlier === undefined) kept.set(key, [term?.name ?? name, held]);
    if (earlier === undefined && held !== value) drop(leftText.adjusted, `${name} ${value} → ${held}`);
    if (earlier !== undefined && earlier !== held && value !== base) drop(leftText.aliases, `${name}=${value}`);
  }
  return new Map(kept.values());
}

function notationOf(name: string, value: Value, rules: CardRules): string | undefined {
  const formula = formulaIn(value)?.expr;
  if (findBonusRoll(rules, name)) return formula ?? stringIn(value) ?? integerIn(value)?.toString();
  // A check would pass over a saved roll, and use the value that the game derives.
  return formula !== undefined && findTerm(rules, name) === undefined ? formula : undefined;
}

/** Numbers become values, formulas saved rolls, and texts notes. Names that start with `$` are scripts' own. */
export function plainCard(values: Values, rules: CardRules, drop: Drop): Card {
  let card = blankCard("", rules);
  const numbers: [string, number][] = [];
  for (const [key, value] of values) {
    const name = tidy(key);
    if (name.startsWith("$")) continue;
    const [number, text, notation] = [numberIn(value), stringIn(value), notationOf(name, value, rules)?.trim()];
    const saved = notation !== undefined && isRoll(name, notation) ? saveRolls(card, [{ name, notation }]) : undefined;
    if (name === "" || name.length > LONGEST_NAME) drop(leftText.values, name);
    else if (saved !== undefined && "card" in saved) card = saved.card;
    else if (number !== undefined) numbers.push([name, number]);
    else if (text === undefined || text.length > LONGEST_NOTE || findTerm(rules, name)) drop(leftText.values, name);
    else if (tidy(text) !== "") card = { ...card, notes: new Map(card.notes).set(noteName(card, name), tidy(text)) };
  }
  return { ...card, values: numbersOf(numbers, rules, drop) };
}
