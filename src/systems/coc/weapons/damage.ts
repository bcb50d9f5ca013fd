import type { Context } from "../../../core/context.ts";
import { labelled } from "../../../core/messages/punctuation.ts";
import type { Voice } from "../../../core/messages/voice.ts";
import { refusal } from "../../../core/refusal.ts";
import { MAX_BASE_DICE } from "../../../dice/limits.ts";
import { rehearsed } from "../../../dice/rehearse.ts";
import { bonusFor } from "../../../features/weapons/bonus.ts";
import { joinFacts, spellFormula } from "../../../features/weapons/describe.ts";
import { weaponText } from "../../../features/weapons/messages/armoury.ts";
import { damageText } from "../../../features/weapons/messages/damage.ts";
import type { Counts } from "../../../features/weapons/reading.ts";
import { type Report, showParts, showWorking, type UseText } from "../../../features/weapons/report.ts";
import { damageOf, type Found, hasRanges } from "../../../features/weapons/rules/armoury.ts";
import { sum } from "../../../features/weapons/rules/hit.ts";
import { RANGES } from "../../../features/weapons/rules/weapon.ts";
import { type Attack, countHits, type Hit, MOST_HITS, rollAttack, type Use } from "../rules/damage.ts";

const KINDS: readonly Hit["kind"][] = ["impale", "maximum", "normal"];

function showBlow(hit: Hit, { armour, uses }: Attack, voice: Voice): UseText {
  const normal = uses > 1 ? "" : voice.say(damageText.damage);
  const name = hit.kind === "normal" ? normal : voice.say(damageText.kinds[hit.kind]);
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
  const brief = voice.say(damageText.volley, { extreme, hits: hits.length, damage });
  const lines = KINDS.flatMap((kind) => {
    const bullets = hits.filter((hit) => hit.kind === kind).map((hit) => showBullet(hit, armour));
    return bullets.length === 0
      ? []
      : [`· ${labelled(voice, voice.say(damageText.kinds[kind]), joinFacts(bullets, voice))}`];
  });
  return { full: [brief, ...lines].join("\n"), brief, briefest: `${damage}` };
}

export function cthulhuDamage(context: Context, { weapon, range = "near" }: Found, counts: Counts): Report {
  const { voice, settings } = context;
  const { uses, extremes, bullets, armour } = counts;
  if (counts.lethal) throw refusal(damageText.lethalityIsDeltaGreen);
  const formula = damageOf(weapon)?.formulas[RANGES.indexOf(range)];
  if (formula === undefined) throw new Error("A stored weapon has no damage for its range");
  const { bonus, fact, note } = bonusFor(context, "coc", formula);
  const volley = bullets === undefined ? undefined : { bullets, rule: settings.volley };
  const attack = { formula, impales: weapon.impales === true, bonus, uses, extremes, volley, armour };
  if (countHits(attack) > MOST_HITS)
    throw refusal(damageText.tooManyHits, { hits: countHits(attack), mostHits: MOST_HITS, mostDice: MAX_BASE_DICE });
  const rolled = rehearsed(context.dice, (dice) => rollAttack(attack, dice));
  return {
    facts: [
      hasRanges(weapon) ? voice.say(weaponText.ranges[range]) : undefined,
      spellFormula(formula, voice),
      fact,
      volley && voice.say(damageText.volleyOf, { bullets: volley.bullets }),
      armour > 0 ? voice.say(damageText.armour, { points: armour }) : undefined,
    ],
    uses: rolled.flatMap((use) =>
      volley ? showVolley(use, attack, voice) : use.hits.map((hit) => showBlow(hit, attack, voice)),
    ),
    total: voice.say(damageText.total, { damage: sum(rolled.map(({ damage }) => damage)) }),
    notes: [note, settings.game === "dnd" && weapon.english ? voice.say(damageText.notD20) : undefined],
  };
}
