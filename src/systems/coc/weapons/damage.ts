import type { Card } from "../../../cards/card.ts";
import type { Context } from "../../../core/context.ts";
import { labelled } from "../../../core/messages/punctuation.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { refusal } from "../../../core/refusal.ts";
import { choiceSetting } from "../../../core/settings/setting.ts";
import { MAX_BASE_DICE } from "../../../dice/limits.ts";
import { rehearsed } from "../../../dice/rehearse.ts";
import {
  type BonusRule,
  bonusFor,
  type Counts,
  damageOf,
  damageText,
  type Found,
  hasRanges,
  joinFacts,
  MOST_HITS,
  RANGES,
  type Report,
  showParts,
  showWorking,
  spellFormula,
  sum,
  type UseText,
  weaponText,
} from "../../../features/weapons/index.ts";
import { DB, derivedDamageBonus } from "../../percentile/index.ts";
import { type Attack, countHits, type Hit, rollAttack, type Use } from "./attack.ts";
import { cthulhuWeaponText } from "./messages.ts";
import type { CthulhuWeapon } from "./table.ts";

export const volleySetting = choiceSetting({
  key: "volley",
  meaning: cthulhuWeaponText.volleySetting,
  choices: ["classic", "rulebook"],
  initial: "classic",
});

const DAMAGE_BONUS: BonusRule = {
  notationOf: (card: Card): string | undefined => card.rolls.get(DB) ?? derivedDamageBonus(card),
  missing: cthulhuWeaponText.noBonus,
};

const KINDS: readonly Hit["kind"][] = ["impale", "maximum", "normal"];

function showBlow(hit: Hit, { armour, uses }: Attack, voice: Voice): UseText {
  const normal = uses > 1 ? "" : voice.say(damageText.damage);
  const name = hit.kind === "normal" ? normal : voice.say(cthulhuWeaponText.kinds[hit.kind]);
  const briefest = `${hit.damage}`;
  return {
    full: labelled(voice, name, showWorking(showParts(hit.parts), armour, hit, voice)),
    brief: labelled(voice, name, briefest),
    briefest,
  };
}

function showBullet({ parts, damage }: Hit, armour: number): string {
  const working = showParts(parts).replaceAll(" ", "") + (armour > 0 ? `-${armour}` : "");
  return working === `[${damage}]` ? working : `${working}=${damage}`;
}

function showVolley({ extreme, hits, damage }: Use, { armour }: Attack, voice: Voice): UseText {
  const brief = voice.say(cthulhuWeaponText.volley, { extreme, hits: hits.length, damage });
  const lines = KINDS.flatMap((kind) => {
    const bullets = hits.filter((hit) => hit.kind === kind).map((hit) => showBullet(hit, armour));
    return bullets.length === 0
      ? []
      : [`· ${labelled(voice, voice.say(cthulhuWeaponText.kinds[kind]), joinFacts(bullets, voice))}`];
  });
  return { full: [brief, ...lines].join("\n"), brief, briefest: `${damage}` };
}

export function cthulhuDamage(
  context: Context,
  { weapon, range = "near" }: Found<CthulhuWeapon>,
  counts: Counts,
): Report {
  const { voice, settings } = context;
  const { uses, extremes, bullets, armour } = counts;
  if (counts.lethal) throw refusal(cthulhuWeaponText.lethalityIsDeltaGreen);
  const formula = damageOf(weapon)?.formulas[RANGES.indexOf(range)];
  if (formula === undefined) throw new Error("A stored weapon has no damage for its range");
  const { bonus, fact, note } = bonusFor(context, DAMAGE_BONUS, formula);
  const volley = bullets === undefined ? undefined : { bullets, rule: settings.get(volleySetting) };
  const attack = { formula, impales: weapon.impales === true, bonus, uses, extremes, volley, armour };
  const hits = countHits(attack);
  if (hits > MOST_HITS)
    throw refusal(cthulhuWeaponText.tooManyHits, { hits, mostHits: MOST_HITS, mostDice: MAX_BASE_DICE });
  const rolled = rehearsed(context.dice, (dice) => rollAttack(attack, dice));
  return {
    facts: [
      hasRanges(weapon) ? voice.say(weaponText.ranges[range]) : undefined,
      spellFormula(formula, voice),
      fact,
      volley && voice.say(cthulhuWeaponText.volleyOf, { bullets: volley.bullets }),
      armour > 0 ? voice.say(damageText.armour, { points: armour }) : undefined,
    ],
    uses: rolled.flatMap((use) =>
      volley ? showVolley(use, attack, voice) : use.hits.map((hit) => showBlow(hit, attack, voice)),
    ),
    total: voice.say(damageText.total, { damage: sum(rolled.map(({ damage }) => damage)) }),
    blows: rolled.flatMap((use) => use.hits.map(({ damage }) => ({ parts: [{ amount: damage }] }))),
    effect: weapon.effect && voice.say(cthulhuWeaponText.effects[weapon.effect]),
    notes: [note, settings.system.id === "dnd" && weapon.english ? voice.say(cthulhuWeaponText.notD20) : undefined],
  };
}
