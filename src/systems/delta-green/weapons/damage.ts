import type { Context } from "../../../core/context.ts";
import { labelled } from "../../../core/messages/punctuation.ts";
import type { Voice } from "../../../core/messages/voice.ts";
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

function showWound(rolled: string, wound: Wound, strikes: Strikes, voice: Voice): string {
  const doubled = / [-+] /.test(rolled) ? `(${rolled}) × 2` : `${rolled} × 2`;
  return showWorking(wound.critical ? doubled : rolled, armourLeft(strikes), wound, voice);
}

function totalDamage(wounds: readonly Wound[]): number {
  return sum(wounds.map(({ damage }) => damage));
}

function showDamage(roll: DamageRoll, strikes: Strikes, voice: Voice): UseText {
  const named = (text: string): string =>
    roll.critical || strikes.uses === 1
      ? labelled(voice, roll.critical ? voice.say(damageText.critical) : voice.say(damageText.damage), text)
      : text;
  const briefest = `${roll.damage}`;
  return {
    full: named(showWound(showParts(roll.parts), roll, strikes, voice)),
    brief: named(briefest),
    briefest,
  };
}

function showLethality(roll: LethalityRoll, strikes: Strikes, voice: Voice): UseText {
  const test = `D100=${roll.roll}/${roll.rating} ${roll.kills ? voice.say(damageText.kills) : voice.say(damageText.survives)}`;
  const verdict = roll.critical ? labelled(voice, voice.say(damageText.critical), test) : test;
  const working = showWound(roll.digits.join(" + "), roll, strikes, voice);
  return {
    full: `${verdict}\n· ${labelled(voice, roll.kills ? voice.say(damageText.fallback) : voice.say(damageText.damage), working)}`,
    brief: `${verdict} (${roll.damage})`,
    briefest: roll.kills ? `${voice.say(damageText.kills)}(${roll.damage})` : `${roll.damage}`,
  };
}

function lethalityReport({ dice, voice }: Context, rating: number, strikes: Strikes): Report {
  const rolls = rollLethality(rating, strikes, dice);
  const survived = rolls.filter(({ kills }) => !kills);
  const kills = rolls.length - survived.length;
  const all = totalDamage(rolls);
  return {
    facts: [voice.say(weaponText.lethality, { rating })],
    uses: rolls.map((roll) => showLethality(roll, strikes, voice)),
    total:
      kills === 0
        ? voice.say(damageText.total, { damage: all })
        : voice.say(damageText.lethalityTotal, { kills, others: totalDamage(survived), all }),
    notes: [],
  };
}

function damageReport(context: Context, { burst, lethality }: Weapon, formula: Formula, strikes: Strikes): Report {
  const { voice } = context;
  const { bonus, fact, note } = bonusFor(context, "dg", formula);
  const rolls = rehearsed(context.dice, (dice) => rollDamage(formula, bonus, strikes, dice));
  return {
    facts: [spellFormula(formula, voice), fact],
    uses: rolls.map((roll) => showDamage(roll, strikes, voice)),
    total: voice.say(damageText.total, { damage: totalDamage(rolls) }),
    notes: [note, burst && lethality ? voice.say(damageText.burstHint, { rating: lethality }) : undefined],
  };
}

function reportOf(context: Context, weapon: Weapon, lethal: boolean, strikes: Strikes): Report {
  const formula = lethal ? undefined : damageOf(weapon)?.formulas[0];
  if (formula !== undefined) return damageReport(context, weapon, formula, strikes);
  if (weapon.lethality !== undefined) return lethalityReport(context, weapon.lethality, strikes);
  throw refusal(damageText.noLethality, { weapon: weaponName(weapon, context.voice) });
}

export function deltaGreenDamage(context: Context, { weapon }: Found, counts: Counts): Report {
  const { voice } = context;
  const { uses, extremes, armour } = counts;
  if (counts.bullets !== undefined) throw refusal(damageText.volleyIsCthulhu);
  const piercing = typeof weapon.piercing === "number" ? weapon.piercing : 0;
  const report = reportOf(context, weapon, counts.lethal, { uses, criticals: extremes, armour, piercing });
  if (armour === 0) return report;
  return {
    ...report,
    facts: [
      ...report.facts,
      voice.say(damageText.armour, { points: armour }),
      piercing > 0 ? voice.say(weaponText.piercing, { points: piercing }) : undefined,
    ],
    notes: [...report.notes, weapon.piercing === "gun" ? voice.say(damageText.gunPiercing) : undefined],
  };
}
