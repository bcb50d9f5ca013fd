import type { ParseOptions } from "../dice/parse.ts";
import { nameKey } from "../text/fold.ts";
import type { Card } from "./card.ts";
import { bonusNotation, findBonusRoll, lookUp, savedRollName } from "./values.ts";

function numberFor(card: Card, typed: string): number | undefined {
  return card.rules.inNotation ? card.rules.inNotation(card, typed) : lookUp(card, typed)?.value;
}

/** Weapon tables write half of a bonus with 半 before its name. */
function halfOfBonus({ rules }: Card, typed: string): string | undefined {
  const halved = rules.bonusRolls?.find(({ name }) => nameKey(typed) === `半${nameKey(name)}`);
  return halved && `${nameKey(halved.name)}/2`;
}

/** The card's values and saved rolls as names in dice notation. A saved roll hides a value of the same name. */
export function notationNames(card: Card): Pick<ParseOptions, "names" | "isRoll"> {
  return {
    names(typed: string): string | undefined {
      const bonus = findBonusRoll(card.rules, typed);
      if (bonus !== undefined) return bonusNotation(card, bonus) ?? "0";
      const roll = savedRollName(card, typed);
      return roll === undefined
        ? (halfOfBonus(card, typed) ?? numberFor(card, typed)?.toString())
        : card.rolls.get(roll);
    },
    isRoll: (typed: string): boolean =>
      findBonusRoll(card.rules, typed) !== undefined || savedRollName(card, typed) !== undefined,
  };
}
