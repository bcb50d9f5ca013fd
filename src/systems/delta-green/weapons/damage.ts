import type { Context } from "../../../core/context.ts";
import type { Locale } from "../../../core/messages/locale.ts";
import { phraseText } from "../../../core/messages/punctuation.ts";
import { refusal } from "../../../core/refusal.ts";
import { rehearsed } from "../../../dice/rehearse.ts";
import { bonusFor } from "../../../features/weapons/bonus.ts";
import { spellFormula, weaponName } from "../../../features/weapons/describe.ts";
import { weaponText } from "../../../features/weapons/messages/armoury.ts";
import { damageText } from "../../../features/weapons/messages/damage.ts";
import type { Counts } from "../../../features/weapons/reading.ts";
import { type Report, showParts, showWorking, type UseText } from "../../../features/weapons/report.ts";
import { damageOf, type Found } from "../../../features/weapons/rules/armoury.ts";
import type { Formula } from "../../../features/weapons/rules/formula.ts";
import { sum } from "../../../features/weapons/rules/hit.ts";
import type { Weapon } from "../../../features/weapons/rules/weapon.ts";
import {
  armourLeft,
  type DamageRoll,
  type LethalityRoll,
  rollDamage,
  rollLethality,
  type Strikes,
  type Wound,
} from "../rules/damage.ts";

function showWound(rolled: string, wound: Wound, strikes: Strikes, locale: Locale): string {
  const doubled = / [-+] /.test(rolled) ? `(${rolled}) × 2` : `${rolled} × 2`;
  return showWorking(wound.critical ? doubled : rolled, armourLeft(strikes), wound, locale);
}

function totalDamage(wounds: readonly Wound[]): number {
  return sum(wounds.map(({ damage }) => damage));
}

function showDamage(roll: DamageRoll, strikes: Strikes, locale: Locale): UseText {
  const say = damageText[locale];
  const labelled = (text: string): string =>
    roll.critical || strikes.uses === 1
      ? phraseText[locale].labelled(roll.critical ? say.critical : say.damage, text)
      : text;
  const briefest = `${roll.damage}`;
  return {
    full: labelled(showWound(showParts(roll.parts), roll, strikes, locale)),
    brief: labelled(briefest),
    briefest,
  };
}

function showLethality(roll: LethalityRoll, strikes: Strikes, locale: Locale): UseText {
  const say = damageText[locale];
  const test = `D100=${roll.roll}/${roll.rating} ${roll.kills ? say.kills : say.survives}`;
  const verdict = roll.critical ? phraseText[locale].labelled(say.critical, test) : test;
  const working = showWound(roll.digits.join(" + "), roll, strikes, locale);
  return {
    full: `${verdict}\n· ${phraseText[locale].labelled(roll.kills ? say.fallback : say.damage, working)}`,
    brief: `${verdict} (${roll.damage})`,
    briefest: roll.kills ? `${say.kills}(${roll.damage})` : `${roll.damage}`,
  };
}

function lethalityReport({ dice, locale }: Context, rating: number, strikes: Strikes): Report {
  const rolls = rollLethality(rating, strikes, dice);
  const survived = rolls.filter(({ kills }) => !kills);
  const say = damageText[locale];
  const kills = rolls.length - survived.length;
  const all = totalDamage(rolls);
  return {
    facts: [weaponText[locale].lethality(rating)],
    uses: rolls.map((roll) => showLethality(roll, strikes, locale)),
    total: kills === 0 ? say.total(all) : say.lethalityTotal(kills, totalDamage(survived), all),
    notes: [],
  };
}

function damageReport(context: Context, { burst, lethality }: Weapon, formula: Formula, strikes: Strikes): Report {
  const { locale } = context;
  const say = damageText[locale];
  const { bonus, fact, note } = bonusFor(context, "dg", formula);
  const rolls = rehearsed(context.dice, (dice) => rollDamage(formula, bonus, strikes, dice));
  return {
    facts: [spellFormula(formula, locale), fact],
    uses: rolls.map((roll) => showDamage(roll, strikes, locale)),
    total: say.total(totalDamage(rolls)),
    notes: [note, burst && lethality ? say.burstHint(lethality) : undefined],
  };
}

function reportOf(context: Context, weapon: Weapon, lethal: boolean, strikes: Strikes): Report {
  const formula = lethal ? undefined : damageOf(weapon)?.formulas[0];
  if (formula !== undefined) return damageReport(context, weapon, formula, strikes);
  if (weapon.lethality !== undefined) return lethalityReport(context, weapon.lethality, strikes);
  throw refusal(damageText, (say) => say.noLethality(weaponName(weapon, context.locale)));
}

export function deltaGreenDamage(context: Context, { weapon }: Found, counts: Counts): Report {
  const { locale } = context;
  const say = damageText[locale];
  const { uses, extremes, armour } = counts;
  if (counts.bullets !== undefined) throw refusal(damageText, (text) => text.volleyIsCthulhu);
  const piercing = typeof weapon.piercing === "number" ? weapon.piercing : 0;
  const report = reportOf(context, weapon, counts.lethal, { uses, criticals: extremes, armour, piercing });
  if (armour === 0) return report;
  return {
    ...report,
    facts: [...report.facts, say.armour(armour), piercing > 0 ? weaponText[locale].piercing(piercing) : undefined],
    notes: [...report.notes, weapon.piercing === "gun" ? say.gunPiercing : undefined],
  };
}
