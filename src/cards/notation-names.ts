import type { ParseOptions } from "../dice/parse.ts";
import { checkParts, hasWorkedBonus, totalOf } from "../systems/dnd5e/card/bonuses.ts";
import { isAbility } from "../systems/dnd5e/rules/abilities.ts";
import { nameKey } from "../text/fold.ts";
import type { Card } from "./card.ts";
import { damageBonus, lookUp, savedRollName, storedName } from "./values.ts";
import { DB, findTerm } from "./vocabulary.ts";

function isDamageBonus(card: Card, typed: string): boolean {
  return nameKey(typed) === "db" || findTerm(card.game, typed)?.name === DB;
}

/**
 * What a D&D table adds to a die is the modifier, never the score, so `d20+str` and `d20+stealth` are the checks
 * that they look like. Where the card lacks a part of the bonus, the name has no value.
 */
function numberFor(card: Card, typed: string): number | undefined {
  const name = storedName(card, typed);
  if (card.game !== "dnd" || !(isAbility(name) || hasWorkedBonus(card, name))) return lookUp(card, typed)?.value;
  const parts = checkParts(card, name);
  return parts.some(({ assumed }) => assumed) ? undefined : totalOf(parts);
}

/** The card's values and saved rolls as names in dice notation. A saved roll hides a value of the same name. */
export function notationNames(card: Card): Pick<ParseOptions, "names" | "isRoll"> {
  return {
    names(typed: string): string | undefined {
      if (isDamageBonus(card, typed)) return damageBonus(card);
      const roll = savedRollName(card, typed);
      if (roll === undefined && nameKey(typed) === "半db") return "db/2";
      return roll === undefined ? numberFor(card, typed)?.toString() : card.rolls.get(roll);
    },
    isRoll: (typed: string): boolean => isDamageBonus(card, typed) || savedRollName(card, typed) !== undefined,
  };
}
