import type { Card, Proficiency } from "../../cards/card.ts";
import { findTerm } from "../../cards/vocabulary.ts";
import { checkParts, D20_KEYS, saveExtraName, saveParts, totalOf } from "../../systems/dnd5e/card/bonuses.ts";
import { SLOTS, withPools } from "../../systems/dnd5e/card/pools.ts";
import { characterCard } from "../../systems/dnd5e/card/rules.ts";
import { ABILITIES, isAbility, isSkill } from "../../systems/dnd5e/rules/abilities.ts";
import { leftText } from "./messages.ts";
import { type Drop, plainCard } from "./plain-card.ts";
import { formulaIn, integer, integerIn, numberIn, type Value, type Values } from "./values.ts";

const SHARES: readonly Proficiency[] = [0.5, 1, 2];
const TEMPORARY_HP = "$buff_hp";
const DEATH_SAVES = ["DSS", "DSF"] as const;
/** What SealDice gives a card that sets none, whatever its level. */
const USUAL_PROFICIENCY = 2;
const ABILITY = new RegExp(`(${ABILITIES.join("|")})(调整值)?`, "g");

/** In notation an ability's name is its modifier here, and its score there, where the modifier ends in 调整值. */
function respelled(value: Value): Value | undefined {
  const expr = formulaIn(value)?.expr;
  if (expr === undefined) return value;
  const usesScore = [...expr.matchAll(ABILITY)].some(([, , ending]) => ending === undefined);
  return usesScore ? undefined : { ...value, v: { expr: expr.replace(ABILITY, "$1") } };
}

/** A skill or a save that is a plain number is the whole bonus there, whereas a card here keeps only the extra. */
function withTotals(card: Card, totals: ReadonlyMap<string, number>): Card {
  const values = new Map(card.values);
  for (const [name, total] of totals) {
    const ability = name.slice(0, 2);
    if (isAbility(ability)) values.set(saveExtraName(ability), total - totalOf(saveParts(card, ability)));
    else values.set(name, total - totalOf(checkParts(card, name)));
  }
  return { ...card, values };
}

function withResources(card: Card, values: Values): Card {
  const slots = [...SLOTS.keys()].map((level) => ({
    size: level,
    max: integerIn(values.get(`$法术位上限_${level}`)) ?? 0,
    left: Math.max(0, integerIn(values.get(`$法术位_${level}`)) ?? 0),
  }));
  const [successes = 0, failures = 0] = DEATH_SAVES.map((name) => integerIn(values.get(name)));
  return {
    ...withPools(card, SLOTS, slots),
    deathSaves: successes + failures > 0 ? { successes, failures } : undefined,
  };
}

export function dndCard(values: Values, drop: Drop): Card {
  const plain = new Map<string, Value>();
  const totals = new Map<string, number>();
  const proficiencies = new Map<string, Proficiency>();
  const train = (name: string, factor: Value | undefined): void => {
    const share = SHARES.find((each) => each === numberIn(factor));
    if (share !== undefined) proficiencies.set(name, share);
    else if (numberIn(factor)) drop(leftText.values, `${name}*${numberIn(factor)}`);
  };
  for (const [key, value] of values) {
    const name = findTerm(characterCard, key)?.name ?? key;
    const [number, { base, factor } = {}] = [integerIn(value), formulaIn(value)?.attrs ?? undefined];
    const isSave = ABILITIES.some((ability) => key === `${ability}豁免`);
    const spelled = respelled(value);
    if (key === TEMPORARY_HP) plain.set(D20_KEYS.temporaryHp, value);
    else if (key.startsWith("$buff_")) drop(leftText.buffs, key.slice("$buff_".length));
    else if (key.startsWith("$") || DEATH_SAVES.some((each) => each === key)) continue;
    else if (number !== undefined && (isSave || isSkill(name))) totals.set(name, number);
    else if (isSkill(name) && base !== undefined) {
      train(name, factor);
      if (numberIn(base) !== 0) plain.set(name, base);
    } else if (spelled === undefined || isSave) drop(leftText.values, key);
    else plain.set(key, spelled);
  }
  for (const ability of ABILITIES) train(ability, values.get(`$stp_${ability}`));
  if (proficiencies.size > 0 && !plain.has(D20_KEYS.proficiency))
    plain.set(D20_KEYS.proficiency, integer(USUAL_PROFICIENCY));
  return withResources(withTotals({ ...plainCard(plain, characterCard, drop), proficiencies }, totals), values);
}
