import { findTerm } from "../../../cards/vocabulary.ts";
import { rollWords } from "../../../core/messages/dice.ts";
import type { Locale } from "../../../core/messages/locale.ts";
import { diceOf } from "../../../dice/outcome.ts";
import { withDice } from "../../../dice/render-dice.ts";
import type { BonusPart } from "../card/bonuses.ts";
import type { RolledAddend } from "../rules/addends.ts";
import { nameIn } from "../sheet.ts";
import { d20Text } from "./messages.ts";

function added(value: number): string {
  return value < 0 ? ` - ${-value}` : ` + ${value}`;
}

/** ` + 3 DEX + 2 proficiency`, to follow a first term. */
export function showParts(parts: readonly BonusPart[], locale: Locale): string {
  const nameOf = (part: BonusPart): string =>
    part.kind === "ability" ? nameIn(locale, part.ability) : d20Text[locale].parts[part.kind];
  return parts.map((part) => `${added(part.value)} ${nameOf(part)}`).join("");
}

function showAddend({ addend, outcome, value }: RolledAddend, locale: Locale): string {
  const { sign, label } = addend;
  if (outcome.kind === "pool" || outcome.kind === "percentile" || outcome.kind === "waves") {
    return withDice(`${sign === 1 ? " + " : " - "}${label}`, outcome, rollWords[locale]);
  }
  if (outcome.kind === "constant") return added(value);
  if (outcome.kind === "group" && outcome.node.name !== undefined) {
    return `${added(value)} ${findTerm("dnd", label) === undefined ? label : nameIn(locale, label)}`;
  }
  const dice = diceOf(outcome).map((die) => die.value);
  return `${added(value)} (${label}${dice.length > 0 ? `: ${dice.join(", ")}` : ""})`;
}

/** ` + 1d4[3] - 2`, to follow a first term. */
export function showAddends(addends: readonly RolledAddend[], locale: Locale): string {
  return addends.map((addend) => showAddend(addend, locale)).join("");
}

/** The dice in brackets, and the one that does not count in round ones. */
export function showDropping(faces: readonly number[], dropped: number): string {
  return `[${faces.map((face, index) => (index === dropped ? `(${face})` : face)).join(", ")}]`;
}

/** What was taken for granted because the card lacks it. */
export function assumptions(parts: readonly BonusPart[], needsGame: boolean, locale: Locale): string[] {
  const say = d20Text[locale];
  const lacking = parts.filter(({ assumed }) => assumed);
  if (lacking.length === 0) return [];
  const [ability] = lacking.flatMap((part) => (part.kind === "ability" ? [nameIn(locale, part.ability)] : []));
  const level = lacking.some(({ kind }) => kind !== "ability");
  return [say.assumed(ability, level), ...(needsGame ? [say.needsGame] : [])];
}
