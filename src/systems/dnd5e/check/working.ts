import { findTerm } from "../../../cards/vocabulary.ts";
import { rollWords } from "../../../core/messages/dice.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { diceOf } from "../../../dice/outcome.ts";
import { withDice } from "../../../dice/render-dice.ts";
import type { BonusPart } from "../card/bonuses.ts";
import { characterCard } from "../card/rules.ts";
import type { RolledAddend } from "../rules/addends.ts";
import { nameIn } from "../sheet.ts";
import { d20Text } from "./messages.ts";

function added(value: number): string {
  return value < 0 ? ` - ${-value}` : ` + ${value}`;
}

/** ` + 3 DEX + 2 proficiency`, to follow a first term. */
export function showParts(parts: readonly BonusPart[], voice: Voice): string {
  const nameOf = (part: BonusPart): string =>
    part.kind === "ability" ? nameIn(voice, part.ability) : voice.say(d20Text.parts[part.kind]);
  return parts.map((part) => `${added(part.value)} ${nameOf(part)}`).join("");
}

function showAddend({ addend, outcome, value }: RolledAddend, voice: Voice): string {
  const { sign, label } = addend;
  if (outcome.kind === "pool" || outcome.kind === "percentile" || outcome.kind === "waves") {
    return withDice(`${sign === 1 ? " + " : " - "}${label}`, outcome, rollWords(voice));
  }
  if (outcome.kind === "constant") return added(value);
  if (outcome.kind === "group" && outcome.node.name !== undefined) {
    return `${added(value)} ${findTerm(characterCard, label) === undefined ? label : nameIn(voice, label)}`;
  }
  const dice = diceOf(outcome).map((die) => die.value);
  return `${added(value)} (${label}${dice.length > 0 ? `: ${dice.join(", ")}` : ""})`;
}

/** ` + 1d4[3] - 2`, to follow a first term. */
export function showAddends(addends: readonly RolledAddend[], voice: Voice): string {
  return addends.map((addend) => showAddend(addend, voice)).join("");
}

/** The dice in brackets, and the one that does not count in round ones. */
export function showDropping(faces: readonly number[], dropped: number): string {
  return `[${faces.map((face, index) => (index === dropped ? `(${face})` : face)).join(", ")}]`;
}

/** What was taken for granted because the card lacks it. */
export function assumptions(parts: readonly BonusPart[], needsGame: boolean, voice: Voice): string[] {
  const lacking = parts.filter(({ assumed }) => assumed);
  if (lacking.length === 0) return [];
  const [ability] = lacking.flatMap((part) => (part.kind === "ability" ? [nameIn(voice, part.ability)] : []));
  const level = lacking.some(({ kind }) => kind !== "ability");
  const assumed =
    ability === undefined
      ? voice.say(d20Text.assumed.level)
      : voice.say(d20Text.assumed[level ? "both" : "ability"], { ability });
  return [assumed, ...(needsGame ? [voice.say(d20Text.needsGame)] : [])];
}
