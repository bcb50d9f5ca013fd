import type { Card } from "../../../cards/card.ts";
import type { CardRules, Consequence, ValueChange } from "../../../cards/card-rules.ts";
import { derivedFrom, sameAs } from "../../../cards/derived.ts";
import { ANY_COUNT, type Range } from "../../../cards/limits.ts";
import type { Term } from "../../../cards/term.ts";
import { lookUp, storedName } from "../../../cards/values.ts";
import { displayName } from "../../../cards/vocabulary.ts";
import { type Phrase, phrase, type Voice } from "../../../core/messages/voice.ts";
import { refusal } from "../../../core/refusal.ts";
import { nameKey } from "../../../text/fold.ts";
import { signed } from "../../../text/signed.ts";
import { HIGHEST_SCORE, isAbility, proficiencyAt } from "../rules/abilities.ts";
import { conditionOf, type Health, heal, takeDamage } from "../rules/hit-points.ts";
import { CHARACTER_BLOCKS } from "./block.ts";
import {
  buffsIn,
  castingAbility,
  checkParts,
  D20_KEYS,
  hasWorkedBonus,
  healthOf,
  passiveScore,
  SAVE_EXTRA,
  spellSaveDc,
  totalOf,
  withHealth,
} from "./bonuses.ts";
import { buffed, showBuffs } from "./buffs.ts";
import { characterLayout } from "./layout.ts";
import { characterCardText as text } from "./messages.ts";
import { CHARACTER_SHEET } from "./sheet.ts";
import { CHARACTER_STRINGS } from "./string-words.ts";
import { D20 } from "./terms.ts";

/** The ranges are narrow enough to catch a card of a percentile game. */
function rangeOf({ name, kind }: Term): Range {
  if (kind === "skill" || name === D20_KEYS.initiative || name.endsWith(SAVE_EXTRA))
    return { min: -HIGHEST_SCORE, max: HIGHEST_SCORE };
  return kind === "characteristic" || name === D20_KEYS.level ? { min: 0, max: HIGHEST_SCORE } : ANY_COUNT;
}

/**
 * What a D&D table adds to a die is the modifier, never the score, so `d20+str` and `d20+stealth` are the checks
 * that they look like. Where the card lacks a part of the bonus, the name has no value.
 */
function inNotation(card: Card, typed: string): number | undefined {
  const name = storedName(card, typed);
  if (!(isAbility(name) || hasWorkedBonus(card, name))) return buffed(card, name) ?? lookUp(card, typed)?.value;
  const parts = checkParts(card, name);
  return parts.some(({ assumed }) => assumed) ? undefined : totalOf(parts);
}

/** The buffs that went into what these names are worth in notation. */
export function buffsInNames(card: Card, typed: readonly string[]): string[] {
  if (card.buffs === undefined) return [];
  return typed
    .map((each) => storedName(card, each))
    .flatMap((name) =>
      isAbility(name) || hasWorkedBonus(card, name)
        ? buffsIn(checkParts(card, name))
        : card.values.has(name)
          ? name
          : [],
    );
}

/** A skill shows as its whole bonus. The spell save DC and passive Perception go by the letters that tables use. */
function figure(card: Card, typed: string): number | undefined {
  const [key, name, casting] = [nameKey(typed), storedName(card, typed), castingAbility(card)];
  if (card.values.has(name) && !hasWorkedBonus(card, name)) return buffed(card, name);
  if (key === "dc") return casting && card.values.has(casting) ? spellSaveDc(card, casting) : undefined;
  if (key === "pp" || key === "被动察觉") return card.values.has("感知") ? passiveScore(card, "察觉") : undefined;
  return hasWorkedBonus(card, name) ? totalOf(checkParts(card, name)) : undefined;
}

function changeHealth(before: Health, by: number, critical: boolean): { health: Health; warnings: Phrase[] } {
  if (by >= 0) {
    const health = heal(before, by);
    return { health, warnings: before.hp <= 0 && health.hp > 0 ? [phrase(text.revived)] : [] };
  }
  const { health, absorbed, effect } = takeDamage(before, -by, critical);
  const warnings = absorbed > 0 ? [phrase(text.absorbed, { amount: absorbed })] : [];
  if (effect === "down" || effect === "killedOutright") warnings.push(phrase(text[effect]));
  if (effect === "failedSave") {
    const count = health.saves.failures;
    warnings.push(conditionOf(health) === "dead" ? phrase(text.dead) : phrase(text.failedSaves, { count }));
  }
  return { health, warnings };
}

/** Whoever copies `Stealth +7` from a paper sheet means the total, and must see that it went on top of the modifier. */
function newTotal(card: Card, name: string, extra: number): Phrase {
  const total = signed(totalOf(checkParts({ ...card, values: new Map(card.values).set(name, extra) }, name)));
  return (voice: Voice): string => voice.say(text.newTotal, { skill: displayName(card.rules, name, voice), total });
}

function afterChange(card: Card, { name, after, by, critical }: ValueChange): Consequence | undefined {
  if (by !== undefined && hasWorkedBonus(card, name)) return { warnings: [newTotal(card, name, after)] };
  const before = name === D20_KEYS.hp ? healthOf(card) : undefined;
  if (before === undefined) return undefined;
  if (by === undefined) return after > 0 ? { state: { deathSaves: undefined } } : undefined;
  if (by > 0 && conditionOf(before) === "dead") throw refusal(text.healingTheDead);
  const { health, warnings } = changeHealth(before, by, critical);
  const { values, deathSaves } = withHealth({ ...card, values: new Map() }, health);
  return { values: [[D20_KEYS.temporaryHp, undefined], ...values], state: { deathSaves }, warnings };
}

export const characterCard: CardRules = {
  game: "dnd",
  glossary: D20,
  formulas: new Map([
    [D20_KEYS.hp, sameAs(D20_KEYS.maxHp)],
    [D20_KEYS.proficiency, derivedFrom([D20_KEYS.level], proficiencyAt)],
  ]),
  // The game has no damage bonus, but its cards may hold one that was set by hand, and their saved rolls may name it.
  bonusRolls: [{ name: "DB" }],
  sheet: CHARACTER_SHEET,
  layout: characterLayout,
  strings: CHARACTER_STRINGS,
  blocks: CHARACTER_BLOCKS,
  rangeOf,
  inNotation,
  noteOnNames: (card: Card, typed: readonly string[], voice: Voice): string | undefined =>
    showBuffs(card, voice, buffsInNames(card, typed)),
  figure,
  afterChange,
};
