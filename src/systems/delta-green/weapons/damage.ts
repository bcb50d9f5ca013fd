import { type Card, cardOf, dataOf } from "../../../cards/card.ts";
import type { Context } from "../../../core/context.ts";
import { labelled } from "../../../core/messages/punctuation.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { refusal } from "../../../core/refusal.ts";
import { rehearsed } from "../../../dice/rehearse.ts";
import type { Blow } from "../../../features/fight/index.ts";
import {
  type BonusRule,
  bonusFor,
  type Counts,
  damageOf,
  damageText,
  type Formula,
  type Found,
  type Report,
  showParts,
  showWorking,
  spellFormula,
  sum,
  type UseText,
  weaponName,
} from "../../../features/weapons/index.ts";
import { agentCard, DB, derivedDamageBonus, investigatorCard, isAgentStat } from "../../percentile/index.ts";
import { agentWeaponText } from "./messages.ts";
import {
  armourLeft,
  type DamageRoll,
  type LethalityRoll,
  rollDamage,
  rollLethality,
  type Strikes,
  type Wound,
} from "./strikes.ts";
import type { AgentWeapon } from "./table.ts";

const STR = "力量";

const STRENGTH_BONUS: BonusRule = {
  notationOf(card: Card): string | undefined {
    const byHand = card.rolls.get(DB);
    if (byHand !== undefined || card.game !== investigatorCard.game) return byHand ?? derivedDamageBonus(card);
    // A card made in a CoC channel and then given the Delta Green rule may hold either kind of STR.
    if (!isAgentStat(card, STR, card.values.get(STR) ?? 0, "DG")) return undefined;
    return derivedDamageBonus(cardOf({ ...dataOf(card), game: agentCard.game }, agentCard));
  },
  missing: agentWeaponText.noBonus,
};

function showWound(rolled: string, wound: Wound, strikes: Strikes, voice: Voice): string {
  const doubled = / [-+] /.test(rolled) ? `(${rolled}) × 2` : `${rolled} × 2`;
  return showWorking(wound.critical ? doubled : rolled, armourLeft(strikes), wound, voice);
}

function blowOf({ damage }: Wound, { piercing }: Strikes): Blow {
  return { parts: [{ amount: damage }], piercing };
}

function totalDamage(wounds: readonly Wound[]): number {
  return sum(wounds.map(({ damage }) => damage));
}

function showDamage(roll: DamageRoll, strikes: Strikes, voice: Voice): UseText {
  const named = (text: string): string =>
    roll.critical || strikes.uses === 1
      ? labelled(voice, voice.say(roll.critical ? agentWeaponText.critical : damageText.damage), text)
      : text;
  const briefest = `${roll.damage}`;
  return {
    full: named(showWound(showParts(roll.parts), roll, strikes, voice)),
    brief: named(briefest),
    briefest,
  };
}

function showLethality(roll: LethalityRoll, strikes: Strikes, voice: Voice): UseText {
  const test = `D100=${roll.roll}/${roll.rating} ${voice.say(roll.kills ? agentWeaponText.kills : agentWeaponText.survives)}`;
  const verdict = roll.critical ? labelled(voice, voice.say(agentWeaponText.critical), test) : test;
  const working = showWound(roll.digits.join(" + "), roll, strikes, voice);
  return {
    full: `${verdict}\n· ${labelled(voice, voice.say(roll.kills ? agentWeaponText.fallback : damageText.damage), working)}`,
    brief: `${verdict} (${roll.damage})`,
    briefest: roll.kills ? `${voice.say(agentWeaponText.kills)}(${roll.damage})` : `${roll.damage}`,
  };
}

function lethalityReport({ dice, voice }: Context, rating: number, strikes: Strikes): Report {
  const rolls = rollLethality(rating, strikes, dice);
  const survived = rolls.filter(({ kills }) => !kills);
  const kills = rolls.length - survived.length;
  const all = totalDamage(rolls);
  return {
    facts: [voice.say(agentWeaponText.lethality, { rating })],
    uses: rolls.map((roll) => showLethality(roll, strikes, voice)),
    total:
      kills === 0
        ? voice.say(damageText.total, { damage: all })
        : voice.say(agentWeaponText.lethalityTotal, { kills, others: totalDamage(survived), all }),
    blows: rolls.map((roll) => ({ ...blowOf(roll, strikes), kills: roll.kills })),
    notes: [],
  };
}

function damageReport(context: Context, { burst, lethality }: AgentWeapon, formula: Formula, strikes: Strikes): Report {
  const { voice } = context;
  const { bonus, fact, note } = bonusFor(context, STRENGTH_BONUS, formula);
  const rolls = rehearsed(context.dice, (dice) => rollDamage(formula, bonus, strikes, dice));
  return {
    facts: [spellFormula(formula, voice), fact],
    uses: rolls.map((roll) => showDamage(roll, strikes, voice)),
    total: voice.say(damageText.total, { damage: totalDamage(rolls) }),
    blows: rolls.map((roll) => blowOf(roll, strikes)),
    notes: [note, burst && lethality ? voice.say(agentWeaponText.burstHint, { rating: lethality }) : undefined],
  };
}

function reportOf(context: Context, weapon: AgentWeapon, lethal: boolean, strikes: Strikes): Report {
  const formula = lethal ? undefined : damageOf(weapon)?.formulas[0];
  if (formula !== undefined) return damageReport(context, weapon, formula, strikes);
  if (weapon.lethality !== undefined) return lethalityReport(context, weapon.lethality, strikes);
  throw refusal(agentWeaponText.noLethality, { weapon: weaponName(weapon, context.voice) });
}

export function deltaGreenDamage(context: Context, { weapon }: Found<AgentWeapon>, counts: Counts): Report {
  const { voice } = context;
  const { uses, extremes, armour } = counts;
  if (counts.bullets !== undefined) throw refusal(agentWeaponText.volleyIsCthulhu);
  const piercing = typeof weapon.piercing === "number" ? weapon.piercing : 0;
  const report = reportOf(context, weapon, counts.lethal, { uses, criticals: extremes, armour, piercing });
  if (armour === 0) return report;
  return {
    ...report,
    facts: [
      ...report.facts,
      voice.say(damageText.armour, { points: armour }),
      piercing > 0 ? voice.say(agentWeaponText.piercing, { points: piercing }) : undefined,
    ],
    notes: [...report.notes, weapon.piercing === "gun" ? voice.say(agentWeaponText.gunPiercingHint) : undefined],
  };
}
