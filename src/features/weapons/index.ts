import type { Feature } from "../../core/feature.ts";
import { armouryCommand } from "./armoury.ts";
import { bonusSetting } from "./bonus.ts";
import { bareDamageSetting, damageCommand } from "./damage.ts";
import { weaponLabels, weaponText } from "./messages/armoury.ts";
import { damageLabels, damageText, rangeChoices } from "./messages/damage.ts";
import { newWeaponCommand } from "./new-weapon.ts";
import type { WeaponRules } from "./weapon-rules.ts";

export { type BonusRule, bonusFor } from "./bonus.ts";
export { joinFacts, spellFormula, weaponName } from "./describe.ts";
export { newName } from "./names.ts";
export { NAME_AND_DAMAGE, readYesOrNo, requireDamage } from "./new-weapon.ts";
export type { Counts } from "./reading.ts";
export { type Report, showParts, showWorking, type UseText } from "./report.ts";
export { damageOf, type Found, hasRanges } from "./rules/armoury.ts";
export type { Formula } from "./rules/formula.ts";
export { type Bonus, MOST_HITS, maximumParts, type Part, rollParts, sum, totalOf } from "./rules/hit.ts";
export { RANGES, type Weapon } from "./rules/weapon.ts";
export type { WeaponGroup, WeaponRules } from "./weapon-rules.ts";
export { damageText, weaponText };

/** Weapon damage, and each game's armoury. A damage roll uses the first of `list` that applies to the caller. */
export function weapons(list: readonly WeaponRules[]): Feature {
  return {
    id: "weapons",
    commands: [
      damageCommand(list),
      ...list.flatMap((rules) => [armouryCommand(rules, list), newWeaponCommand(rules, list)]),
    ],
    messages: [
      weaponText,
      weaponLabels,
      damageText,
      damageLabels,
      rangeChoices,
      ...list.flatMap(({ messages }) => messages),
    ],
    settings: [bareDamageSetting, bonusSetting, ...list.flatMap(({ settings = [] }) => settings)],
  };
}
